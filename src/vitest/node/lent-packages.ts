import type { Plugin } from 'vitest/config'
import { builtFile, PLUGIN_NAME } from './paths.ts'

const LENT = /^(zod|@wdio\/globals)(\/|$)/

/**
 * Lets a spec import our `zod` and `@wdio/globals`, which pnpm does not put where a project can see them.
 * Vite's own resolver comes first, so a project that has either keeps its copy.
 */
export function lentPackages(): Plugin {
  return {
    name: `${PLUGIN_NAME}:lent-packages`,
    enforce: 'post',
    resolveId(id) {
      return LENT.test(id) ? this.resolve(id, builtFile('../../index.js')) : undefined
    },
  }
}
