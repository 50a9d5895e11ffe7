import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { relative, resolve } from 'node:path'
import type { Plugin } from 'vitest/config'
import type { TestProject, Vitest, VitestPluginContext } from 'vitest/node'
import { type Format, type Spec, testsOf } from '../../formats/format.ts'
import { markdown } from '../../formats/markdown/format.ts'
import { type Dialect, literal, moduleOf, type SpecModule } from '../../formats/module.ts'
import type { AndroidOptions } from '../../host/options.ts'
import type { FlowBundles } from './flow-bundles.ts'

const VITEST: Dialect = {
  imports: [
    `import { describe, test } from 'vitest'`,
    `import { assert, mobile, secret, verify } from 'vitest-android'`,
    'const load = (url) => import(/* @vite-ignore */ url)',
  ],
  test: (name, { tags, retry, reset, spec }) => [
    `test(${name}, ${literal({ tags, retry, meta: (reset ?? spec) && { androidReset: reset, androidSpec: spec } })}, async () => {`,
    '})',
  ],
}

export function vitestModuleOf(spec: Spec, file: string): SpecModule {
  const { code, map } = moduleOf(spec, VITEST)
  // Never called. Imports are all that `vitest --changed` and `vitest related` follow.
  const shared = map.sources.flatMap((source) => (source === file ? [] : [`;() => import(${literal(source)})`]))
  return { code: [code, ...shared].join('\n'), map }
}

/** Makes Vitest collect and run the specs that are not code, such as `*.spec.md`. */
export function specFormats(options: AndroidOptions = {}): Plugin {
  const formats: Format[] = []
  const formatOf = (file: string): Format | undefined => formats.find((format) => format.isSpec(file))
  const projects: TestProject[] = []
  let bundles: FlowBundles | undefined
  /** The specs that link to each file of shared steps, whether or not it exists. */
  const specsUsing = new Map<string, Set<string>>()
  return {
    name: 'vitest-android:formats',
    enforce: 'pre',

    // oxlint-disable-next-line typescript/no-misused-promises -- Vitest awaits this hook
    async configureVitest(context) {
      const { project } = context
      projects.push(project)
      const maestro = options.maestro === undefined ? undefined : await import('./flow-bundles.ts')
      const own = maestro
        ? (await import('../../formats/index.ts')).formatsOf(options, project.config.root)
        : [markdown]
      formats.push(...own)
      const base = project.config.dir || project.config.root
      for (const format of own) project.config.include = format.include(project.config.include, base)
      // A cache that goes by the spec's own text would miss a change to its shared steps.
      cacheKeyHookOf(context)(({ id }) => (formatOf(id) ? false : undefined))
      const { testFiles } = await project.globTestFiles()
      for (const file of testFiles) await declareTags(project, file, formatOf(file))
      if (maestro) (bundles ??= new maestro.FlowBundles(VITEST)).attach(project, own, options)

      // Not Vite's `watchChange`: of several projects, only the root has a watcher, and it need not have this plugin.
      const { vitest } = project
      const changed = new Set<string>()
      // Vitest waits for this before it runs. At the watcher's event, the file may be only half written.
      vitest.onTestsRerun(async () => {
        const files = [...changed]
        changed.clear()
        for (const file of files) await declareTags(project, file, formatOf(file))
      })
      vitest.vite.watcher.on('all', (_event, file) => {
        changed.add(file)
        for (const spec of specsUsing.get(resolve(file)) ?? []) {
          if (existsSync(spec)) vitest.watcher.onFileChange(spec)
        }
      })
    },

    load: (id) => bundles?.load(id),

    async transform(content, id) {
      const spec = await formatOf(id)?.read(content, id, this.environment.config.root)
      // Shared steps are compiled into each spec that uses them, so as a module they are empty.
      if (!spec) return specsUsing.has(resolve(id)) ? { code: '', map: null } : undefined
      for (const specs of specsUsing.values()) specs.delete(id)
      for (const file of [...spec.sources.keys(), ...spec.missing].filter((other) => other !== id)) {
        if (!specsUsing.has(file)) for (const { vitest } of projects) watchIfOutsideRoot(vitest, file)
        specsUsing.set(file, (specsUsing.get(file) ?? new Set<string>()).add(id))
      }
      return vitestModuleOf(spec, id)
    },
  }
}

function watchIfOutsideRoot({ config, vite }: Vitest, file: string): void {
  if (relative(config.root, file).startsWith('..')) vite.watcher.add(file)
}

/** Vitest 5 dropped the prefix, and warns about the old name. */
function cacheKeyHookOf(context: VitestPluginContext): VitestPluginContext['experimental_defineCacheKeyGenerator'] {
  return Reflect.get(context, 'defineCacheKeyGenerator') ?? context.experimental_defineCacheKeyGenerator
}

/** Vitest refuses a tag that the config does not define, and whoever writes Markdown or a flow should not need the config. */
async function declareTags({ config }: TestProject, file: string, format: Format | undefined): Promise<void> {
  try {
    const tags = await tagsIn(file, config.root, format)
    const undeclared = tags.filter((name) => !config.tags.some((tag) => tag.name === name))
    config.tags = [...config.tags, ...[...new Set(undeclared)].map((name) => ({ name }))]
  } catch {
    // The file is gone, or has a mistake that it will report when it runs.
  }
}

async function tagsIn(file: string, root: string, format: Format | undefined): Promise<string[]> {
  if (format?.tagsOf) return format.tagsOf(file)
  if (!format) {
    const source = file.endsWith('.spec.ts') ? await readFile(file, 'utf8') : ''
    if (!source.includes('vitest-android/maestro')) return []
    return (await import('../../formats/maestro/format.ts')).tagsOfImported(source)
  }
  const { entries } = await format.read(await readFile(file, 'utf8'), file, root)
  return testsOf(entries).flatMap((test) => test.tags)
}
