// Vitest starts a worker for each file, which takes longer than many a flow. So in a large run, a device's flows share one.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import type { TestProject } from 'vitest/node'
import type { Format } from '../../formats/format.ts'
import { entriesOf } from '../../formats/maestro/entries.ts'
import { Flows } from '../../formats/maestro/format.ts'
import type { Listed } from '../../formats/maestro/workspace.ts'
import { type Dialect, literal, moduleOf, type SpecModule } from '../../formats/module.ts'
import { createWorkDir } from '../../host/artifacts.ts'
import { countDevices } from '../../host/devices/count.ts'
import type { AndroidOptions } from '../../host/options.ts'

const MOST_APART = 10
/** Asks for a flow's steps as a function. Vite takes a path that ends so for a module of JavaScript. */
const STEPS = '?steps.js'

export class FlowBundles {
  private readonly modules = new Map<string, string>()
  private readonly owners = new Map<string, { flows: Flows; root: string }>()

  constructor(private readonly dialect: Dialect) {}

  attach(project: TestProject, formats: Format[], options: AndroidOptions): void {
    const flows = formats.find((format) => format instanceof Flows)
    if (!flows) return
    const { config, watcher } = project.vitest
    if (config.watch) return followChanges(project, flows, (file) => watcher.onFileCreate(file))
    // These go by a file, so there each flow stays one.
    if (config.shard || config.changed || config.related) return

    const globTestFiles = project.globTestFiles.bind(project)
    project.globTestFiles = async (filters) => {
      const found = await globTestFiles(filters)
      const selected = new Set(found.testFiles.filter((file) => flows.isSpec(file)).map((file) => resolve(file)))
      const groups = await groupsOf(flows, selected, options)
      if (groups.length === 0) return found
      const bundles = groups.map((group, index) => this.add(project, flows, group, index))
      return { ...found, testFiles: [...found.testFiles.filter((file) => !flows.isSpec(file)), ...bundles] }
    }
  }

  /** A bundle, or the steps of one of its flows, which are compiled only when their test runs. */
  async load(id: string): Promise<SpecModule | string | undefined> {
    const file = resolve(id.slice(0, -STEPS.length))
    const owner = id.endsWith(STEPS) && this.owners.get(file)
    if (!owner) return this.modules.get(id)
    const spec = await owner.flows.read('', file, owner.root)
    return moduleOf(spec, { ...this.dialect, test: () => ['export default async () => {', '}'] })
  }

  private add({ config, name }: TestProject, flows: Flows, group: Listed[], index: number): string {
    const spec = entriesOf(flows.workspace, group, (file) => {
      this.owners.set(file, { flows, root: config.root })
      return [[`await (await load(${literal(file.replaceAll('\\', '/') + STEPS)})).default()`]]
    })
    const fileName = [name.replace(/\W+/g, '-'), 'flows', index + 1].filter(Boolean).join('-')
    const path = join(createWorkDir(config.root), `${fileName}.js`).replaceAll('\\', '/')
    // Vitest wants the file on the disk. Its code is not kept there, as another run may bundle other flows.
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, '')
    this.modules.set(path, moduleOf({ ...spec, sources: new Map(), missing: [] }, this.dialect).code)
    return path
  }
}

/** None for a few flows. Maestro runs the flows of an `executionOrder` before the rest, which only one file can ensure. */
async function groupsOf({ workspace }: Flows, selected: Set<string>, options: AndroidOptions): Promise<Listed[][]> {
  const others = workspace.flows.filter(({ file }) => selected.has(file))
  if (selected.has(workspace.config ?? '')) return [[...workspace.sequence, ...others]]
  const count = others.length > MOST_APART ? Math.min(others.length, Math.max(1, await countDevices(options))) : 0
  return Array.from({ length: count }, (_, group) => others.filter((_, index) => index % count === group))
}

/** Takes in a flow that is added, or given the right tag, in watch mode. */
function followChanges({ config, vitest }: TestProject, flows: Flows, run: (file: string) => void): void {
  vitest.vite.watcher.add(flows.path)
  vitest.vite.watcher.prependListener('all', (_event, file) => {
    if (!/\.ya?ml$/.test(file) || relative(flows.path, file).startsWith('..')) return
    const wasSpec = flows.isSpec(file)
    try {
      flows.refresh()
    } catch (error) {
      return vitest.logger.printError(error)
    }
    config.include = [...new Set(flows.include(config.include, config.dir || config.root))]
    if (!wasSpec && flows.isSpec(file)) run(file)
  })
}
