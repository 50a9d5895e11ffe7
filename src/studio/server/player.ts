import { messageOf, UsageError } from '../../core/errors.ts'
import { type AgentEvent, progressLine } from '../../core/events.ts'
import { redact } from '../../core/secrets.ts'
import type { PutBack } from '../../host/attempt.ts'
import { TracedAttempt } from '../../host/standalone/traced-attempt.ts'
import { conclude, type Trace, type Traces } from '../../host/standalone/traces.ts'
import { parseCheck, parseTask } from '../../literal/parse.ts'
import { outcomeOf } from '../../trace/explain.ts'
import type { StepRecord } from '../../trace/record.ts'
import type { TryView } from '../protocol.ts'
import type { Phone, PhoneTurn } from './phone.ts'
import type { ListedStep, StepList } from './step-list.ts'
import type { PhoneSource } from './supply.ts'

const FROM = 'Studio'
/** Deeper than any test's hooks, so that what a paused test has changed on the phone stays. */
const UNDER_A_TEST = 1000

interface Open {
  attempt: TracedAttempt
  trace: Trace
  stopper: AbortController
  /** The turn that uses it now. */
  turn: PhoneTurn
}

interface Try {
  step: ListedStep
  isRunning: boolean
  plan?: string
  record(): StepRecord | undefined
}

function titleOf(steps: StepRecord[]): string {
  const tried = steps.filter(({ kind }) => kind !== 'launch')
  return `${tried[0]?.sentence ?? ''}${tried.length > 1 ? `, and ${tried.length - 1} more` : ''}`
}

interface Setup {
  supply: PhoneSource
  traces: Traces
  list: StepList
  /** The phone is a paused test's. */
  isPause: boolean
  onChange: () => void
  onTrace: () => void
}

/**
 * Runs steps on a phone. Sentences that are tried one after another share an attempt, as the lines of a test do: so a
 * check knows the task before it, and no try waits for the end-of-test look for a late crash.
 */
export class Player {
  private readonly open = new Map<Phone, Open>()
  /** Undoes what the attempts have changed on each phone, such as its rotation. A red try alone must not do that. */
  private readonly changes = new Map<Phone, PutBack[]>()
  private readonly last = new Map<Phone, Try>()

  constructor(private readonly setup: Setup) {}

  view(phone: Phone): TryView | undefined {
    const last = this.last.get(phone)
    if (!last) return undefined
    const { step, isRunning, plan } = last
    const record = last.record()
    // A record gets its plan only at the end.
    return {
      kind: step.kind,
      sentence: redact(step.sentence),
      isRunning,
      record: record && { ...record, plan: record.plan ?? plan },
    }
  }

  /** Runs one step on the screen as it is. Says whether it passed. */
  try(phone: Phone, step: ListedStep, onPass?: () => void): Promise<boolean> {
    return phone.run({ title: step.sentence, from: FROM, isByHand: true }, async (turn) => {
      const open = this.open.get(phone) ?? (await this.begin(phone, turn, 'A sentence'))
      try {
        const passed = await phone.mirror.around(() => this.perform(phone, Object.assign(open, { turn }), step), {
          isTask: step.kind === 'task',
        })
        open.trace.goal = titleOf(open.trace.steps)
        if (passed) onPass?.()
        // A crash would fail every later step of the attempt too.
        else await this.end(phone)
        return passed
      } catch (error) {
        if (!(error instanceof UsageError)) await this.end(phone, error)
        throw error
      } finally {
        this.save(open.trace)
      }
    })
  }

  /** Starts the app afresh and runs the steps, as their spec would. Resolves once they have their recordings. */
  play(phone: Phone, steps: ListedStep[], title: string): Promise<Trace> {
    const { list } = this.setup
    return phone.run({ title, from: FROM, isByHand: true }, async (turn) => {
      await this.leave(phone)
      const open = await this.begin(phone, turn, title)
      for (const step of steps) step.record = undefined
      list.isRunning = true
      try {
        let isGreen = await this.reset(open)
        for (const step of steps) isGreen &&= await this.perform(phone, open, step)
        await this.end(phone)
      } catch (error) {
        await this.end(phone, error)
      } finally {
        list.isRunning = false
      }
      return open.trace
    })
  }

  /** @param keepsRunning only bring it to the front */
  startApp(phone: Phone, { keepsRunning = false } = {}): Promise<void> {
    return phone.run({ title: 'Start the app', from: FROM, isByHand: true }, async (turn) => {
      await this.leave(phone)
      const open = await this.begin(phone, turn, 'Start the app', keepsRunning ? 'none' : 'relaunch')
      const isUp = await (keepsRunning ? open.attempt.reset().then((failed) => !failed) : this.reset(open)).catch(
        async (error: unknown) => {
          await this.end(phone, error)
          throw error
        },
      )
      if (isUp) return this.save(open.trace)
      await this.end(phone)
      throw new UsageError(open.trace.steps.at(-1)?.problem?.message ?? 'The app did not start.')
    })
  }

