import type { Circus, Config } from '@jest/types'
import type { TestResult } from 'allure-js-commons'
import type { InMemoryWriter } from 'allure-js-commons/sdk/reporter'
import type { TestFacts } from '../../../reporters/allure/test.ts'
import { plainError } from '../../session/errors.ts'
import type { AndroidMeta } from '../../trace/meta.ts'
import type { FileReport, TestReport } from '../protocol.ts'
import { errorOf, optionsOf, pathOf, testsIn } from './circus.ts'
import type { JestEnvironment } from './test-runner.mts'

/** An environment that allure-jest has made. */
interface AllureEnvironment extends JestEnvironment {
  runtime: { writer: InMemoryWriter }
}

/** What a file's tests and suites have come to, gathered for the main process. */
export class FileRecord {
  readonly metas = new Map<Circus.TestEntry | Circus.DescribeBlock, AndroidMeta>()
  private readonly results = new Map<Circus.TestEntry, TestResult>()
  private root: Circus.DescribeBlock | undefined

  private constructor(
    private readonly writer?: InMemoryWriter,
    private readonly allure?: JestEnvironment,
  ) {}

  /** The user's own allure-jest environment is taken over. Beside any other, ours only listens. */
  static async open(
    environment: JestEnvironment,
    projectConfig: Config.ProjectConfig,
    testPath: string,
    usesAllure: boolean,
  ): Promise<FileRecord> {
    if (!usesAllure) return new FileRecord()
    const [{ createJestEnvironment }, { InMemoryWriter }] = await Promise.all([
      import('allure-jest/factory'),
      import('allure-js-commons/sdk/reporter'),
    ])
    const Listener = createJestEnvironment<new (...args: unknown[]) => JestEnvironment>(
      class {
        global = environment.global
      },
    )
    const own = 'handleAllureRuntimeMessage' in environment ? undefined : new Listener({ projectConfig }, { testPath })
    const writer = new InMemoryWriter()
    ;((own ?? environment) as AllureEnvironment).runtime.writer = writer
    return new FileRecord(writer, own)
  }

  follow(event: Circus.Event, state: Circus.State): void {
    this.root = state.rootDescribeBlock
    void this.allure?.handleTestEvent?.(event, state)
    // A retry takes the place of the attempt before it.
    const result = this.writer?.tests.pop()
    // As under Vitest, a test that never began has no result.
    if (result && event.name === 'test_done') this.results.set(event.test, result)
  }

  report(): FileReport {
    const { root, writer } = this
    const tests = (root ? testsIn(root) : []).map((test): TestReport => {
      const allure = this.results.get(test)
      if (allure?.start) allure.stop = allure.start + (test.duration ?? 0)
      const state = test.status !== 'done' ? 'skip' : test.errors.length > 0 ? 'fail' : 'pass'
      const errors = test.errors.map(factsOf)
      return { path: pathOf(test), state, errors, allure, meta: this.metas.get(test), tags: optionsOf(test).tags }
    })
    const suites = [...this.metas].flatMap(([suite, meta]) => {
      if (suite.type === 'test') return []
      const results = testsIn(suite).flatMap((test) => this.results.get(test) ?? [])
      const starts = testsIn(suite).flatMap(({ startedAt }) => startedAt ?? [])
      return [{ meta, children: results.map(({ uuid }) => uuid), testsStart: Math.min(Date.now(), ...starts) }]
    })
    if (!writer) return { tests, suites }
    const attachments = Object.entries(writer.attachments).map(([name, content]) => ({
      name,
      content: content.toString('base64'),
      encoding: 'base64' as const,
    }))
    // A hook that passed and told Allure nothing would only repeat the one that shows its steps on the phone.
    const groups = writer.groups.filter(({ befores, afters }) =>
      [...befores, ...afters].some(
        (hook) => hook.status !== 'passed' || hook.steps.length + hook.attachments.length > 0,
      ),
    )
    const { globals, envInfo, categories } = writer
    return { tests, suites, allure: { groups, attachments, globals, envInfo, categories } }
  }
}

function factsOf(entry: Circus.TestError): NonNullable<TestFacts['errors']>[number] {
  const error = errorOf(entry)
  return { ...plainError(error), ...('matcherResult' in error && { matcherResult: {} }) }
}
