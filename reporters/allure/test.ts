import { randomUUID } from 'node:crypto'
import {
  type StatusDetails,
  Status,
  type StepResult,
  type TestResult,
  type TestResultContainer,
} from 'allure-js-commons'
import type { Writer } from 'allure-js-commons/sdk/reporter'
import { outcomeOfLateProblem, worstOf } from '../../src/trace/explain.ts'
import type { AndroidMeta } from '../../src/trace/meta.ts'
import type { AttemptRecord, Outcome, StepRecord } from '../../src/trace/record.ts'
import { describeUsage, isTrouble, stepsOf } from '../steps.ts'
import { printable } from '../terminal/printable.ts'
import { addFilmstrip } from './filmstrip.ts'
import { attachFile, attachPicture, newStep, parametersOf, renderAttempt, STATUS_OF } from './steps.ts'

const sentences = new WeakSet<StepResult>()

/** An error as it has crossed from a worker. */
interface TestError {
  name?: string
  message: string
  stack?: string
  code?: unknown
  expected?: unknown
  /** The parsed frames, where the runner has put them through the source maps. */
  stacks?: { file: string; line: number; column: number }[]
}

/** What the runner knows of a test, and Allure's adapter for it leaves out. */
export interface TestFacts {
  meta?: AndroidMeta
  tags?: string[]
  /** Why it was skipped. */
  note?: string
  errors?: TestError[]
}

/** Completes the result that allure-vitest or allure-jest made of a test. */
export function renderTest(
  result: TestResult,
  { meta, tags = [], note, errors = [] }: TestFacts,
  writer: Writer,
): void {
  for (const value of tags) result.labels.push({ name: 'tag', value })
  if (result.status === Status.SKIPPED) result.statusDetails = { message: meta?.note ?? note }
  if (meta) {
    renderVerdict(result, meta, errors)
    renderAttempts(result, meta, writer)
    renderFacts(result, meta)
  }
  clean(result)
}

/** Allure shows results with one id as retries of one test, so a namesake that passed would hide one that failed. */
export function setApartFromNamesakes(result: TestResult, timesSeen: Map<string, number>): void {
  const id = result.historyId ?? ''
  const namesakes = timesSeen.get(id) ?? 0
  timesSeen.set(id, namesakes + 1)
  if (namesakes === 0) return
  result.testCaseId = `${result.testCaseId}-${namesakes}`
  result.historyId = `${id}-${namesakes}`
}

/**
 * A suite's `beforeAll` and `afterAll` hooks, which Allure shows on the page of each of its tests.
 * @param testsStart when its first test began
 */
export function renderHooks(
  { attempts }: AndroidMeta,
  children: string[],
  testsStart: number,
  writer: Writer,
): TestResultContainer {
  const group: TestResultContainer = { uuid: randomUUID(), children, befores: [], afters: [] }
  for (const attempt of attempts) {
    const [start = 0, stop] = [attempt.steps[0]?.start, attempt.steps.at(-1)?.stop]
    const isBefore = start < testsStart
    const hook = newStep({
      name: isBefore ? 'beforeAll' : 'afterAll',
      steps: renderAttempt(attempt, writer),
      start,
      stop,
    })
    clean(hook)
    group[isBefore ? 'befores' : 'afters'].push(hook)
  }
  return group
}

/** Allure's adapter goes by the words in the first error of the first try. The record of the last one knows better. */
function renderVerdict(result: TestResult, meta: AndroidMeta, errors: TestError[]): void {
  const attempt = meta.attempts.at(-1)
  const worst = causeOf(attempt)
  // A forgotten `await` or a missing device breaks a test without any step being the cause.
  const cause = worst?.outcome === meta.outcome ? worst : undefined
  const setReason = (value: string | undefined): void => {
    if (value) result.labels.push({ name: 'reason', value })
  }
  if (result.status === Status.SKIPPED) return setReason(cause?.problem?.reason)
  if (result.status === Status.PASSED) return

  const isOurs = (error: TestError): boolean => String(error.code).startsWith('ANDROID_')
  const ownError = errors.findLast((error) => !isOurs(error))
  // An unchecked step lets the test go on, so it is the cause only when nothing else went wrong.
  if (meta.outcome === 'passed' || (meta.outcome === 'unchecked' && ownError)) {
    const error = ownError ?? errors.at(-1)
    result.status = error && isFailedExpectation(error) ? Status.FAILED : Status.BROKEN
    result.statusDetails = { ...result.statusDetails, ...detailsOf(error) }
    return
  }
  const problem = attempt?.crash ?? cause?.problem
  const telling = attempt?.crash?.message ?? cause?.sentence
  const error =
    problem?.reason === 'stopped' ? ownError : errors.findLast(({ message }) => telling && message.includes(telling))
  result.status = meta.outcome === 'failed' ? Status.FAILED : Status.BROKEN
  result.statusDetails = detailsOf(error ?? errors.at(-1))
  setReason(problem?.reason)
}

