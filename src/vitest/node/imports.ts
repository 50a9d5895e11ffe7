import type { TestProject } from 'vitest/node'
import type { Imports } from '../worker/protocol.ts'
import { builtFile } from './paths.ts'

/** Follows the imports of a test file that has been collected, and of its project's setup files. */
export function importsOf(project: TestProject, file: string): Imports {
  const roots = [file, ...project.config.setupFiles]
  const reached = new Set(
    Object.values(project.vite.environments).flatMap(({ moduleGraph }) =>
      roots.flatMap((root) => [...(moduleGraph.getModulesByFile(root) ?? [])]),
    ),
  )
  for (const module of reached) {
    for (const imported of module.importedModules) reached.add(imported)
  }
  const files = [...reached].map((module) => module.file ?? module.url)
  return {
    mobile: ['../../index.js', '../../formats/maestro/runtime/index.js'].some((entry) =>
      files.includes(builtFile(entry)),
    ),
    webdriver: files.some((path) => path.includes('@wdio/globals')),
  }
}
