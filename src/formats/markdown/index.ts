import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { relative, resolve } from 'node:path'
import type { Plugin } from 'vitest/config'
import type { TestProject, Vitest, VitestPluginContext } from 'vitest/node'

const isSpec = (id: string): boolean => id.endsWith('.spec.md')

/** Makes Vitest collect `*.spec.md` files and run them. The parser loads only when there is one. */
export function markdownSpecs(): Plugin {
  const projects: TestProject[] = []
  /** The specs that link to each file of shared steps, whether or not it exists. */
  const specsUsing = new Map<string, Set<string>>()
  return {
    name: 'vitest-android:markdown',
    enforce: 'pre',

    // oxlint-disable-next-line typescript/no-misused-promises -- Vitest awaits this hook
    async configureVitest(context) {
      const { project } = context
      projects.push(project)
      project.config.include = withMarkdown(project.config.include)
      // A cache that goes by the spec's own text would miss a change to its shared steps.
      cacheKeyHookOf(context)(({ id }) => (isSpec(id) ? false : undefined))
      const { testFiles } = await project.globTestFiles()
      for (const file of testFiles.filter(isSpec)) await declareTags(project, file)

      // Not Vite's `watchChange`: of several projects, only the root has a watcher, and it need not have this plugin.
      const { vitest } = project
      vitest.vite.watcher.on('all', (_event, file) => {
        if (isSpec(file)) void declareTags(project, file)
        for (const spec of specsUsing.get(resolve(file)) ?? []) {
          if (existsSync(spec)) vitest.watcher.onFileChange(spec)
        }
      })
    },

    async transform(content, id) {
      // Shared steps are compiled into each spec that uses them, so as a module they are empty.
      if (!isSpec(id)) return specsUsing.has(resolve(id)) ? { code: '', map: null } : undefined
      const { compileSpec } = await import('./compile.ts')
      const { code, map, shared, missing } = compileSpec(content, id, this.environment.config.root)
      for (const specs of specsUsing.values()) specs.delete(id)
      for (const file of [...shared, ...missing]) {
        if (!specsUsing.has(file)) for (const { vitest } of projects) watchIfOutsideRoot(vitest, file)
        specsUsing.set(file, (specsUsing.get(file) ?? new Set<string>()).add(id))
      }
      return { code, map }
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

/** Markdown specs are looked for wherever tests are, unless the user has said where. */
function withMarkdown(include: string[]): string[] {
  if (include.some((pattern) => /\bmd\b/.test(pattern))) return include
  const wildcards = include.filter(
    (pattern) => !pattern.startsWith('!') && /\*[^/]*$/.test(pattern) && !pattern.endsWith('**'),
  )
  return [...new Set([...include, ...wildcards.map((pattern) => pattern.replace(/[^/]*$/, '*.spec.md'))])]
}

/** Vitest refuses a tag that the config does not define, and whoever writes Markdown should not need the config. */
async function declareTags({ config }: TestProject, file: string): Promise<void> {
  const { parseOutline } = await import('./outline.ts')
  try {
    const { tags } = parseOutline(await readFile(file, 'utf8'), file).frontMatter
    const undeclared = tags.filter((name) => !config.tags.some((tag) => tag.name === name))
    config.tags = [...config.tags, ...[...new Set(undeclared)].map((name) => ({ name }))]
  } catch {
    // The file is gone, or has a mistake that it will report when it runs.
  }
}
