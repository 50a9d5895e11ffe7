import type { VerifyOptions } from '../calls.ts'
import { type Context, note } from '../context.ts'
import { type Halt, haltFor } from '../halt.ts'
import type { TaskRun } from '../task/task-run.ts'
import { reopenTask } from '../task/task.ts'
import { type Claim, judge, type Judged } from './claim.ts'

/** Judges the claim of a `verify`, an `assert` or a `sees`, and writes the verdict into the step's record. */
export async function runCheck(
  context: Context,
  sentence: string,
  options: VerifyOptions,
  task?: TaskRun,
): Promise<void> {
  const { record, settings } = context
  // A branch asks how things stand; it does not wait for them to become true.
  const timeout = options.timeout ?? (record.kind === 'sees' ? settings.timeouts.dwell : settings.timeouts.check)
  if (record.kind === 'sees') await context.perception.loaded(settings.timeouts.check)
  const claim: Claim = {
    sentence,
    timeout,
    task,
    slot: await context.recordings.open('check', sentence, context.values),
  }

  let judged = await judge(context, claim)
  if (record.kind === 'verify' && options.repair !== false && task) judged = await repair(context, claim, task, judged)
  // What did not meet its acceptance criterion is not worth replaying.
  if (record.kind === 'verify' && judged.verdict !== 'passed') task?.slot.unlearn()
  if (record.kind === 'sees' && judged.verdict === 'failed' && judged.source === 'live') {
    record.needsModel = 'Only a true claim can be recorded. A literal check branches with no model.'
  }

  if (judged.verdict === 'passed') {
    const { perception } = context
    perception.lastPassedOn = judged.observation
    // A literal check says all that it means, and a branch claims nothing.
    if (judged.source !== 'literal' && record.kind !== 'sees')
      perception.standing.push({
        sentence: record.sentence,
        observation: judged.observation,
        predicates: judged.lasting ?? [],
        cues: judged.cues ?? [],
      })
  }
  record.source = judged.source
  record.evidence = judged.evidence
  record.picture = context.pictureStore.add(await judged.observation.shot(), { boxes: judged.boxes })
  record.problem = judged.problem
  record.outcome = judged.verdict
}

async function repair(context: Context, claim: Claim, task: TaskRun, first: Judged): Promise<Judged> {
  let judged = first
  const clock = AbortSignal.timeout(task.timeLimit)
  const signal = AbortSignal.any([context.signal, clock])
  const repairing = { ...context, values: task.values, signal, asker: context.asker.withSignal(signal) }
  for (let attempt = 1; judged.verdict === 'failed' && attempt <= task.level.repairs; attempt += 1) {
    if (!mayRepair(context, task, judged)) break
    const finding = `Afterwards this had to be true, and is not: ${context.record.sentence}. Seen: ${judged.evidence}`
    note(context, 'repair', `Repair ${attempt} of ${task.level.repairs}: the task is reopened`, finding)
    try {
      await reopenTask(repairing, task, finding)
      const again = await judge(context, claim)
      // Only a pass clears the failure.
      if (again.verdict === 'inconclusive') break
      judged = again
    } catch (error) {
      if (clock.aborted && !context.signal.aborted) {
        note(context, 'incident', `The repair was stopped at the task's time limit of ${task.timeLimit} ms`)
        break
      }
      const halt = haltFor(error, false)
      if (!halt || isBeyondRepair(halt)) throw error
      note(context, 'incident', 'The repair did not work', halt.message)
      break
    }
  }
  if (judged !== first && judged.verdict === 'passed') context.record.repaired = true
  return judged
}

function isBeyondRepair({ problem }: Halt): boolean {
  return problem.reason === 'app-crashed' || problem.reason === 'stopped'
}

/** A replayed task that fails a check in code did what it always did: the app has changed, and nothing works around that. */
function mayRepair({ asker, settings }: Context, task: TaskRun, { source }: Judged): boolean {
  if (task.source === 'literal' || !asker.has('operator')) return false
  return task.source !== 'replayed' || (settings.heal && (source === 'live' || source === 'healed'))
}
