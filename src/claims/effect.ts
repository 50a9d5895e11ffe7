import { isDeepStrictEqual } from 'node:util'
import { fill, placeholdersOf } from '../core/params.ts'
import { mentions } from '../screen/occurrence.ts'
import type { Selector } from '../screen/selector.ts'
import { labelOf } from '../screen/text.ts'
import type { Evidence } from './evidence.ts'
import { evaluate, isAbsence, type Predicate, readsOf } from './predicate.ts'
import { predicatesOf, type ProposalContext, type Proposed } from './proposals.ts'
import { valuesSpelledIn } from './spelled-values.ts'

const MOST_ALTERNATIVES = 2

/** The predicates that show a task's effect: false before it, and true after it. */
export function effectAmong(predicates: Predicate[], before: Evidence, after: Evidence): Predicate[] {
  return predicates.filter((predicate) => evaluate(predicate, after).outcome === 'holds' && wasFalse(predicate, before))
}

/**
 * A title only shows that its page has opened, and so do the other new texts that the model named beside it. A value is
 * itself what the goal asks for, and gets none. `doubtAbout` decides when one of them will do.
 */
export function withAlternatives(
  predicate: Predicate,
  proposals: Proposed[],
  goal: string,
  setting: ProposalContext,
  before: Evidence,
): Predicate {
  if (predicate.is !== 'visible' || isValue(predicate, goal, setting)) return predicate
  const madeOf = (proposal: Proposed): Predicate[] => predicatesOf([proposal], setting).predicates
  const proposal = proposals.find((one) => one.is === 'visible' && isDeepStrictEqual(madeOf(one), [predicate]))
  const alternatives = (proposal?.others ?? [])
    .flatMap((other) => (proposal ? madeOf({ ...proposal, ...other, id: '', others: [] }) : []))
    .filter((one) => effectAmong([fill(one, setting.values)], before, setting.evidence).length > 0)
    .flatMap((one) => (one.is === 'visible' ? [one.target] : []))
    .slice(0, MOST_ALTERNATIVES)
  const or = alternatives.reduceRight<Selector | undefined>(
    (rest, one) => (rest ? { ...one, or: rest } : one),
    undefined,
  )
  if (!or) return predicate
  const { withoutId } = predicate.target
  return { ...predicate, target: { ...predicate.target, ...(withoutId && { withoutId: { ...withoutId, or } }), or } }
}

function isValue(
  predicate: Predicate & { is: 'visible' },
  goal: string,
  { evidence, values }: ProposalContext,
): boolean {
  const { label, pattern = label ?? '' } = predicate.target
  const labels = evaluate(fill(predicate, values), evidence).cited.map(labelOf)
  const spelled = valuesSpelledIn(goal)
  return (
    placeholdersOf(pattern).length > 0 ||
    labels.some((shown) => /\p{Nd}/u.test(shown) || spelled.some((value) => mentions(shown, value)))
  )
}

/** Whether the predicate holds only by one of its alternatives. */
export function restsOnAlternative(predicate: Predicate, evidence: Evidence): boolean {
  if (predicate.is !== 'visible' || !predicate.target.or) return false
  const { withoutId } = predicate.target
  const target = { ...predicate.target, or: undefined, withoutId: withoutId && { ...withoutId, or: undefined } }
  return evaluate({ ...predicate, target }, evidence).outcome !== 'holds'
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
