import { basename, dirname, relative, resolve } from 'node:path'
import { escapePath } from 'tinyglobby'
import { UsageError } from '../../core/errors.ts'
import type { Format, Spec } from '../format.ts'
import { readWorkspace, type TagFilter, type Workspace } from './workspace.ts'

const PLAIN_NAME = /^[\w-]+\.ya?ml$/
const MOST_NAMES = 100

/** Each flow of a workspace is a spec. Those of its `executionOrder` are one, under the name of its config.yaml. */
export class Flows implements Format {
  readonly extensions = ['yaml', 'yml']
  workspace: Workspace
  private tags = new Map<string, string[]>()

  constructor(
    readonly path: string,
    private readonly filter: TagFilter,
  ) {
    this.workspace = this.refresh()
    if (this.tags.size > 0) return
    throw new UsageError(
      `There is no Maestro flow to run in ${path}. Those in its own folder run, or those that "flows" names in its config.yaml, if their tags fit.`,
    )
  }

  /** Reads the folder again. */
  refresh(): Workspace {
    this.workspace = readWorkspace(this.path, this.filter)
    const { flows, sequence, config } = this.workspace
    this.tags = new Map(flows.map(({ file, tags }) => [file, tags]))
    if (config && sequence.length > 0)
      this.tags.set(
        config,
        sequence.flatMap(({ tags }) => tags),
      )
    return this.workspace
  }

  isSpec(file: string): boolean {
    return this.tags.has(resolve(file))
  }

  include(globs: string[], base: string): string[] {
    return [...globs, ...globsOf([...this.tags.keys()].map((file) => relative(base, file).replaceAll('\\', '/')))]
  }

  tagsOf(file: string): string[] {
    return this.tags.get(resolve(file)) ?? []
  }

  async read(_content: string, file: string, root: string): Promise<Spec> {
    const { flowSpec, sequenceSpec } = await import('./spec.ts')
    return resolve(file) === this.workspace.config ? sequenceSpec(this.workspace, root) : flowSpec(resolve(file), root)
  }
}

/** A glob for each file would have every file matched against hundreds, so plain names in one folder share one. */
function globsOf(paths: string[]): string[] {
  const groups: string[][] = []
  for (const path of paths) {
    const last = groups.at(-1) ?? []
    const [first = ''] = last
    const isAlike = dirname(first) === dirname(path) && [first, path].every((one) => PLAIN_NAME.test(basename(one)))
    if (isAlike && last.length < MOST_NAMES) last.push(path)
    else groups.push([path])
  }
  return groups.map(([first = '', ...others]) => {
    if (others.length === 0) return escapePath(first)
    const folder = escapePath(first.slice(0, -basename(first).length))
    return `${folder}{${[first, ...others].map((path) => basename(path)).join()}}`
  })
}

/** The tags that `import` wrote into a spec, which need no place in the config any more than the flow's did. */
export function tagsOfImported(source: string): string[] {
  const lists = [...source.matchAll(/\btags: \[([^\]]*)\]/g)]
  return lists.flatMap(([, list = '']) => [...list.matchAll(/(['"])(.+?)\1/g)].map(([, , tag = '']) => tag))
}
