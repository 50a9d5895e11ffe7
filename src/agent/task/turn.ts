import { type Context, note } from '../context.ts'
import type { Decider } from './decider.ts'
import { Halt, unclear, UNCLEAR_REVIEW } from '../halt.ts'
import { reopenMilestones } from './milestones.ts'
import type { TaskRun } from './task-run.ts'
import type { Move } from '../roles/validator/move.ts'
import { perform } from '../roles/validator/validator.ts'
import { withValues } from './values/reading.ts'

// The two things that the Pro graph and the Flash loop do alike.

/** How long the later taps of a burst wait for their control, in ms. */
const BURST_MS = 1500

/** Makes the moves in order; the first that fails ends the turn. */
export async function makeMoves(
  context: Context,
  run: TaskRun,
  decider: Decider,
  moves: Move[],
): Promise<{ decider: Decider; isDone: boolean }> {
  for (const asked of moves) {
    run.beforeAction(context)
    const move = await withValues(context, run.named, asked)
    if ('reason' in move) return { decider: decider.learnOf(move), isDone: false }
    const step = move.step.burst ? { timeout: BURST_MS, ...move.step } : move.step
    const result = await perform(context, { ...move, step })
    if ('reason' in result) return { decider: decider.learnOf(result), isDone: false }
    await run.afterAction(context, move, result)
    decider.learnOf(result)
  }
  return { decider, isDone: true }
}

/** Has the work reviewed. Returns who is to repair it, or nothing when it is accepted. */
export async function submit(
  context: Context,
  run: TaskRun,
  decider: Decider,
  reviewsSoFar: number,
): Promise<Decider | undefined> {
  run.finding = undefined
  const review = await decider.review()
  if (review.isMet) return undefined
  if (reviewsSoFar + 1 >= run.level.reviews) {
    if (review.isUnclear) throw unclear(UNCLEAR_REVIEW, { seen: review.finding })
    const message = `The goal was still not met after ${run.level.reviews} reviews.`
    throw new Halt('broken', { reason: 'goal-not-met', message, expected: run.operatorGoal, seen: review.finding })
  }
  note(context, 'repair', 'The review gave the task back', review.finding)
  run.finding = `The reviewer says: ${review.finding}${review.isUnclear ? ' Bring the result into view; do not do the work twice.' : ''}`
  reopenMilestones(run, review.milestones)
  return review.successor ?? decider
}
