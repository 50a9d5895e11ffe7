import type { Evidence } from './evidence.ts'
import { evaluate, isAbsence, type Predicate, readsOf } from './predicate.ts'

/** The predicates that show a task's effect: false before it, and true after it. */
export function effectAmong(predicates: Predicate[], before: Evidence, after: Evidence): Predicate[] {
  return predicates.filter((predicate) => evaluate(predicate, after).outcome === 'holds' && wasFalse(predicate, before))
}

function wasFalse(predicate: Predicate, before: Evidence): boolean {
  // A toast from before the task belongs to the task before it, even when both say "Saved".
  const { outcome } = evaluate(predicate, { ...before, toasts: [], before: before.screen })
  if (outcome !== 'unclear') return outcome !== 'holds'
  // Rows in view that were out of order, or lacked the text, settle it for the whole list. A count they do not.
  if (readsOf(predicate) === 'rows') {
    return predicate.is !== 'count' && evaluate(predicate, { ...before, pages: [before.screen] }).outcome === 'differs'
  }
  // What could not be seen before and can be now has changed. What could not be ruled out or read may not have.
  return !isAbsence(predicate) && predicate.is !== 'probe'
}
