import type { Context } from './context.ts'
import { ModelDecider } from './task/model-decider.ts'
import type { TaskRun } from './task/task-run.ts'
import { makeMoves, submit } from './task/turn.ts'

/** Look, act, and again, with no plan and no notes. It does not grade itself: the Checker reviews its work. */
export async function runFlash(context: Context, run: TaskRun, { isOpening = false } = {}): Promise<void> {
  const decider = new ModelDecider(context, run, isOpening)
  let reviews = 0
  for (;;) {
    context.signal.throwIfAborted()
    run.readGuidance(context)
    const { moves, isLast } = await decider.decide(await decider.perceive())
    const { isDone } = await makeMoves(context, run, decider, moves)
    if (!isDone || !isLast || context.guidance.unread.length > 0) continue
    if (!(await submit(context, run, decider, reviews))) return
    reviews += 1
  }
}