  private async reset({ attempt, turn }: Open): Promise<boolean> {
    turn.report('Starting the app')
    return (await attempt.reset({ clearsData: this.setup.list.clearsData })) === undefined
  }

  private async perform(phone: Phone, { attempt, turn, stopper }: Open, step: ListedStep): Promise<boolean> {
    const { list, onChange } = this.setup
    turn.signal.throwIfAborted()
    list.hidePasswords(step, phone.mirror.screen)
    const params = list.values.paramsFor(step.sentence)
    const place = attempt.agent.steps.length
    const last = { step, isRunning: true, record: () => attempt.agent.steps[place] }
    const stop = (): void => stopper.abort()
    const isFree = step.kind === 'task' ? !parseTask(step.sentence) : !parseCheck(step.sentence)
    turn.instruct = isFree && step.kind !== 'assert' ? (text) => attempt.agent.instruct(text) : undefined
    turn.signal.addEventListener('abort', stop)
    this.last.set(phone, last)
    step.isRunning = true
    onChange()
    try {
      step.record = await attempt.perform(step, { params })
      return outcomeOf(step.record) === 'passed'
    } finally {
      turn.signal.removeEventListener('abort', stop)
      step.isRunning = last.isRunning = false
      // The step may have come to a password field on its way.
      list.hidePasswords(step)
      onChange()
    }
  }

  private follow(phone: Phone, event: AgentEvent): void {
    const line = progressLine(event)
    if (line) this.open.get(phone)?.turn.report(line)
    const last = this.last.get(phone)
    // A literal sentence is its own plan.
    if (event.kind === 'plan' && last?.isRunning && !parseTask(last.step.sentence)) last.plan = event.title
    this.setup.onChange()
  }

  private async begin(phone: Phone, turn: PhoneTurn, title: string, reset?: 'none' | 'relaunch'): Promise<Open> {
    const { supply, traces, list } = this.setup
    const host = supply.host()
    const { app } = host.settings
    // Only the user's own say-so, `clearsData`, clears data here.
    const settings = {
      ...host.settings,
      app: { ...app, reset: reset ?? (app.reset === 'none' ? 'none' : 'relaunch') },
    } as const
    const trace = traces.create(title, FROM)
    const stopper = new AbortController()
    const changes = this.changes.get(phone) ?? []
    this.changes.set(phone, changes)
    const depth = changes.length + (phone.isPaused || this.setup.isPause ? UNDER_A_TEST : 0)
    const attempt = await TracedAttempt.open({
      host: { ...host, settings },
      lease: turn.lease,
      traces,
      trace,
      recordedSteps: list.steps,
      signal: stopper.signal,
      scope: {
        depth,
        keepChanges: (putBack) => changes.push(putBack),
        through: (device) => phone.mirror.sharedWith(device),
      },
      onEvent: (event) => this.follow(phone, event),
    }).catch((error: unknown) => {
      traces.remove(trace.id)
      throw error
    })
    const open = { attempt, trace, stopper, turn }
    this.open.set(phone, open)
    phone.endAttempt = () => this.leave(phone)
    return open
  }

  /** Ends the attempt, and puts the phone back. What fails here is noted on the phone, where the next attempt finds it. */
  private async leave(phone: Phone): Promise<void> {
    await this.end(phone)
    for (const putBack of this.changes.get(phone)?.splice(0).reverse() ?? []) {
      if (phone.lease) await putBack(phone.lease.session).catch(() => {})
    }
  }

  /** Never rejects: the trace says how it went. */
  private async end(phone: Phone, thrown?: unknown): Promise<void> {
    const open = this.open.get(phone)
    if (!open) return
    this.open.delete(phone)
    const { attempt, trace, stopper, turn } = open
    const isStopped = stopper.signal.aborted || (thrown !== undefined && turn.signal.aborted)
    const isGreen = thrown === undefined && trace.steps.every((step) => outcomeOf(step) === 'passed')
    const fault = await attempt.finish(isGreen).then(
      () => thrown,
      (error: unknown) => thrown ?? error,
    )
    conclude(trace, { error: fault === undefined ? undefined : redact(messageOf(fault)), isStopped })
    if (trace.steps.length === 0) this.setup.traces.remove(trace.id)
    else this.save(trace)
  }

  private save(trace: Trace): void {
    if (trace.steps.length === 0) return
    try {
      this.setup.traces.save(trace)
    } catch (error) {
      console.error(`The trace could not be saved: ${messageOf(error)}`)
    }
    this.setup.onTrace()
  }
}
