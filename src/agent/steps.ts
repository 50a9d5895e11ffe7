import { fillText, type Values } from '../core/params.ts'
import type { StepRecord } from '../trace/record.ts'
import { maskForModel, unmask } from '../core/secrets.ts'
import type { Params } from './calls.ts'
import { type Context, newRecord } from './context.ts'
import { Halt, haltFor } from './halt.ts'

const ANSWER_LENGTH = 600

/** What all the steps of one attempt share. */
export type Attempt = Omit<Context, 'values' | 'record'>

export type Work = (context: Context) => Promise<void>

interface StepSetup {
  record: StepRecord
  values: Values
  /** In ms. A check has its own waits, and its model calls their own time-outs. */
  timeLimit?: number
}

export function valuesOf(params: Params = {}): Values {
  return Object.fromEntries(Object.entries(params).map(([name, value]) => [name, unmask(String(value))]))
}

export function recordFor(kind: StepRecord['kind'], sentence: string, values: Values): StepRecord {
  // Claims that differ must read differently, as a failed `verify` is cleared by a pass of the same sentence.
  return newRecord(kind, maskForModel(fillText(sentence, values)))
}

/** Runs one step's work within its limits. The work sets the outcome when it succeeds; any `Halt` or fault sets it here. */
export async function runStep(attempt: Attempt, { record, values, timeLimit }: StepSetup, work: Work): Promise<void> {
  const clock = new AbortController()
  const timer = timeLimit === undefined ? undefined : setTimeout(() => clock.abort(outOfTime(timeLimit)), timeLimit)
  const signal = AbortSignal.any([attempt.signal, clock.signal])
  const asker = attempt.asker.forStep(signal, attempt.settings.budget.modelCalls, (answered) => {
    const call = { ...answered, answer: attempt.masking.write(answered.answer).slice(0, ANSWER_LENGTH) }
    record.calls = [...(record.calls ?? []), call]
    attempt.emit({ kind: 'modelCall', title: call.purpose, call })
  })
  const context: Context = { ...attempt, asker, signal, values, record }
  const callsBefore = asker.usage.modelCalls
  context.emit({ kind: 'stepStart', title: record.sentence })
  try {
    await work(context)
  } catch (error) {
    const halt = haltFor(signal.aborted ? signal.reason : error, record.kind !== 'task' && record.kind !== 'launch')
    if (!halt) throw error
    record.outcome = halt.outcome
    record.problem = halt.problem
  } finally {
    clearTimeout(timer)
    record.modelCalls += asker.usage.modelCalls - callsBefore
    record.stop = Date.now()
  }
  if (record.outcome !== 'passed') await explainFailure(context)
  attempt.masking.writeStep(record)
  context.emit({ kind: 'stepEnd', title: record.sentence })
}

function outOfTime(ms: number): Halt {
  const message = `The task was not done within ${ms} ms.`
  const hint = 'Split the task, or raise its timeout or budget.time.'
  return new Halt('broken', { reason: 'out-of-budget', message, hint })
}

/** A crash is the real cause of whatever else went wrong. A failed read of logcat or the screen must not hide the problem that is already known. */
async function explainFailure({ record, app, perception, validator, pictureStore }: Context): Promise<void> {
  const hint = validator.lastAction?.hint
  if (hint && record.problem && record.outcome === 'failed') {
    record.problem = { ...record.problem, hint: [hint, record.problem.hint].filter(Boolean).join('\n') }
  }
  const crash = await app.crash().catch(() => undefined)
  if (crash) {
    record.outcome = 'failed'
    record.problem = crash
  }
  if (record.picture || record.problem?.reason === 'stopped') return
  record.picture = pictureStore.add(await perception.lastShot())
}
