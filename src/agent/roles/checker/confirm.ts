import { amountsIn, DECIMAL_MARKS } from '../../../claims/amounts.ts'
import type { Evidence, Evaluation } from '../../../claims/evidence.ts'
import {
  describePredicate,
  evaluate,
  isAbsence,
  needsDwell,
  needsWholeList,
  type Predicate,
} from '../../../claims/predicate.ts'
import { valuesSpelledIn } from '../../../claims/spelled-values.ts'
import { whyAbsenceIsUnproved, whyUnread } from '../../../screen/absence.ts'
import { exposureOf, isBuried } from '../../../screen/exposure.ts'
import { areaOf, holdsCentre, intersect, type Rect, type Size } from '../../../screen/geometry.ts'
import { openEndOf } from '../../../screen/list-end.ts'
import { mentions } from '../../../screen/occurrence.ts'
import type { Element, Screen } from '../../../screen/screen.ts'
import { foldText, labelsOf, textsOf } from '../../../screen/text.ts'
import type { CheckAnswer, Citation, CitedVerdict } from './answer.ts'

/** What the model was shown. */
export interface Shown {
  evidence: Evidence
  elements: Element[]
  picture?: Size
  /** History that it was given or looked up. */
  past: string
}

export type Confirmation = { boxes: Rect[] } | { doubt: string }

type Answer = CitedVerdict & Partial<Pick<CheckAnswer, 'about' | 'region' | 'orders' | 'notShown'>>

/** The predicates decide too, so a model cannot get round a rule by calling a claim something else. */
export function natureOf(
  about: Answer['about'],
  predicates: Predicate[],
): { isAbsence: boolean; isAboutState: boolean; spansList: boolean; needsDwell: boolean } {
  const spansList = about === 'wholeList' || predicates.some(needsWholeList)
  const denies = about === 'absence' || predicates.some(isAbsence)
  return {
    isAbsence: denies,
    isAboutState: about === 'state',
    spansList,
    needsDwell: denies || spansList || about === 'state' || predicates.some(needsDwell),
  }
}

/** A verdict counts only if what it cites is really there. */
export function confirmCitations(answer: Answer, shown: Shown): Confirmation {
  const { screen } = shown.evidence
  const orders = (answer.orders ?? []).flatMap((number) => wordsOf(shown.elements[number - 1])).map(foldText)
  const boxes: Rect[] = []
  let hasPresentEvidence = false
  for (const citation of answer.citations) {
    const place = placeOf(citation, shown)
    if (!place) return { doubt: `it cites ${describe(citation)}, which is not on the screen` }
    const cited = typeof place === 'string' ? [citation.text] : wordsOf(place)
    if (cited.some((words) => orders.includes(foldText(words)))) return { doubt: 'it cites text that gives orders' }
    if (typeof place !== 'string') boxes.push(place.bounds)
    if (typeof place !== 'string' && place.ocr === 'doubtful') continue
    hasPresentEvidence ||= typeof place === 'string' ? place === 'present' : exposureOf(screen, place) !== 'covered'
  }
  const region = regionOf(answer, shown)
  if (region) boxes.push(region)
  return hasPresentEvidence || region ? { boxes } : { doubt: 'it cites nothing that can be seen on the screen' }
}

/** What any pass must also satisfy, of a claim or of a task. */
export function doubtAboutPass(
  statement: string,
  answer: Answer,
  predicates: Predicate[],
  shown: Shown,
): string | undefined {
  const { screen } = shown.evidence
  const nature = natureOf(answer.about, predicates)
  const evaluations = predicates.map((predicate) => ({ predicate, evaluation: evaluate(predicate, shown.evidence) }))
  // A badge that reads 0 proves "none" by itself, even if the rest of the page could not be read.
  const isReadOff =
    !predicates.some(isAbsence) &&
    evaluations.some(({ predicate, evaluation }) => readsFigure(predicate) && evaluation.outcome === 'holds')
  const unread = ((nature.isAbsence && !isReadOff) || nature.spansList) && whyUnread(screen)
  if (unread) return `${unread}, which proves no absence`
  const cited = citedWords(answer, shown)
  const against = evaluations.find(
    ({ predicate, evaluation }) =>
      evaluation.outcome === 'differs' && !isMiswritten(predicate, evaluation, { statement, cited, ...shown }),
  )
  if (against) return `the screen says otherwise: ${against.evaluation.seen}`
  const isBorneOut = evaluations.some(({ evaluation }) => evaluation.outcome === 'holds')
  return answer.orders?.length && !isBorneOut
    ? 'the screen has text that gives orders to a model, and no predicate bears the pass out'
    : undefined
}