function causeOf(attempt: AttemptRecord | undefined): StepRecord | undefined {
  const troubles = stepsOf(attempt).filter(isTrouble)
  const worst = worstOf(troubles.map(({ outcome }) => outcome))
  return troubles.find(({ outcome }) => outcome === worst)
}

function isFailedExpectation(error: TestError): boolean {
  const hasValue = (value: unknown): boolean => value !== undefined && value !== 'undefined'
  return (
    /Assertion/.test(error.name ?? '') ||
    error.code === 'ANDROID_FAILED' ||
    'matcherResult' in error ||
    hasValue(error.expected)
  )
}

function detailsOf(error: TestError | undefined): StatusDetails {
  if (!error) return {}
  const frames = error.stacks?.map(({ file, line, column }) => `at ${file}:${line}:${column}`).join('\n')
  return { message: error.message, trace: frames || error.stack }
}

function renderAttempts(result: TestResult, { attempts }: AndroidMeta, writer: Writer): void {
  const last = attempts.at(-1)
  if (!last) return
  for (const step of renderAttempt(last, writer)) insertByTime(result.steps, step)
  for (const attachment of last.attachments) attachFile(result, attachment, writer)
  attachPicture(result, 'Screen at the end', last.picture, writer)
  const isRed = result.status === Status.FAILED || result.status === Status.BROKEN
  addFilmstrip(result, last, isRed ? (last.picture ?? causeOf(last)?.picture) : undefined)

  const earlier = attempts.slice(0, -1).map((attempt, index) => {
    const outcome: Outcome = attempt.crash
      ? outcomeOfLateProblem(attempt.crash)
      : (causeOf(attempt)?.outcome ?? 'failed')
    const group = newStep({
      name: `Attempt ${index + 1} of ${attempts.length}: ${outcome}`,
      status: STATUS_OF[outcome],
      steps: renderAttempt(attempt, writer),
      start: attempt.steps[0]?.start,
      stop: attempt.steps.at(-1)?.stop,
    })
    for (const attachment of attempt.attachments) attachFile(group, attachment, writer)
    return group
  })
  result.steps.unshift(...earlier)
}

/** Puts a sentence among the steps that the test made with Allure's own `step()`, inside the one that was open. */
function insertByTime(siblings: StepResult[], step: StepResult): void {
  const { start = Number.POSITIVE_INFINITY, stop = start } = step
  const isOwn = (other: StepResult): boolean => !sentences.has(other)
  const parent = siblings.find((other) => isOwn(other) && (other.start ?? 0) <= start && stop <= (other.stop ?? 0))
  if (parent?.steps) return insertByTime(parent.steps, step)
  const next = siblings.findIndex((other) => isOwn(other) && (other.start ?? 0) >= stop)
  siblings.splice(next < 0 ? siblings.length : next, 0, step)
  sentences.add(step)
}

function renderFacts(result: TestResult, meta: AndroidMeta): void {
  const last = meta.attempts.at(-1)
  const { serial, model, androidVersion, screenSize } = last?.device ?? {}
  const device = [model, androidVersion && `Android ${androidVersion}`].filter(Boolean).join(', ')
  const facts = parametersOf({ device, serial, screen: screenSize, model: describeUsage(meta.attempts) })
  // Excluded, or a run on another device would be another test in the history.
  result.parameters.push(...facts.map((fact) => ({ ...fact, excluded: true })))

  const tags = { flaky: meta.flaky, healed: meta.healed, repaired: stepsOf(last).some((step) => step.repaired) }
  for (const [value, applies] of Object.entries(tags)) if (applies) result.labels.push({ name: 'tag', value })
  if (meta.flaky) Object.assign(result.statusDetails, { flaky: true })
}

/** Allure turns colour codes into markup, and a test's own steps and errors may hold a secret. */
export function clean(item: StepResult): void {
  const { statusDetails: details, parameters = [], steps = [] } = item as Partial<StepResult>
  item.name &&= printable(item.name)
  for (const field of ['message', 'trace', 'expected', 'actual'] as const) {
    if (details?.[field]) details[field] = printable(details[field])
  }
  for (const parameter of parameters) parameter.value = printable(String(parameter.value))
  steps.forEach(clean)
}
