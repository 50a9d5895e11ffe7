import { type Evidence, PROBES } from '../../../claims/evidence.ts'
import type { Predicate } from '../../../claims/predicate.ts'
import { predicatesOf, type Proposed, type ProposalContext } from '../../../claims/proposals.ts'
import { DeviceError, type DeviceReader } from '../../../device/device.ts'
import type { Part } from '../../../model/model.ts'
import type { CheckVerdict } from '../../../plan/ledger.ts'
import { fill, type Values } from '../../../core/params.ts'
import type { Rect } from '../../../screen/geometry.ts'
import type { Element, Screen } from '../../../screen/screen.ts'
import { maskedTextsOf } from '../../../screen/secrets.ts'
import { UsageError } from '../../../core/errors.ts'
import { startOf, unmask } from '../../../core/secrets.ts'
import { type Asker, type Question, text } from '../asker.ts'
import type { Memory } from '../summarizer/memory.ts'
import type { Capture } from '../../perception/perception.ts'
import { showScreen } from '../screen-parts.ts'
import { MOMENTS } from '../summarizer/screenshots.ts'
import type { CheckAnswer } from './answer.ts'
import { confirmCitations, doubtAboutClaim, doubtAboutPass, natureOf, type Shown } from './confirm.ts'
import { CHECK } from './prompt.ts'

const MOST_LOOK_UPS = 5
const PROBE_LENGTH = 8000
/** What the Operator thought is no evidence. */
const FACTS_ONLY = { reasoning: false }

/** All that the Checker is handed. Nothing here can change the phone. */
export interface CheckerTools {
  asker: Asker
  /** Absent for a past moment, of which the device can no longer be asked. */
  device?: Pick<DeviceReader, 'probe'>
  history?: Pick<Memory, 'digest' | 'search' | 'replay' | 'screenshots'>
  /** The parameters of the claim, which its predicates may name. */
  values?: Values
  /** Screens from earlier in the test. */
  earlier?: Screen[]
  /** The screen on which the last task began, against which a change is measured. */
  before?: Screen
  /** What a literal claim says, where code could not settle it. Its rules hold whatever the model calls it. */
  literal?: Predicate
}

export interface Judgement extends CheckVerdict, Pick<CheckAnswer, 'cues' | 'selfContained'> {
  boxes: Rect[]
  cited: Element[]
  /** As the model wrote them, and what they are read against. */
  proposals: Proposed[]
  setting: ProposalContext
  /** Those that could be made of the proposals, with their parameters filled in. */
  predicates: Predicate[]
  /** With the probes that the Checker asked for. */
  basis: Evidence
  nature: ReturnType<typeof natureOf>
}

export async function judgeClaim(tools: CheckerTools, claim: string, capture: Capture): Promise<Judgement> {
  const brief = [`Claim: ${claim}`, describeParameters(tools.values ?? {})].filter(Boolean).join('\n\n')
  const { answer, shown } = await inquire(tools, CHECK, brief, capture)
  const judgement = judgementOf(tools, claim, answer, shown)
  const doubt = judgement.verdict === 'passed' && doubtAboutClaim(claim, answer, shown, judgement, tools.literal)
  return doubt ? doubted(judgement, doubt) : judgement
}

export function describeParameters(values: Values): string {
  const named = Object.entries(values).map(([name, value]) => `{${name}} is ${JSON.stringify(value)}`)
  return named.length > 0 ? `Parameters: ${named.join(', ')}` : ''
}

export function judgementOf(
  { values = {}, earlier = [], literal }: CheckerTools,
  statement: string,
  answer: CheckAnswer,
  shown: Shown,
): Judgement {
  const { verdict, evidence, cues, selfContained, predicates: proposals, decimalMark } = answer
  const decimal = decimalMark === 'unknown' ? undefined : decimalMark
  const setting = { evidence: shown.evidence, listed: shown.elements, values, earlier, decimal }
  const predicates = fill(predicatesOf(proposals, setting).predicates, values)
  const judgement: Judgement = {
    verdict,
    evidence,
    cues,
    selfContained,
    boxes: [],
    cited: answer.citations.flatMap(({ element = 0 }) => shown.elements[element - 1] ?? []),
    proposals,
    setting,
    predicates,
    basis: shown.evidence,
    nature: natureOf(answer.about, literal ? [...predicates, literal] : predicates),
  }
  if (verdict === 'inconclusive') return judgement
  const confirmation = confirmCitations(answer, shown)
  if ('doubt' in confirmation) return doubted(judgement, confirmation.doubt)
  const doubt = verdict === 'passed' && doubtAboutPass(statement, answer, predicates, shown)
  return doubt ? doubted(judgement, doubt) : { ...judgement, boxes: confirmation.boxes }
}

