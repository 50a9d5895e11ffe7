// From a model's pass to what is stored: its predicates are tried, and it may mend them once.
import { type Claimed, runChallenge, surroundingsOf } from '../../../claims/challenge.ts'
import type { Surroundings } from '../../../claims/doubt.ts'
import { effectAmong, withAlternatives } from '../../../claims/effect.ts'
import { acceptLayersOver, marksOfLayersOver } from '../../../claims/layers.ts'
import { evaluate, type Predicate } from '../../../claims/predicate.ts'
import { faultOf, predicatesOf, type Proposed } from '../../../claims/proposals.ts'
import { withQuotedPart } from '../../../claims/quoted-part.ts'
import { ModelError } from '../../../model/model.ts'
import { fill } from '../../../core/params.ts'
import { isSameRect } from '../../../screen/geometry.ts'
import { listElements } from '../../../screen/listing.ts'
import type { Screen } from '../../../screen/screen.ts'
import { type Asker, text } from '../asker.ts'
import { besideTheScreen, describeParameters, type Judgement } from './checker.ts'
import { CHALLENGE, EFFECT, RESTATE } from './prompt.ts'

export interface Recordable extends Surroundings {
  predicates: Predicate[]
}

/** Statements of what is wrong, for the model to mend and for the summary. */
type Refused = { faults: string[] }

const INEXPRESSIBLE: Refused = { faults: ['No predicate says all that it says.'] }

/** At most two calls: the challenge, and one restatement. Parameters stay `{names}`. */
export async function recordableCheck(
  asker: Asker,
  claim: string,
  judgement: Judgement,
  past: string,
): Promise<Recordable | Refused> {
  if (judgement.proposals.length === 0) return INEXPRESSIBLE
  const claimed: Claimed = {
    ...judgement.setting,
    evidence: judgement.basis,
    claim,
    cited: judgement.cited,
    isDenial: judgement.nature.isAbsence || judgement.nature.spansList,
    isAboutState: judgement.nature.isAboutState,
  }
  for (const view of [judgement.basis.screen, ...(judgement.basis.pages ?? [])]) {
    acceptLayersOver(
      view,
      view.elements.filter((one) => judgement.cited.some((cited) => isSameRect(cited.bounds, one.bounds))),
    )
  }
  return unlessModelFails(async () => {
    // The challenger is not shown the predicates, or it would write the edits that they survive.
    const brief = text(`Claim: ${claim}`, past && `What the last task did:\n${past}`, ...screenOf(judgement))
    const given = await asker.ask(CHALLENGE, [brief])
    const challenge = { ...given, cues: [...given.cues, ...judgement.cues] }
    return withOneRestatement(asker, `The claim: ${claim}`, judgement, (proposals) => {
      const { predicates: made, faults } = predicatesOf(proposals, claimed)
      if (faults.length > 0) return { faults }
      const predicates = made.map((predicate) => withItsLayers(withQuotedPart(predicate, claimed, challenge), claimed))
      const outcome = runChallenge(predicates, claimed, challenge)
      return 'faults' in outcome ? outcome : { predicates, ...outcome.surroundings }
    })
  })
}

/** At most one call. An effect is not challenged: that it was false before the task shows that it can fail. Values stay `{names}`. */
export async function recordableEffect(
  asker: Asker,
  goal: string,
  judgement: Judgement,
  start: Screen,
): Promise<Recordable | Refused> {
  if (judgement.proposals.length === 0) return INEXPRESSIBLE
  const evidence = { ...judgement.basis, before: start }
  const setting = { ...judgement.setting, evidence }
  const statement = `The effect of this task, true now and false when it began: ${goal}\n\n${EFFECT}`
  return unlessModelFails(() =>
    withOneRestatement(asker, statement, judgement, (proposals) => {
      const { predicates: templates, faults } = predicatesOf(proposals, setting)
      const filled = fill(templates, setting.values)
      const before = { screen: start, toasts: [] }
      const effect = effectAmong(filled, before, evidence)
      // A model gives cues where success is part of the goal. Then its texts are the outcome, and no others can stand for them.
      const isOutcome = judgement.cues.length > 0
      const predicates = templates
        .filter((_, index) => effect.some((kept) => kept === filled[index]))
        .map((predicate) => (isOutcome ? predicate : withAlternatives(predicate, proposals, goal, setting, before)))
      const cues = { cues: judgement.cues, rowCues: [] }
      if (predicates.length > 0)
        return { predicates, ...surroundingsOf(fill(predicates, setting.values), evidence, cues) }
      const fault = faultOf(templates, setting) ?? 'None of the predicates is known to have been false before the task.'
      return { faults: faults.length > 0 ? faults : [fault] }
    }),
  )
}

async function withOneRestatement(
  asker: Asker,
  statement: string,
  judgement: Judgement,
  attempt: (proposals: Proposed[]) => Recordable | Refused,
): Promise<Recordable | Refused> {
  const first = attempt(judgement.proposals)
  if (!('faults' in first)) return first
  const question = text(
    statement,
    describeParameters(judgement.setting.values),
    `Your predicates: ${JSON.stringify(judgement.proposals)}`,
    `Refused:\n${first.faults.map((fault) => `- ${fault}`).join('\n')}`,
    ...screenOf(judgement),
  )
  const { predicates } = await asker.ask(RESTATE, [question])
  return predicates.length > 0 ? attempt(predicates) : first
}

function withItsLayers(predicate: Predicate, { evidence, values }: Claimed): Predicate {
  const through = marksOfLayersOver(evidence.screen, evaluate(fill(predicate, values), evidence).cited)
  return through.length > 0 ? { ...predicate, through } : predicate
}

function screenOf({ basis }: Judgement): string[] {
  return [...besideTheScreen(basis), `<screen>\n${listElements(basis.screen).text}\n</screen>`]
}

/** The verdict stands; only the recording is lost. */
async function unlessModelFails(work: () => Promise<Recordable | Refused>): Promise<Recordable | Refused> {
  try {
    return await work()
  } catch (error) {
    if (error instanceof ModelError) return { faults: [error.message] }
    throw error
  }
}
