import type { VerifyOptions } from '../calls.ts'
import { type Context, note } from '../context.ts'
import { type Halt, haltFor } from '../halt.ts'
import type { TaskRun } from './task-run.ts'
import { reopenTask } from './task.ts'
import { type Claim, judge, type Judged, openClaim, writeVerdict } from '../assertions/check.ts'

/** Runs a `verify`, an `assert` or a `sees`. A failed `verify` gives the task before it back to the Operator. */
export async function checkAndRepair(
  context: Context,
  sentence: string,
  options: VerifyOptions,
  task?: TaskRun,
): Promise<void> {
  const claim = await openClaim(context, sentence, options, task)
  let judged = await judge(context, claim)
  if (context.record.kind === 'verify' && task) {
    if (options.repair !== false) judged = await repair(context, claim, task, judged)
    // What did not meet its acceptance criterion is not worth replaying.
    if (judged.verdict !== 'passed') task.slot.unlearn()
  }
  await writeVerdict(context, judged)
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
