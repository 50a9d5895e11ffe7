import type { Agent } from '../agent/agent.ts'
import { IS_CI } from '../core/ci.ts'
import { UsageError } from '../core/errors.ts'
import { CommandLog } from '../trace/command-log.ts'
import type { AttemptRecord, StepRecord } from '../trace/record.ts'
import { asError, pointAt, type Site } from './errors.ts'
import { Issues } from './issues.ts'

/** One call of a spec. */
export interface Call {
  /** Much as it was written, such as `assert('the total is $5')`. */
  code: string
  site: Site
  isAwaited: boolean
  soft?: boolean
}

/** How the spec's own code ended. */
export type Ending = 'pass' | 'fail' | 'skip'

export interface SessionOptions {
  openAgent(): Promise<Agent>
  /** Whether the app is reset when the session opens. */
  resetsApp: boolean
  /** Runs before each step. Says whether someone has touched the phone meanwhile. */
  beforeStep(index: number, code: string): Promise<boolean>
  afterStep(index: number, code: string, record: StepRecord): void
  /** Waits until the user lets the test go on. */
  pause(place: string | undefined, signal: AbortSignal): Promise<void>
  /** Whether the runner has given up on the spec's code, which may still be running. */
  hasTimedOut(): boolean
}

const PAUSE_TIMED_OUT =
  'mobile.pause() could not lift the time limit here. Call it from the test itself, or raise the limit that ran out.'

/** The phone's use by one attempt of a test, or by one `beforeAll` or `afterAll` hook. */
export class Session {
  readonly start = Date.now()
  readonly issues = new Issues()
  readonly commands = new CommandLog()
  /** Lifts the time limit of the test's or hook's function that is running. The runner's adapter sets it for each. */
  liftTimeLimit: (() => void) | undefined
  private readonly calls: Call[] = []
  private readonly blamed = new Set<Call>()
  private running: { call: Call; settled: Promise<unknown> } | undefined
  private opening: Promise<Agent> | undefined
  private agent: Agent | undefined
  private ending: Promise<AttemptRecord | undefined> | undefined
  private reportsStoppedStep = false
  private readonly ended = new AbortController()
  private steps = 0

  constructor(private readonly options: SessionOptions) {}

  get isOver(): boolean {
    return this.ending !== undefined || this.options.hasTimedOut()
  }

  /** A failure is among the issues, as well as thrown. */
  open(): Promise<Agent> {
    if (this.ending) return Promise.reject(refusal('This call'))
    this.opening ??= this.openAndReset()
    return this.opening
  }

  noteOutsideCommand(command: { isRead: boolean }): void {
    this.agent?.noteOutsideCommand(command)
  }

  /** Runs one step. `conclude` turns its record into what the spec gets, or adds to the error that it gets. */
  perform<Done extends { step: StepRecord }, Result>(
    call: Call,
    work: (agent: Agent) => Promise<Done>,
    conclude: (done: Done, error: Error | undefined) => Result,
  ): Promise<Result> {
    return this.inTurn(call, () => this.runStep(call, work, conclude))
  }

  pause(call: Call, place: string | undefined): Promise<void> {
    return this.inTurn(call, async () => {
      try {
        if (IS_CI) throw new UsageError('mobile.pause() waits for a person, and this is CI. Remove the call.')
        this.liftTimeLimit?.()
        const agent = await this.open()
        await this.options.pause(place, this.ended.signal)
        agent.noteOutsideCommand()
      } catch (error) {
        if (this.reportsStoppedStep)
          throw this.issues.add('broken', pointAt(call.site, new UsageError(PAUSE_TIMED_OUT)))
        if (this.isOver) throw pointAt(call.site, refusal(call.code))
        throw this.issues.add('broken', pointAt(call.site, asError(error)))
      }
    })
  }

  private async inTurn<Result>(call: Call, run: () => Promise<Result>): Promise<Result> {
    if (this.isOver) throw pointAt(call.site, refusal(call.code))
    if (this.running) throw this.blame(this.running.call, call)
    this.calls.push(call)
    const settled = run()
    this.running = { call, settled }
    try {
      return await settled
    } finally {
      this.running = undefined
    }
  }

  /** Stops a step that is still running, after which nothing of this session touches the phone. */
  end(state: Ending): Promise<AttemptRecord | undefined> {
    this.ending ??= this.finish(state)
    this.ended.abort()
    return this.ending
  }

  private async openAndReset(): Promise<Agent> {
    let failure: StepRecord | undefined
    try {
      this.agent = await this.options.openAgent()
      if (this.options.resetsApp) failure = await this.agent.resetApp()
    } catch (error) {
      throw this.issues.add('broken', pointAt('', asError(error)))
    }
    const error = failure && this.issues.takeStep(failure, '')
    if (error) throw error
    return this.agent
  }

  private async runStep<Done extends { step: StepRecord }, Result>(
    call: Call,
    work: (agent: Agent) => Promise<Done>,
    conclude: (done: Done, error: Error | undefined) => Result,
  ): Promise<Result> {
    const agent = await this.open()
    let done: Done
    try {
      const index = this.steps++
      if (await this.options.beforeStep(index, call.code)) agent.noteOutsideCommand()
      if (this.isOver) throw refusal(call.code)
      done = await work(agent)
      this.options.afterStep(index, call.code, done.step)
    } catch (thrown) {
      const error = pointAt(call.site, asError(thrown))
      throw this.isOver ? error : this.issues.add('broken', error)
    }
    // Where a test hung is worth telling; that a step was cut short by a missing await or Ctrl-C is not.
    const wasStopped = this.ending !== undefined && done.step.problem?.reason === 'stopped'
    if (wasStopped && !this.reportsStoppedStep) throw pointAt(call.site, refusal(call.code))
    const error = this.issues.takeStep(done.step, call.site, { soft: call.soft })
    const result = conclude(done, error)
    if (error) throw error
    return result
  }

  private async finish(state: Ending): Promise<AttemptRecord | undefined> {
    const { running, issues } = this
    this.reportsStoppedStep = this.options.hasTimedOut()
    for (const call of this.calls) {
      const outlivesTest = call === running?.call && state === 'pass'
      if ((!call.isAwaited || outlivesTest) && !this.blamed.has(call)) this.blame(call)
    }
    await this.opening?.catch(() => {})
    let record: AttemptRecord | undefined
    try {
      record = await this.agent?.finish({ passed: state === 'pass' && issues.all.length === 0 })
    } catch (error) {
      issues.add('broken', asError(error))
    }
    await running?.settled.catch(() => {})
    if (record?.crash) issues.takeLateProblem(record.crash, this.calls.at(-1)?.site ?? '')
    // A runner holds on to each test until its file ends, and through it to this session. An agent holds screenshots.
    this.agent = undefined
    this.opening = undefined
    return record && { ...record, commands: this.commands.records() }
  }

  private blame(call: Call, overlapping?: Call): Error {
    this.blamed.add(call)
    return this.issues.add('broken', pointAt(call.site, new UsageError(describeMissingAwait(call, overlapping))))
  }
}

export function refusal(what: string): UsageError {
  return new UsageError(
    `${what} may not use the phone: its test has timed out or ended. If it did not time out, an await is missing.`,
  )
}

function describeMissingAwait({ code, isAwaited }: Call, overlapping: Call | undefined): string {
  if (!isAwaited) return `${code} was not awaited. Write:\n\n  await ${code}\n`
  const moment = overlapping ? `${overlapping.code} was called` : 'its test ended'
  return (
    `${code} was still running when ${moment}. Steps run one at a time: await each in turn, ` +
    'and await the function that makes this call.'
  )
}