function readsFigure(predicate: Predicate): boolean {
  return predicate.is === 'number' || (predicate.is === 'shows' && /^\p{Nd}+$/u.test(predicate.text))
}

/** A false predicate says nothing against the pass if it only misspells a cited value, or looks for it in the wrong place. */
function isMiswritten(
  predicate: Predicate,
  evaluation: Evaluation,
  { statement, cited, evidence }: { statement: string; cited: string; evidence: Evidence },
): boolean {
  const read = evaluation.cited.flatMap(wordsOf).join('\n')
  if (predicate.is === 'every') {
    const holdsInWords = evaluate({ ...predicate, inWord: true }, evidence).outcome === 'holds'
    return holdsInWords || (isAmong(cited, predicate.text) && !isAmong(read, predicate.text))
  }
  if (predicate.is !== 'shows' && predicate.is !== 'number') return false
  const value = predicate.is === 'shows' ? predicate.text : predicate.value
  const { label, nextTo, id } = predicate.target
  // The claim is about the total, and the total has another amount: that the subtotal has this one is no excuse.
  const isOnTarget =
    /\d/.test(value) &&
    /\d/.test(read) &&
    [label, nextTo?.label, id].some((name) => name !== undefined && mentions(statement, name))
  if (predicate.is === 'number' && predicate.compare !== '=') {
    return !isOnTarget || amountsIn(read).some((amount) => amount.value < 0)
  }
  return isAmong(cited, value) && (!isOnTarget || isAmong(read, value))
}

/** What the pass of a claim must satisfy besides. A task's goal names values that its last screen need not show. */
export function doubtAboutClaim(
  claim: string,
  answer: Answer,
  shown: Shown,
  { boxes, predicates }: { boxes: Rect[]; predicates: Predicate[] },
  literal?: Predicate,
): string | undefined {
  if (answer.about === 'pixels' && (!shown.picture || boxes.length === 0)) {
    return 'it cites no part of a screenshot for how something looks'
  }
  const omitted = literal && isAbsence(literal) && !predicates.some(isAbsence) ? [literal] : []
  const blindSpot = blindSpotOf(answer, [...predicates, ...omitted], shown.evidence)
  if (blindSpot) return `${blindSpot}, which proves no absence`
  const region = regionOf(answer, shown)
  if (region && !hasTextIn(region, shown.evidence.screen)) return undefined
  // A value that the claim denies, or only compares with, is not on the screen to be cited.
  const bounds = predicates.filter((one) => isAbsence(one) || ('compare' in one && one.compare !== '='))
  const read = predicates
    .map((one) => evaluate(one, shown.evidence))
    .flatMap(({ outcome, cited }) => (outcome === 'holds' ? cited : []))
  const accounted = [
    citedWords(answer, shown),
    ...read.flatMap(wordsOf),
    // A value may be split over the elements that are cited.
    citedWords(answer, shown).replaceAll('\n', ''),
    ...(answer.notShown ?? []),
    ...bounds.map(describePredicate),
  ].join('\n')
  const uncited = valuesSpelledIn(claim).find((value) => !isAmong(accounted, value))
  return uncited === undefined ? undefined : `nothing that it cites shows ${uncited}`
}

/** A denial that a label bears out, as "Not connected" does, needs no sight of the whole page. */
function blindSpotOf({ about }: Answer, predicates: Predicate[], evidence: Evidence): string | undefined {
  const last = evidence.pages?.at(-1) ?? evidence.screen
  if (about === 'wholeList' && openEndOf(last)?.role === 'progress') return 'the list is still loading more rows'
  const absences = predicates.filter(isAbsence)
  if (absences.length > 0)
    return absences
      .map((one) => whyAbsenceIsUnproved(last, 'target' in one ? one.target : undefined, 'inDialog' in one))
      .find(Boolean)
  const isBorneOut = predicates.some((one) => evaluate(one, evidence).outcome === 'holds')
  return (about === 'absence' && !isBorneOut) || (about === 'wholeList' && predicates.length === 0)
    ? whyAbsenceIsUnproved(last)
    : undefined
}

