import type { Evidence, Predicate } from '../screen/predicate.ts'
import { evaluate, needsWholeList } from '../screen/predicates/evaluate.ts'
import { mentions } from '../screen/predicates/values.ts'
import { quotesIn } from '../screen/predicates/quotes.ts'
import type { Screen } from '../screen/screen.ts'
import { proveAbsence } from './prove-absence.ts'
import { objectToCoverage } from './prove-coverage.ts'
import { objectToParameters, respelled } from './prove-parameters.ts'
import { apartFromTwin, outlastingItsId } from './prove-lasting.ts'
import { objectToSubjects } from './prove-subjects.ts'
import { tighten, withItsLabel, withScreenTitle } from './prove-tighten.ts'
import { objectToSurvival } from './prove-trials.ts'
import { objectToWording } from './prove-wording.ts'
import { type Claim, isAbsence, NOT_IN_LIST, readClaim } from './prove-words.ts'

/** The predicates to store, or one sentence that tells a model what to propose instead. */
export type Proof = { kept: Predicate[] } | { refused: string }

interface CheckProposal {
  /** With its parameters filled in, as the predicates are. */
  claim: string
  predicates: Predicate[]
  evidence: Evidence
  /** The parameters' values. */
  values: readonly string[]
  /** Screens from earlier in the test. What was seen on one of them may be said to be gone, by any selector. */
  earlier?: Screen[]
}

const MOST_PREDICATES = 20
const SAYS_PART = /\b(?:contain\w*|includ\w*|match\w*|in (?:its|their|the))\b/i

/** Decides whether predicates may stand in for a claim from now on: they hold, and they fail when the claim does. */
export function proveCheck({
  claim: text,
  predicates: proposed,
  evidence,
  values,
  earlier = [],
}: CheckProposal): Proof {
  const parameters = values.filter((value) => mentions(text, value))
  const claim = readClaim(text, parameters)
  const predicates = proposed.map((predicate) => overWholeList(asSeen(predicate, text, evidence), claim))
  const objection = objectToTruth(predicates, evidence) ?? objectToWording(claim, predicates)
  if (objection) return { refused: objection }

  const kept: Predicate[] = []
  for (const predicate of predicates) {
    const proved = isAbsence(predicate)
      ? proveAbsence(claim, predicate, evidence, earlier)
      : [tighten(predicate, claim, evidence)]
    if (typeof proved === 'string') return { refused: proved }
    kept.push(...proved.map((one) => respelled(one, parameters)))
  }
  const refused =
    objectToParameters(claim, kept, parameters) ??
    objectToSubjects(claim, kept, evidence) ??
    objectToSurvival(claim, kept, evidence) ??
    objectToCoverage(claim, kept, evidence)
  return refused ? { refused } : { kept: withScreenTitle(lasting(kept, evidence), evidence) }
}

/** Keeps the predicates that show a task's effect: false before it, and true after it. */
export function proveEffect({
  predicates,
  before,
  after,
}: {
  predicates: Predicate[]
  before: Evidence
  after: Evidence
}): Proof {
  const proposed = predicates.slice(0, MOST_PREDICATES).map((predicate) => withItsLabel(predicate, after))
  const holding = proposed.filter((predicate) => evaluate(predicate, after).outcome === 'holds')
  if (holding.length === 0) return { refused: objectToTruth(proposed, after) ?? '' }
  const kept = holding.filter((predicate) => wasFalse(predicate, before))
  if (kept.length > 0) return { kept: lasting(kept, after) }
  return {
    refused:
      'None of the predicates is known to have been false before the task; name something that the task changed.',
  }
}

/** Part of a word counts only if the claim quotes it and was judged on such rows: else "Available" would pass on "Unavailable". */
function asSeen(predicate: Predicate, claim: string, evidence: Evidence): Predicate {
  if (predicate.is !== 'every' || evaluate(predicate, evidence).outcome !== 'differs') return predicate
  const isQuotedAsPart = quotesIn(claim).some(({ text }) => text === predicate.text) && SAYS_PART.test(claim)
  return isQuotedAsPart ? { ...predicate, inWord: true } : predicate
}

/** A list that fits on the screen today may hide the row below the fold tomorrow. */
function overWholeList(predicate: Predicate, { prose }: Claim): Predicate {
  if (!NOT_IN_LIST.test(prose)) return predicate
  if (predicate.is === 'screenLacks') return { is: 'gone', target: { containing: predicate.text } }
  return predicate.is === 'notVisible' ? { ...predicate, is: 'gone' } : predicate
}

function lasting(predicates: Predicate[], evidence: Evidence): Predicate[] {
  return predicates.map((predicate) => apartFromTwin(outlastingItsId(predicate, evidence, predicates), evidence))
}

function wasFalse(predicate: Predicate, before: Evidence): boolean {
  // A toast from before the task belongs to the task before it, even when both say "Saved".
  const { outcome } = evaluate(predicate, { ...before, toasts: [] })
  if (outcome !== 'unclear') return outcome !== 'holds'
  // Rows in view that were out of order, or lacked the text, settle it for the whole list.
  const isAboutEachRow = predicate.is === 'sorted' || predicate.is === 'every'
  if (isAboutEachRow) return evaluate(predicate, { ...before, pages: [before.screen] }).outcome === 'differs'
  // What could not be seen before and can be now has changed. What could not be counted or read may not have.
  return !isAbsence(predicate) && !needsWholeList(predicate) && predicate.is !== 'probe'
}

function objectToTruth(predicates: Predicate[], evidence: Evidence): string | undefined {
  if (predicates.length === 0) return 'No predicate was proposed.'
  if (predicates.length > MOST_PREDICATES) return `Propose at most ${MOST_PREDICATES} predicates.`
  const failing = predicates
    .map((predicate) => evaluate(predicate, evidence))
    .find(({ outcome }) => outcome !== 'holds')
  return failing && `It does not hold that ${failing.expected}: ${failing.seen}.`
}
