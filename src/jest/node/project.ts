import { fileURLToPath } from 'node:url'
import type { Config } from '@jest/types'
import type { Test } from 'jest-runner'
import type { Terminal } from '../../../reporters/terminal/terminal.ts'
import { IS_CI } from '../../core/ci.ts'
import { UsageError } from '../../core/errors.ts'
import { formatsOf } from '../../formats/index.ts'
import type { SpecModule } from '../../formats/module.ts'
import { startBroker } from '../../host/broker.ts'
import { arePhoneSpecs } from '../../host/early-start.ts'
import { type ResolvedOptions, resolveOptions, testTimeoutOf } from '../../host/options.ts'
import { type Pause, Project } from '../../host/project.ts'
import type { FileReport, JestCalls, WorkerSetup } from '../protocol.ts'
import { optionsById } from './android.ts'
import { describeHiddenSpecs, jestModuleOf } from './specs.ts'

const workerFile = (name: string): string => fileURLToPath(new URL(`../worker/${name}`, import.meta.url))

interface RunContext {
  globalConfig: Config.GlobalConfig
  terminal: Terminal
  all: Project[]
  interrupt: () => void
}

/** One Jest project during one run. */
export class JestProject {
  readonly options: ResolvedOptions
  readonly host: Project
  /** By path, of the files whose tests have ended. */
  readonly reports = new Map<string, FileReport>()
  private readonly modules = new Map<string, SpecModule>()
  private stopBroker: (() => void) | undefined

  constructor(
    readonly config: Config.ProjectConfig,
    private readonly tests: Test[],
    private readonly runContext: RunContext,
  ) {
    const { globalConfig, terminal, all, interrupt } = runContext
    const given = optionsById.get(config.id)
    if (!given)
      throw new UsageError("android() needs the `id` that it gives Jest's config. Remove the line that sets `id`.")
    if (!config.testRunner.includes('jest-circus')) {
      throw new UsageError(
        "android() needs jest-circus, which is Jest's default. Remove the line that sets `testRunner`.",
      )
    }
    this.options = resolveOptions(given, {
      ci: IS_CI || globalConfig.ci,
      update: globalConfig.updateSnapshot === 'all',
    })
    const includes = (file: string): boolean => tests.some(({ path }) => path === file)
    const pause = async (paused: Pause, signal: AbortSignal): Promise<void> => {
      if (globalConfig.ci) throw new UsageError('mobile.pause() waits for a person, and this is CI. Remove the call.')
      await (await import('../../studio/pause.ts')).pauseInStudio(paused, signal)
    }
    this.host = new Project(
      { runner: 'jest', root: config.rootDir, terminal, includes, interrupt, pause },
      this.options,
      all,
    )
  }

  /** Gives its tests as Jest's own runner is to run them. */
  async start(): Promise<{ tests: Test[]; setup: WorkerSetup }> {
    const { config, options, modules } = this
    // Jest's global set-up has run by now, but a set-up file may still build the apk.
    const waitsForSetup =
      options.app.apk !== undefined && config.setupFiles.length + config.setupFilesAfterEnv.length > 0
    if (!waitsForSetup && (await arePhoneSpecs(this.tests.map(({ path }) => path)))) this.host.warmUp()
    const hidden = await describeHiddenSpecs(config)
    if (hidden) this.runContext.terminal.notice(hidden)
    const formats = formatsOf(options, process.cwd())
    for (const { path } of this.tests) {
      const format = formats.find((one) => one.isSpec(path))
      if (format) modules.set(path, await jestModuleOf(format, path, config.rootDir))
    }
    const broker = await startBroker(
      (closed): JestCalls => ({
        ...this.host.callsFor(closed),
        moduleOf: (file) => modules.get(file) as SpecModule,
        report: (file, report) => void this.reports.set(file, report),
      }),
    )
    this.stopBroker = () => broker.stop()
    const setup = {
      broker: broker.address,
      circus: config.testRunner,
      testTimeout: testTimeoutOf(options),
      usesAllure: options.allure !== false,
    }
    return {
      setup,
      tests: this.tests.map((test) => ({ ...test, context: { ...test.context, config: this.configFor(test) } })),
    }
  }

  async stop(): Promise<void> {
    await this.host.stop()
    this.stopBroker?.()
  }

  /** These are added here and not by `android()`, so that the user's own environment, set-up and transforms all stay. */
  private configFor({ path }: Test): Config.ProjectConfig {
    const { config } = this
    const { watch, watchAll } = this.runContext.globalConfig
    const spec = this.modules.get(path)
    // In watch mode Jest remembers a file by its time and the config, and would miss a change to its shared steps.
    const transformer: Config.ProjectConfig['transform'] = spec
      ? [[`\\.${path.split('.').at(-1)}$`, workerFile('transformer.mjs'), watch || watchAll ? { ...spec } : {}]]
      : []
    return {
      ...config,
      testRunner: workerFile('test-runner.mjs'),
      setupFilesAfterEnv: [workerFile('setup.cjs'), ...config.setupFilesAfterEnv],
      transform: [...transformer, ...config.transform],
    }
  }
}
