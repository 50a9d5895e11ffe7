import { relative } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { Config } from '@jest/types'
import type {
  EmittingTestRunnerInterface as TestRunner,
  Test,
  TestEvents,
  TestRunnerContext,
  TestWatcher,
} from 'jest-runner'
import { printableLine } from '../../../reporters/terminal/printable.ts'
import { failsForCheckingNothing, type PhoneTest } from '../../../reporters/terminal/summary.ts'
import { Terminal } from '../../../reporters/terminal/terminal.ts'
import { showsColours } from '../../core/colours.ts'
import { redactData, redactStream } from '../../core/redaction.ts'
import { runner } from '../../core/runner.ts'
import { redactName } from '../../core/secrets.ts'
import { countDevices } from '../../host/devices/count.ts'
import { Project } from '../../host/project.ts'
import type { GlobalConfig } from '../protocol.ts'
import { JestAllure } from './allure.ts'
import { hasChosenWorkers, hidesProjects, requireFromJest } from './command-line.ts'
import { JestProject } from './project.ts'

const NO_TESTS = { message: 'This file has no test.' }

export type Listeners = { [Name in keyof TestEvents]?: (event: TestEvents[Name]) => void | Promise<void> }

/** One run of the projects that have `android()`, in Jest's main process. */
export class JestRun {
  private readonly all: Project[] = []
  private readonly projects = new Map<string, JestProject>()
  private readonly terminal: Terminal
  private readonly allure: JestAllure | undefined
  private failedTests = 0
  private finishing: Promise<void> | undefined

  constructor(
    private readonly globalConfig: Config.GlobalConfig,
    tests: Test[],
    private readonly watcher: TestWatcher,
  ) {
    runner.name = 'jest'
    const { stderr } = process
    const isSilent = globalConfig.silent === true
    // Jest's own lines have no colours in a log.
    const shown = showsColours(stderr) ? String : stripVTControlCharacters
    const terminal = new Terminal({ write: (text) => stderr.write(shown(text)), isTTY: stderr.isTTY, isSilent })
    this.terminal = terminal
    // The source lines around a failure may spell out a password.
    redactStream(stderr)
    const interrupt = (): void => void watcher.setState({ interrupted: true })
    for (const { config } of tests.map(({ context }) => context)) {
      if (this.projects.has(config.id)) continue
      const own = tests.filter(({ context }) => context.config.id === config.id)
      this.projects.set(config.id, new JestProject(config, own, { globalConfig, terminal, all: this.all, interrupt }))
    }
    watcher.on('change', ({ interrupted }) => this.all.forEach((host) => interrupted && host.cancel()))
    this.allure = JestAllure.start([...this.projects.values()], tests, globalConfig.shard)
  }

  async execute(context: TestRunnerContext, listeners: Listeners, serial: boolean): Promise<void> {
    const { globalConfig } = this
    const projects = [...this.projects.values()]
    const started = await Promise.all(projects.map(async (one) => ({ id: one.config.id, ...(await one.start()) })))
    const tests = started.flatMap((project) => project.tests)
    const root = projects[0]?.config.rootDir ?? globalConfig.rootDir

    // Jest counts workers by cores, but a phone spec mostly waits. A count of the user's own is kept.
    const counts = await Promise.all(projects.map(({ options }) => countDevices(options)))
    const devices = Math.min(tests.length, Math.max(...counts))
    const isRaised = devices > globalConfig.maxWorkers && !(await hasChosenWorkers(root))
    const config: GlobalConfig = {
      ...globalConfig,
      maxWorkers: isRaised ? devices : globalConfig.maxWorkers,
      android: Object.fromEntries(started.map(({ id, setup }) => [id, setup])),
    }
    const { default: Runner } = requireFromJest<{ default: new (...args: unknown[]) => TestRunner }>(
      root,
      'jest-runner',
    )
    const own = new Runner(config, context)
    this.forward(own, listeners)
    await own.runTests(tests, this.watcher, { serial: serial && !isRaised })
  }

