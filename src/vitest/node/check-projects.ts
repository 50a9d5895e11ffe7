import type { TestProject } from 'vitest/node'
import { UsageError } from '../../core/errors.ts'
import { PLUGIN_NAME } from './paths.ts'

/** The global setup of a config that has both the plugin and `projects`, which need not inherit the root's plugins. */
export function setup({ vitest }: TestProject): void {
  const isFiltered = vitest.config.project.length > 0
  const hasPlugin = ({ vite }: TestProject): boolean => vite.config.plugins.some(({ name }) => name === PLUGIN_NAME)
  if (isFiltered || vitest.projects.some(hasPlugin)) return
  throw new UsageError(
    'android() is at the root of a config with `projects`, and no project inherits it. ' +
      'Move it into the `plugins` of the project that holds the phone specs, or give that project `extends: true`.',
  )
}
