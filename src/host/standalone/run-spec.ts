import { randomUUID } from 'node:crypto'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, dirname, join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { x } from 'tinyexec'
import { LONGEST_TIMER } from '../../core/deadline.ts'
import { UsageError } from '../../core/errors.ts'
import { escapeRegExp } from '../../core/params.ts'
import type { Runner } from '../../core/runner.ts'
import { redact } from '../../core/secrets.ts'
import type { TestRun } from '../../trace/test-run.ts'
import { createWorkDir } from '../artifacts.ts'
import { startBroker } from '../broker.ts'
import { type Lease, SUPERVISOR } from '../host.ts'
import type { SupervisorCalls } from '../supervisor.ts'

const OUTPUT_KEPT = 100_000

export interface SpecRunOptions {
  root: string
  /** An absolute path. */
  file: string
  /** Its suites' names and its own, joined with ` > `. @default all in the file */
  test?: string
  /** The runner's config, whose name says which runner it is. @default Vitest, with the config that it finds */
  configFile?: string
  lease: Lease
  signal: AbortSignal
  env?: Record<string, string>
  /** Records this step of `test` again, counted from 0, and leaves the others' recordings as they are. */
  recordAgain?: number
  /** Lets a person step through the spec, so no test times out. Each says whether the phone was touched meanwhile. */
  debugger?: {
    beforeStep(step: { test: string; index: number }): Promise<boolean>
    pause: SupervisorCalls['pause']
  }
  /** Told after each change, with the result so far. */
  onChange?: (soFar: SpecResult) => void
}

export interface SpecResult {
  /** The runner was content, and some test ran, and each that ran passed. */
  passed: boolean
  tests: TestRun[]
  /** What the runner printed. */
  output: string
}

/** The JSON report, which both runners write alike. */
interface Report {
  testResults: {
    assertionResults: { ancestorTitles: string[]; title: string; status: string; failureMessages?: string[] | null }[]
  }[]
}

export function runnerOf(configFile: string | undefined): Runner {
  return configFile && basename(configFile).startsWith('jest') ? 'jest' : 'vitest'
}

/** Runs a spec with the project's own Vitest or Jest, on a phone that is lent to it. The verdict is that runner's. */
export async function runSpec(options: SpecRunOptions): Promise<SpecResult> {
  const { root, signal, env, onChange } = options
  const result: SpecResult = { passed: false, tests: [], output: '' }
  const reportFile = join(createWorkDir(root), `report-${randomUUID()}.json`)
  const args = commandOf(options, reportFile)
  const broker = await startBroker(supervise(options, result))
  try {
    signal.throwIfAborted()
    const runner = x(process.execPath, args, {
      nodeOptions: { cwd: root, env: { ...env, NO_COLOR: '1', [SUPERVISOR]: JSON.stringify(broker.address) } },
    })
    // The runner ends its step and its workers first, so it is waited for.
    const stop = (): void => void runner.kill('SIGINT')
    signal.addEventListener('abort', stop)
    for await (const line of runner) {
      result.output = `${result.output}${redact(stripVTControlCharacters(line))}\n`.slice(-OUTPUT_KEPT)
      onChange?.(result)
    }
    signal.removeEventListener('abort', stop)
    if (existsSync(reportFile)) takeReport(JSON.parse(readFileSync(reportFile, 'utf8')) as Report, result, options.test)
    for (const test of result.tests) if (test.status === 'running') test.status = 'skipped'
    result.passed =
      runner.exitCode === 0 && result.tests.length > 0 && result.tests.every(({ status }) => status === 'passed')
    return result
  } finally {
    broker.stop()
    rmSync(reportFile, { force: true })
  }
}

function commandOf(
  { root, file, test, configFile, debugger: isDebugged }: SpecRunOptions,
  reportFile: string,
): string[] {
  const runner = runnerOf(configFile)
  const name = test?.split(' > ').map(escapeRegExp).join('(?: > | )')
  const shared = [
    ...(configFile ? [`--config=${configFile}`] : []),
    ...(name ? [`--testNamePattern=^${name}$`] : []),
    // Jest has no way to say "never", and has one limit for tests and hooks.
    ...(isDebugged ? [`--testTimeout=${LONGEST_TIMER}`] : []),
    ...(isDebugged && runner === 'vitest' ? [`--hookTimeout=${LONGEST_TIMER}`] : []),
  ]
  const own =
    runner === 'jest'
      ? ['--json', `--outputFile=${reportFile}`, '--runTestsByPath', file]
      : ['run', '--reporter=default', '--reporter=json', `--outputFile.json=${reportFile}`, file]
  return [binOf(runner, root), ...own, ...shared]
}

function binOf(runner: Runner, root: string): string {
  let manifest: string
  try {
    manifest = createRequire(join(root, 'package.json')).resolve(`${runner}/package.json`)
  } catch (cause) {
    throw new UsageError(`Specs run with ${runner}, which this project lacks. Run \`npm install -D ${runner}\`.`, {
      cause,
    })
  }
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8')) as { bin: string | Record<string, string> }
  return join(dirname(manifest), typeof bin === 'string' ? bin : (bin[runner] ?? ''))
}

function supervise(options: SpecRunOptions, result: SpecResult): (closed: AbortSignal) => SupervisorCalls {
  const { lease, recordAgain, debugger: person, onChange } = options
  let free = Promise.resolve()
  return (closed) => {
    // Several projects may run one file at once, and there is one phone.
    const earlier = free
    const gone = new Promise<void>((resolve) => closed.addEventListener('abort', () => resolve()))
    free = earlier.then(() => gone)
    return {
      lend: () => earlier.then(() => lease),
      async beforeStep({ test, index, code }) {
        testIn(result, test).steps.splice(index, Number.POSITIVE_INFINITY, { sentence: code })
        onChange?.(result)
        const wasTouched = (await person?.beforeStep({ test, index })) ?? false
        const isTheOne = test === options.test && index === recordAgain
        return { wasTouched, recording: recordAgain === undefined ? undefined : isTheOne ? 'afresh' : 'kept' }
      },
      afterStep({ test, index }, record) {
        testIn(result, test).steps[index] = { sentence: record.sentence, record }
        onChange?.(result)
      },
      afterAttempt(test, outcome) {
        testIn(result, test).status = outcome === 'passed' ? outcome : outcome === 'unchecked' ? 'skipped' : 'failed'
        onChange?.(result)
      },
      async pause(test, signal) {
        if (!person) throw new UsageError('mobile.pause() waits for a person. Remove it, or run this spec from Studio.')
        await person.pause(test, signal)
      },
    }
  }
}

function testIn({ tests }: SpecResult, name: string): TestRun {
  const known = tests.find((test) => test.name === name)
  if (known) return known
  const test: TestRun = { name, status: 'running', errors: [], steps: [] }
  tests.push(test)
  return test
}

function takeReport({ testResults }: Report, result: SpecResult, only: string | undefined): void {
  for (const { ancestorTitles, title, status, failureMessages } of testResults.flatMap(
    (file) => file.assertionResults,
  )) {
    const name = [...ancestorTitles, title].join(' > ')
    const hasRun = status === 'passed' || status === 'failed'
    // A test that the spec itself leaves out has no say. One that began and was skipped has.
    if (!hasRun && name !== only && !result.tests.some((test) => test.name === name)) continue
    const errors = (failureMessages ?? []).map((message) => redact(stripVTControlCharacters(message)))
    Object.assign(testIn(result, name), { status: hasRun ? status : 'skipped', errors })
  }
}