  finish(): Promise<void> {
    this.finishing ??= this.summarise().finally(() => Promise.all([...this.projects.values()].map((one) => one.stop())))
    return this.finishing
  }

  private forward(own: TestRunner, listeners: Listeners): void {
    own.on('test-file-start', (event) => listeners['test-file-start']?.(event))
    own.on('test-case-start', (event) => listeners['test-case-start']?.([event[0], redactNames(event[1])]))
    own.on('test-case-result', (event) => listeners['test-case-result']?.([event[0], redactTest(event[1])]))
    own.on('test-file-failure', ([test, error]) => {
      redactData(error)
      if (!this.watcher.isInterrupted()) this.allure?.endFile(test, error)
      return listeners['test-file-failure']?.([test, error])
    })
    own.on('test-file-success', async ([test, result]) => {
      const { testResults, failureMessage, console, testExecError } = result
      const texts = { failureMessage, console, testExecError }
      redactData(texts)
      this.allure?.endFile(test, testExecError ?? (testResults.length > 0 ? undefined : NO_TESTS))
      // As Vitest's JSON report has it.
      const reported = this.projects.get(test.context.config.id)?.reports.get(test.path)?.tests
      const tests = testResults.map((one, index) => {
        const android = reported?.[index]?.meta
        redactData({ android })
        return { ...redactTest(one), meta: android && { android } }
      })
      this.failedTests += result.numFailingTests
      const { bail } = this.globalConfig
      // Jest ends the process as soon as it hears of this file.
      if (bail > 0 && this.failedTests >= bail && !this.watcher.isWatchMode()) await this.finish()
      return listeners['test-file-success']?.([test, { ...result, ...texts, testResults: tests }])
    })
  }

  private async summarise(): Promise<void> {
    const files = [...this.projects.values()].flatMap(({ config, reports }) =>
      [...reports].map(([path, report]) => ({ shown: relative(config.rootDir, path), ...report })),
    )
    // A later file may have shown that a text is a password.
    for (const { meta } of files.flatMap(({ tests, suites }) => [...tests, ...suites])) redactData({ android: meta })
    const tests = files.flatMap((file) =>
      file.tests.flatMap(({ path, meta, state }): PhoneTest[] =>
        meta ? [{ name: [file.shown, ...path].join(' > '), meta, isSkipped: state === 'skip' }] : [],
      ),
    )
    const hooks = files.flatMap(({ suites }) => suites.map(({ meta }) => meta))
    const isSplit = this.globalConfig.shard !== undefined && this.globalConfig.projects.length > 1
    const notes = await Project.finish(this.all, { hidesProjects: hidesProjects() || isSplit })
    const failure = this.allure?.endRun(this.watcher.isInterrupted())
    // Jest shows no reason for a skip. The summary has its own lines for what needs a model.
    const skips = tests.flatMap(({ name, meta: { note, outcome } }) =>
      note && outcome !== 'unchecked' ? [printableLine(`Skipped: ${name}: ${note}`)] : [],
    )
    this.terminal.close(tests, hooks, [...skips, ...notes, ...(failure ? [failure] : [])])
    // Not now: with --forceExit, Jest would replace it with the code of its own results.
    const fails = failure !== undefined || failsForCheckingNothing(tests)
    if (fails && !this.watcher.isWatchMode()) process.once('exit', () => (process.exitCode ||= 1))
  }
}

/** `test.each` and a Markdown table put their values into names. */
function redactNames<Named extends { title: string; fullName: string; ancestorTitles: string[] }>(test: Named): Named {
  const { title, fullName, ancestorTitles } = test
  return {
    ...test,
    title: redactName(title),
    fullName: redactName(fullName),
    ancestorTitles: ancestorTitles.map(redactName),
  }
}

function redactTest<Result extends TestEvents['test-case-result'][1]>(result: Result): Result {
  redactData(Object.values(result).filter((value) => value !== result.ancestorTitles))
  return redactNames(result)
}
