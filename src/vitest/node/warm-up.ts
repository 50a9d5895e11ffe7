import { glob } from 'tinyglobby'
import type { TestProject, TestSpecification } from 'vitest/node'
import { AppiumServers } from '../../host/devices/appium.ts'
import { arePhoneSpecs, mayStartEarly } from '../../host/early-start.ts'
import type { ResolvedOptions } from '../../host/options.ts'

/** The project's Appium servers. One is already loading if whatever this run selects is going to want it. */
export async function appiumFor(project: TestProject, options: ResolvedOptions): Promise<AppiumServers> {
  const servers = new AppiumServers(process.env)
  if (await wantsAppiumAtOnce(project, options)) await servers.startAhead()
  return servers
}

async function wantsAppiumAtOnce(project: TestProject, options: ResolvedOptions): Promise<boolean> {
  const { config, vitest } = project
  // An editor keeps Vitest in watch mode with no run in sight.
  if (vitest.config.watch || process.argv[2] === 'list') return false
  if (!mayStartEarly(options, vitest.projects.length) || waitsForSetup(project, options)) return false
  // A device source brings an adb of its own.
  if (Array.isArray(options.devices) && options.devices.some((device) => typeof device !== 'string')) return false
  // Not `globTestFiles`, which would remember its answer before our formats have added their patterns.
  const search = { cwd: config.dir || config.root, ignore: config.exclude, absolute: true, dot: true }
  return arePhoneSpecs(await glob([...config.include, ...(config.includeSource ?? [])], search))
}

/** Whether the phone can be readied before any spec has been loaded. */
export async function wantsPhoneAtOnce(
  project: TestProject,
  specifications: readonly TestSpecification[],
  options: ResolvedOptions,
): Promise<boolean> {
  if (specifications.length === 0 || specifications.some((spec) => spec.project !== project)) return false
  if (waitsForSetup(project, options)) return false
  return arePhoneSpecs(specifications.map(({ moduleId }) => moduleId))
}

/** The user's own set-up may be what starts the emulator or builds the apk. One of the setup files is ours. */
function waitsForSetup({ config, vitest }: TestProject, { app }: ResolvedOptions): boolean {
  const hasGlobalSetup = [config, vitest.config].some(({ globalSetup }) => [globalSetup ?? []].flat().length > 0)
  return hasGlobalSetup || (app.apk !== undefined && config.setupFiles.length > 1)
}