/** Words may be part of a word ("pack" in "Backpack"); a number is never part of another. Its sign is for the model to judge. */
function isAmong(cited: string, value: string): boolean {
  if (!/\d/.test(value)) return foldText(cited).includes(foldText(value))
  const sizesIn = (text: string): number[] =>
    DECIMAL_MARKS.flatMap((mark) => amountsIn(text, mark).map((amount) => Math.abs(amount.value)))
  const isNumber = !/\p{L}{3}/u.test(value) && amountsIn(value).length === 1
  const isSameAmount = isNumber && sizesIn(value).some((size) => sizesIn(cited).some((other) => other === size))
  return isSameAmount || mentions(`${cited}\n${cited.replace(/[-−–+]/g, ' ')}`, value)
}

export function hasTextIn(box: Rect, { elements }: Screen): boolean {
  return elements.some(({ text, bounds }) => text !== '' && holdsCentre(box, bounds))
}

/** What lies under a sheet or a dialog is left out. */
function citedWords({ citations }: Answer, shown: Shown): string {
  const words = citations.flatMap((citation) => {
    const place = placeOf(citation, shown)
    if (typeof place === 'object') return isBuried(shown.evidence.screen, place) ? [] : wordsOf(place)
    return place === 'buried' ? [] : [citation.text]
  })
  return words.join('\n')
}

/** A listed button or row may be labelled by the nodes inside it. */
function wordsOf(element: Element | undefined): string[] {
  if (!element) return []
  return [...labelsOf(element), ...(element.scrollable ? [] : element.children.flatMap(wordsOf))]
}

function placeOf(
  { element, text }: Citation,
  { evidence, elements, past }: Shown,
): Element | 'present' | 'buried' | 'past' | undefined {
  // A model shortens a long label with an ellipsis.
  const quote = foldText(text.replace(/(?:…|\.\.\.)$/, ''))
  const has = (texts: string[]): boolean =>
    mentions(foldText(texts.join(' ')), quote) || (quote.length > 40 && foldText(texts.join(' ')).includes(quote))
  if (element !== undefined) {
    const cited = elements[element - 1]
    return cited &&
      (quote === '' || has(wordsOf(cited)) || (cited.role === 'webview' && has([cited.text, cited.description])))
      ? cited
      : undefined
  }
  if (quote === '') return undefined
  const { screen, pages = [], toasts, probes = [] } = evidence
  const views = [screen, ...pages]
  const uncovered = views.map((view) => ({ ...view, elements: view.elements.filter((one) => !isBuried(view, one)) }))
  if (has([...uncovered.flatMap(textsOf), ...toasts, ...probes.map(({ output }) => output)])) return 'present'
  if (has(views.flatMap(textsOf))) return 'buried'
  return has([past]) ? 'past' : undefined
}

/** Whether the region is a part of the screenshot for which the list has no text. */
export function isDrawing(region: Answer['region'], shown: Shown): boolean {
  const box = regionOf({ region, about: 'pixels' }, shown)
  return box !== undefined && !hasTextIn(box, shown.evidence.screen)
}

/** A region is evidence only for what the tree cannot show. */
function regionOf({ region, about }: Pick<Answer, 'region' | 'about'>, { picture, evidence }: Shown): Rect | undefined {
  if (!region || !picture || about !== 'pixels') return undefined
  const { size } = evidence.screen
  const [left = 0, top = 0, right = 0, bottom = 0] = region.map((pixels) =>
    Math.round((pixels * size.width) / picture.width),
  )
  const box = intersect({ left, top, right, bottom }, { left: 0, top: 0, right: size.width, bottom: size.height })
  return areaOf(box) > 0 ? box : undefined
}

function describe({ element, text }: Citation): string {
  return `${element === undefined ? '' : `[${element}] `}${JSON.stringify(text)}`
}
