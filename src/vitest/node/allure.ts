import { resolve } from 'node:path'
import type { TestResult } from 'allure-js-commons'
import type { ReporterRuntime } from 'allure-js-commons/sdk/reporter'
import AllureVitestReporter, { type AllureVitestReporterConfig } from 'allure-vitest/reporter'
import type { RunnerTask, RunnerTestCase, RunnerTestSuite, SerializedError } from 'vitest'
import type { TestModule, TestProject, TestRunEndReason, TestSpecification, Vitest } from 'vitest/node'
import { androidOf } from '../../../reporters/steps.ts'
import { printable } from '../../../reporters/terminal/printable.ts'
import { markConfig } from '../../../reporters/allure/config.ts'
import { ResultsFolder } from '../../../reporters/allure/folder.ts'
import { type ConfigMark, isSpecDeleted, specName } from '../../../reporters/allure/receipt.ts'
import { renderHooks, renderTest, setApartFromNamesakes } from '../../../reporters/allure/test.ts'

/** Adds our Allure reporter. It takes the place, and the settings, of one that the user already has. */
export function attachAllure(vitest: Vitest, options: false | { resultsDir: string }): void {
  const { reporters, root } = vitest.config
  const resultsDir = resolve(root, options ? options.resultsDir : 'allure-results')
  const adopt = (config: AllureVitestReporterConfig): AllureReporter =>
    new AllureReporter({ ...config, resultsDir: resolve(config.resultsDir ?? resultsDir) })

  for (const [index, reporter] of reporters.entries()) {
    const config = allureConfigOf(reporter)
    if (!config) continue
    reporters[index] = adopt(config)
    return
  }
  if (options) reporters.push(adopt({ reportMatchers: false }))
}

function allureConfigOf(reporter: Vitest['config']['reporters'][number]): AllureVitestReporterConfig | undefined {
  if (Array.isArray(reporter)) {
    const [name, config] = reporter
    return name.includes('allure-vitest') ? (config as AllureVitestReporterConfig) : undefined
  }
  // By shape, since the user's copy of allure-vitest may be another one than ours.
  const isAllure = 'handleTask' in reporter && 'globalRuntimeMessages' in reporter && 'config' in reporter
  return isAllure ? { ...(reporter.config as AllureVitestReporterConfig) } : undefined
}

/** allure-vitest makes each result, with whatever the test itself told Allure; this adds `meta.android` to it. */
class AllureReporter extends AllureVitestReporter {
  private readonly folder: ResultsFolder
  private readonly timesSeen = new Map<string, number>()
  private test?: RunnerTestCase
  private vitest?: Vitest
  private configMark?: ConfigMark
  /** Of the results that this run has written so far. */
  private uuids: string[] = []
  private hasSpecs = false

  constructor(config: AllureVitestReporterConfig & { resultsDir: string }) {
    const listeners = [...(config.listeners ?? [])]
    super({ ...config, listeners })
    listeners.unshift({ beforeTestResultWrite: (result) => this.complete(result) })
    this.folder = new ResultsFolder(config.resultsDir)
  }

  override onInit(vitest: Vitest): void {
    super.onInit(vitest)
    this.vitest = vitest
    this.configMark = markConfig(vitest.vite.config.configFile, vitest.vite.config.configFileDependencies)
    // Watch mode would keep a watcher for each file of each run.
    vitest.vite.watcher.unwatch([this.folder.dir, resolve(vitest.config.root, 'allure-report')])
    this.folder.open(vitest.config.shard)
    this.runtime.writer = this.folder
  }

  onTestRunStart(specifications: readonly TestSpecification[]): void {
    this.hasSpecs = specifications.length > 0
    const projects = this.vitest?.projects.map(({ name, config: { root } }) => ({ name, root })) ?? []
    this.folder.startRun(specifications.map(specOf), (spec) => isSpecDeleted(spec, projects))
  }

  override onTestRunEnd(
    modules: readonly TestModule[],
    errors: readonly SerializedError[] = [],
    reason?: TestRunEndReason,
  ): void {
    const { folder } = this
    this.timesSeen.clear()
    this.uuids = []
    folder.removeSuperseded(modules.map(specOf))
    for (const module of modules)
      folder.writeFor({ spec: specOf(module), config: this.configMark }, () => super.onTestRunEnd([module]))
    folder.writeFor({}, () =>
      this.runtime.applyGlobalRuntimeMessages(
        errors.map(({ message }) => ({ type: 'global_error', data: { message: printable(message) } })),
      ),
    )
    // A global setup that throws ends the run before any file has started, and a worker that dies leaves its file open.
    const neverStarted = this.hasSpecs && modules.length === 0 && reason === 'failed'
    const isCutShort = modules.some((module) => module.state() === 'pending' || module.state() === 'queued')
    if (reason !== 'interrupted' && !neverStarted && !isCutShort) folder.endRun()
    if (!folder.failure) return
    this.vitest?.logger.error(`The Allure results are not whole. ${printable(folder.failure.message)}`)
    process.exitCode = 1
  }

  override handleTask(task: RunnerTask): void {
    if (task.type === 'test') this.test = task
    // A file that cannot be loaded has no tests, and without this the report of a red run would be green.
    else if (task.result?.errors?.length) this.handleTask(asTest(task))
    const earlier = this.uuids.length
    super.handleTask(task)
    const hooks = task.type === 'suite' && !task.result?.errors?.length ? androidOf(task.meta) : undefined
    if (hooks) this.folder.writeGroup(renderHooks(hooks, this.uuids.slice(earlier), firstStartOf(task), this.folder))
  }

  private get runtime(): ReporterRuntime {
    return (this as unknown as { allureReporterRuntime: ReporterRuntime }).allureReporterRuntime
  }

  private complete(result: TestResult): void {
    this.uuids.push(result.uuid)
    const { test } = this
    if (test) renderTest(result, { ...test.result, tags: test.tags, meta: androidOf(test.meta) }, this.folder)
    setApartFromNamesakes(result, this.timesSeen)
  }
}

function specOf({ project, moduleId }: { project: TestProject; moduleId: string }): string {
  return specName({ name: project.name, root: project.config.root }, moduleId)
}

function firstStartOf(task: RunnerTask): number {
  const starts =
    task.type === 'suite' ? task.tasks.map(firstStartOf) : [task.result?.startTime ?? Number.POSITIVE_INFINITY]
  return starts.reduce((first, start) => Math.min(first, start), Number.POSITIVE_INFINITY)
}

function asTest(suite: RunnerTestSuite): RunnerTestCase {
  const result = { ...suite.result, state: 'fail', hooks: undefined }
  return {
    ...suite,
    type: 'test',
    mode: 'run',
    meta: { android: androidOf(suite.meta) },
    result,
  } as unknown as RunnerTestCase
}
