// A check is recorded only if it goes wrong when the screen does, and stays right when the screen changes harmlessly.
import { z } from 'zod'
import { fill } from '../core/params.ts'
import { holdsSecret } from '../core/secrets.ts'
import { containsPart, mentions } from '../screen/occurrence.ts'
import type { Element } from '../screen/screen.ts'
import { foldText, labelsOf, quote } from '../screen/text.ts'
import { subtreesOf } from '../screen/tree.ts'
import { cueDoubtAbout, doubtAbout, outlineOf, type Surroundings } from './doubt.ts'
import { applyEdit, type Edit, edit, withScreen } from './edits.ts'
import type { Evidence } from './evidence.ts'
import { stateEdits, unitEdits, valueEdits } from './own-edits.ts'
import { evaluate, evaluateAll, type Predicate, readsOf } from './predicate.ts'
import { faultOf, type ProposalContext } from './proposals.ts'

const MOST_CUES = 50
const LONGEST_CUE = 40

export const challenge = z.object({
  breaking: z.array(edit),
  harmless: z.array(edit),
  cues: z.array(z.string()),
  rowCues: z.array(z.string()).default([]),
  canBeTakenBack: z.boolean().default(true),
})

export type Challenge = z.infer<typeof challenge>

export interface Claimed extends ProposalContext {
  /** With its parameters filled in. */
  claim: string
  /** What the model's verdict cited. */
  cited: Element[]
  /** The model said that the claim denies something. */
  isDenial: boolean
  /** The model said that it is about what is on, off or selected. */
  isAboutState: boolean
}

/** What to store beside the predicates, or each way in which they fell short. */
export type ChallengeResult = { surroundings: Surroundings } | { faults: string[] }

interface Trial {
  edit: Edit
  evidence: Evidence
}

/** The faults that code finds with no challenger: a predicate that is red now, or a part of the claim that none tests. */
function ownFaultsOf(templates: Predicate[], claimed: Claimed): string[] {
  const fault = faultOf(templates, claimed)
  if (fault) return [fault]
  const { claim, cited, evidence, values } = claimed
  const predicates = fill(templates, values)
  const numbers = predicates.filter(({ is }) => is === 'number').flatMap((one) => evaluate(one, evidence).cited)
  const isStateUntested = claimed.isAboutState && predicates.every(({ is }) => is === 'visible')
  return [
    ...valueEdits(evidence.screen, claim, values, cited),
    ...unitEdits(evidence.screen, claim, numbers),
    ...(isStateUntested ? stateEdits(evidence.screen, cited) : []),
  ]
    .filter(({ screen }) => evaluateAll(predicates, withScreen(evidence, screen)).outcome === 'holds')
    .map(({ when }) => `The predicates still hold when ${when}.`)
}

/** Tries the predicates on each of the challenger's edits, just as a replay would judge that screen. */
export function runChallenge(templates: Predicate[], claimed: Claimed, given: Challenge): ChallengeResult {
  const own = ownFaultsOf(templates, claimed)
  if (own.length > 0) return { faults: own }
  const predicates = fill(templates, claimed.values)
  const evidence = editable(predicates, claimed.evidence)
  const trialsOf = (edits: Edit[]): Trial[] =>
    edits.flatMap((one) => {
      const after = applyEdit(one, evidence, claimed.listed)
      return after ? [{ edit: one, evidence: after }] : []
    })
  // No edit of the screen changes what the device answers.
  const isAboutScreen = predicates.some(({ is }) => is !== 'probe')
  const [breaking, harmless] = isAboutScreen ? [trialsOf(given.breaking), trialsOf(given.harmless)] : [[], []]
  if (isAboutScreen && breaking.length === 0)
    return { faults: ['The challenge has no edit that makes the claim false.'] }

  const surroundings = surroundingsOf(predicates, claimed.evidence, given, harmless)
  const holding = breaking.filter((trial) => evaluateAll(predicates, trial.evidence).outcome === 'holds')
  const isDoubted = (trial: Trial, newText: Surroundings['newText'], { cues, rowCues } = surroundings): boolean =>
    doubtAbout(predicates, trial.evidence, { outline: surroundings.outline, newText, cues, rowCues }) !== undefined
  // The challenger's cues fit its own edits, and the app will use other words. So added text must be caught without them.
  const isCaughtAt = (trial: Trial, level: Surroundings['newText']): boolean =>
    trial.edit.steps.some(isAdding) && isDoubted(trial, 'doubted', {})
      ? isDoubted(trial, level, {})
      : isDoubted(trial, level)
  const slipped = holding.filter(
    (trial) => addsWhatIsNamed(trial.edit, claimed.claim, evidence) || !isDoubted(trial, 'doubted'),
  )
  const faults = [
    ...slipped.map(
      (trial) => `The predicates still hold after this edit, which makes the claim false: ${describeEdit(trial.edit)}`,
    ),
    ...harmless.flatMap((trial) => {
      const { outcome, seen } = evaluateAll(predicates, trial.evidence)
      // The views of a long list may no longer line up after an edit to one of them.
      const isFair = outcome !== 'unclear' || (evidence.pages?.length ?? 0) <= 1
      return outcome !== 'holds' && isFair
        ? [`The predicates fail (${seen}) after this edit, which leaves the claim true: ${describeEdit(trial.edit)}`]
        : []
    }),
  ]
  if (faults.length > 0) return { faults }
  const newText = levelsFor(predicates, claimed, given).find((level) => holding.every((one) => isCaughtAt(one, level)))
  return { surroundings: { ...surroundings, ...(newText && { newText }) } }
}