export function doubted<T extends CheckVerdict>(checkVerdict: T, doubt: string): T {
  return {
    ...checkVerdict,
    verdict: 'inconclusive',
    evidence: `The model said "${checkVerdict.verdict}", but ${doubt}. Its words: ${checkVerdict.evidence}`,
  }
}

/** Puts a question on a capture, and answers the Checker's look-ups until it has no more. */
export async function inquire<T extends CheckAnswer>(
  tools: CheckerTools,
  question: Question<T>,
  brief: string,
  { observation, evidence }: Capture,
  earlier: Part[] = [],
): Promise<{ answer: T; shown: Shown }> {
  const screen = await showScreen(observation)
  const past = tools.history?.digest() ?? ''
  const shown: Shown = { ...screen, evidence: { before: tools.before, ...evidence }, past: unmask(past) }
  const parts: Part[] = [
    text(brief, past && `What the last task did:\n${past}`, ...besideTheScreen(evidence)),
    ...earlier,
    ...screen.parts,
  ]
  for (let lookUps = 0; ; lookUps += 1) {
    const answer = await tools.asker.ask(question, parts)
    if (!answer.lookUp || answer.verdict !== 'inconclusive' || lookUps === MOST_LOOK_UPS) return { answer, shown }
    const { tool, argument } = answer.lookUp
    const result =
      tool === 'screenshot'
        ? await recallScreenshot(tools, argument)
        : [text(await lookUp(tools, answer.lookUp, shown))]
    parts.push(text(`Your look-up ${JSON.stringify(answer.lookUp)} gave:`), ...result)
  }
}

export function besideTheScreen({ toasts, pages = [] }: Evidence): string[] {
  const views = pages.map((page, index) => `View ${index + 1}: ${JSON.stringify(maskedTextsOf(page))}`)
  return [
    `Toasts: ${toasts.length > 0 ? JSON.stringify(toasts) : 'none'}`,
    pages.length === 1 ? 'The list does not scroll: the screen shows all of it.' : '',
    pages.length > 1
      ? `The whole list, from top to bottom, in overlapping views:\n<screen>\n${views.join('\n')}\n</screen>`
      : '',
  ]
}

async function recallScreenshot({ history }: CheckerTools, argument: string): Promise<Part[]> {
  const moment = MOMENTS.find((word) => argument.toLowerCase().includes(word)) ?? 'before'
  return history?.screenshots.recall(Number(/\d+/.exec(argument)?.[0] ?? 0), moment) ?? [text('There is no history.')]
}

async function lookUp(
  { device, history }: CheckerTools,
  { tool, argument }: NonNullable<CheckAnswer['lookUp']>,
  shown: Shown,
): Promise<string> {
  if (tool !== 'probe') {
    const [from = 1, to = from] = (argument.match(/\d+/g) ?? []).map(Number)
    const recalled =
      tool === 'searchHistory' ? history?.search(argument, FACTS_ONLY) : history?.replay(from, to, FACTS_ONLY)
    shown.past += `\n${unmask(recalled ?? '')}`
    return recalled ?? 'There is no history.'
  }
  const [word, ...rest] = argument.trim().split(/\s+/)
  const name = PROBES.find((known) => known === word)
  if (!name) return `The probes are: ${PROBES.join(', ')}.`
  if (!device) return 'This moment is past, so the device cannot be asked about it.'
  const probe = rest.length > 0 ? { name, argument: rest.join(' ') } : { name }
  try {
    const output = await device.probe(probe)
    shown.evidence.probes = [...(shown.evidence.probes ?? []), { probe, output }]
    return startOf(output, PROBE_LENGTH)
  } catch (error) {
    const isRefused = error instanceof UsageError || (error instanceof DeviceError && error.kind === 'refused')
    if (isRefused) return error.message
    throw error
  }
}
