import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import type { Plugin } from 'vitest/config'
import type { TestProject, VitestPluginContext } from 'vitest/node'

const isSpec = (id: string): boolean => id.endsWith('.spec.md')

/** Makes Vitest collect `*.spec.md` files and run them. The parser loads only when there is one. */
export function markdownSpecs(): Plugin {
  const projects: TestProject[] = []
  const sharedFiles = new Set<string>()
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
    },

    async watchChange(id) {
      for (const project of projects) {
        if (sharedFiles.has(resolve(id))) recompileImporters(project, id)
        if (isSpec(id)) await declareTags(project, id)
      }
    },

    async transform(content, id) {
      // Shared steps are compiled into each spec that uses them, so as a module they are empty.
      if (!isSpec(id)) return sharedFiles.has(resolve(id)) ? { code: '', map: null } : undefined
      const { compileSpec } = await import('./compile.ts')
      const { code, map, shared } = compileSpec(content, id, this.environment.config.root)
      for (const file of shared) {
        sharedFiles.add(file)
        this.addWatchFile(file)
      }
      return { code, map }
    },
  }
}

/** Vite keeps a module's compiled text when only something that it imports has changed. */
function recompileImporters({ vite }: TestProject, file: string): void {
  for (const { moduleGraph } of Object.values(vite.environments)) {
    for (const { importers } of moduleGraph.getModulesByFile(file.replaceAll('\\', '/')) ?? []) {
      for (const spec of importers) moduleGraph.invalidateModule(spec)
    }
  }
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
