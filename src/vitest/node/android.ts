import { createRequire } from 'node:module'
import type { Plugin, ViteUserConfig } from 'vitest/config'
import { escapeRegExp } from '../../core/params.ts'
import { IS_CI } from '../../core/ci.ts'
import { type AndroidOptions, type ResolvedOptions, resolveOptions, testTimeoutOf } from '../../host/options.ts'
import { declareOptions } from '../../host/project-config.ts'
import { lentPackages } from './lent-packages.ts'
import { specFormats } from './formats.ts'
import { builtFile, PLUGIN_NAME } from './paths.ts'
import { appiumFor } from './warm-up.ts'

const TEARDOWN_TIMEOUT = 30_000

/**
 * The Vitest plugin. With `projects`, it goes inside the project that holds the phone specs.
 *
 * @example
 * export default defineConfig({ plugins: [android({ app: { package: 'com.example.shop' } })] })
 */
export function android(options: AndroidOptions = {}): Plugin[] {
  const usual = resolveOrEndRun(options)
  declareOptions(options)
  const updating = resolveOptions(options, { ci: IS_CI, update: true })
  const plugin: Plugin = {
    name: PLUGIN_NAME,
    config: (config) => addTo(config, usual),
    // oxlint-disable-next-line typescript/no-misused-promises -- Vitest awaits this hook
    async configureVitest({ project }) {
      const appium = await appiumFor(project, usual)
      // Most of our code loads only now, beside Appium.
      const { attachProject } = await import('./project-run.ts')
      await attachProject(project, appium, (update) => (update ? updating : usual))
    },
  }
  return [plugin, specFormats(options), lentPackages()]
}

function resolveOrEndRun(options: AndroidOptions): ResolvedOptions {
  try {
    return resolveOptions(options, { ci: IS_CI, update: false })
  } catch (error) {
    // Vite and editors load a config too, and a test may call android() itself.
    const isRunStarting = process.env.VITEST !== undefined && !('__vitest_worker__' in globalThis)
    if (isRunStarting) loadAllureFolder().noteFailedStart(options)
    throw error
  }
}

/** Not imported, as all that this file imports loads before Appium can start. */
function loadAllureFolder(): typeof import('../../../reporters/allure/folder.ts') {
  return createRequire(import.meta.url)('../../../reporters/allure/folder.js') as never
}

function addTo(config: ViteUserConfig, options: ResolvedOptions): ViteUserConfig {
  const test = (config.test ??= {})
  // First, so that the user's own setup files may use the phone in their hooks.
  test.setupFiles = [...new Set([builtFile('../worker/setup.js'), ...[test.setupFiles ?? []].flat()])]
  test.testTimeout ??= testTimeoutOf(options)
  test.hookTimeout ??= testTimeoutOf(options)
  test.teardownTimeout ??= TEARDOWN_TIMEOUT
  return {
    test: {
      // A linked package would be transformed like a spec: slowly, and anew for each file of a worker.
      server: { deps: { external: [new RegExp(`^${escapeRegExp(builtFile('../../../'))}`)] } },
      // In Vitest 5, a project that shares the root's Vite server gets its plugins but not what they configure.
      ...(test.projects && { sharedViteServer: false, globalSetup: [builtFile('./check-projects.js')] }),
    },
  }
}