/** How much new text may be doubted, least first. Each step catches more and costs more false alarms. */
function levelsFor(predicates: Predicate[], { isDenial }: Claimed, given: Challenge): Surroundings['newText'][] {
  // "Nothing here yet" stands for an empty list only while nothing else is there.
  if (isDenial && predicates.every(({ is }) => is === 'visible' || is === 'shows')) return ['doubted']
  // A few words that must be absent stand for a kind of message, which may come in other words.
  const isOpen = given.canBeTakenBack || predicates.some(({ is }) => is === 'screenLacks')
  return isOpen ? [undefined, 'doubted'] : ['ignored', undefined, 'doubted']
}

/** What `doubtAbout` needs to know of this screen, with the cues that would not fire on it, nor on a harmless edit of it. */
export function surroundingsOf(
  predicates: Predicate[],
  evidence: Evidence,
  given: Pick<Challenge, 'cues' | 'rowCues'>,
  harmless: Trial[] = [],
): Surroundings {
  const outline = outlineOf(predicates, evidence)
  const said = [...subtreesOf(evaluateAll(predicates, evidence).cited).flatMap(labelsOf), ...evidence.toasts]
  const usable = (cues: string[]): string[] =>
    [...new Set(cues.map(foldText))]
      .filter(
        (cue) =>
          cue !== '' && cue.length <= LONGEST_CUE && !holdsSecret(cue) && !said.some((text) => mentions(text, cue)),
      )
      .slice(0, MOST_CUES)
  const firing = (around: Surroundings): string[] =>
    harmless.flatMap((trial) => cueDoubtAbout(predicates, trial.evidence, { ...around, outline })?.cues ?? [])
  const noisy = firing({ cues: usable(given.cues) })
  const cues = usable(given.cues).filter((cue) => !noisy.includes(cue))
  const inRow = usable([...given.rowCues, ...noisy]).filter((cue) => !cues.includes(cue))
  const noisyInRow = firing({ rowCues: inRow })
  const rowCues = inRow.filter((cue) => !noisyInRow.includes(cue))
  return { ...(cues.length > 0 && { cues }), ...(rowCues.length > 0 && { rowCues }), outline }
}

/** An edit is made to the rows in view. They are taken for the whole list wherever the predicates hold on them alone. */
function editable(predicates: Predicate[], evidence: Evidence): Evidence {
  const inView = { ...evidence, pages: [evidence.screen] }
  const isOverRows = predicates.some((predicate) => readsOf(predicate) === 'rows')
  return !isOverRows || evaluateAll(predicates, inView).outcome === 'holds' ? inView : evidence
}

function isAdding(step: Edit['steps'][number]): boolean {
  return step.do === 'addText' || step.do === 'copyRow'
}

/** If a row that the claim itself names makes it false, the claim denies that row, and a predicate must say so. */
function addsWhatIsNamed({ steps }: Edit, claim: string, { screen }: Evidence): boolean {
  const isNew = (text: string): boolean => !screen.elements.flatMap(labelsOf).some((label) => mentions(label, text))
  return steps.some((step) => isAdding(step) && containsPart(claim, step.text) && isNew(step.text))
}

function describeEdit({ why, steps }: Edit): string {
  const parts = steps.map(({ do: name, element, other, text }) =>
    [name, element > 0 && `[${element}]`, other > 0 && `[${other}]`, text && quote(text)].filter(Boolean).join(' '),
  )
  return `${why} (${parts.join('; ')}).`
}
