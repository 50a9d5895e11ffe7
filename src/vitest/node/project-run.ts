import type { Reporter, TestCase, TestModule, TestProject, Vitest } from 'vitest/node'
import { redactData, redactPrinter } from '../../core/redaction.ts'
import { workDirOf } from '../../host/artifacts.ts'
import { startBroker } from '../../host/broker.ts'
import type { AppiumServers } from '../../host/devices/appium.ts'
import type { ResolvedOptions } from '../../host/options.ts'
import { type Pause, Project } from '../../host/project.ts'
import type { VitestCalls } from '../worker/protocol.ts'
import { importsOf } from './imports.ts'
import { redactModule, redactTest } from './redact-results.ts'
import { attachReporters } from './reporters.ts'
import { wantsPhoneAtOnce } from './warm-up.ts'
import { makeRoomForDevices } from './workers.ts'

const projects = new WeakMap<Vitest['config'], Project[]>()

/** Serves the workers of one Vitest project, and follows each run as a reporter. */
export async function attachProject(
  project: TestProject,
  appium: AppiumServers,
  optionsFor: (update: boolean) => ResolvedOptions,
): Promise<void> {
  const { vitest } = project
  const { root } = project.config
  const all = projects.get(vitest.config) ?? []
  projects.set(vitest.config, all)
  const terminal = attachReporters(vitest, optionsFor(false))
  const includes = (file: string): boolean => project.matchesTestGlob(file)
  const interrupt = (): void => void vitest.cancelCurrentRun('keyboard-input')
  const pause = async (paused: Pause, signal: AbortSignal): Promise<void> =>
    (await import('../../studio/pause.ts')).pauseInStudio(paused, signal)
  const host = new Project(
    { runner: 'vitest', root, terminal, includes, interrupt, pause, appium },
    optionsFor(false),
    all,
  )
  // Vitest drops the projects that `--project` leaves out before a plugin can see them.
  if (all.length === 1)
    terminal.addSummary(() => Project.finish(all, { hidesProjects: vitest.config.project.length > 0 }))

  const cancel = (): void => host.cancel()
  const follower: Reporter = {
    async onTestRunStart(specifications) {
      const options = optionsFor(vitest.snapshot.options.updateSnapshot === 'all')
      host.restart(options)
      if (await wantsPhoneAtOnce(project, specifications, options)) host.warmUp()
      await makeRoomForDevices(project, options)
    },
    // Vitest forgets these listeners just after a run has started.
    onTestModuleQueued: () => void vitest.onCancel(cancel),
    onTestCaseResult: (test: TestCase) => redactTest(vitest, test),
    onTestModuleEnd: (module: TestModule) => redactModule(vitest, module),
    async onTestRunEnd(modules, unhandledErrors) {
      // A later file may have shown that a text is a password.
      for (const module of modules) redactModule(vitest, module)
      redactData(unhandledErrors)
      if (vitest.config.watch) await host.idle()
    },
  }
  // Ahead of the reporters that print, so that they see errors only once those are redacted.
  vitest.config.reporters.unshift(follower)
  // The source lines around a failure may spell out a password.
  redactPrinter(vitest.logger, ['error'])
  // Watch mode would keep a watcher for each screenshot of each run.
  vitest.vite.watcher.unwatch(workDirOf(root))

  const broker = await startBroker(
    (closed): VitestCalls => ({ ...host.callsFor(closed), importsOf: (file) => importsOf(project, file) }),
  )
  project.provide('vitest-android', broker.address)
  vitest.onClose(async () => {
    await host.stop()
    broker.stop()
  })
}
