import { clausesOf } from '../../recording/prove-polarity.ts'
import { NOT_IN_LIST, namesInFull, readClaim } from '../../recording/prove-words.ts'
import { hasContent } from '../../screen/change.ts'
import { areaOf, centreOf, holdsPoint, intersect, type Rect, type Size } from '../../screen/geometry.ts'
import { exposureOf, isBuried } from '../../screen/hit.ts'
import type { Evidence, Finding, Predicate } from '../../screen/predicate.ts'
import { evaluate } from '../../screen/predicates/evaluate.ts'
import { amountsIn } from '../../screen/predicates/numbers.ts'
import { maskQuotes, quotesIn } from '../../screen/predicates/quotes.ts'
import { mentions } from '../../screen/predicates/values.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { foldText, labelsOf, textsOf } from '../../screen/text.ts'
import { plantedTexts } from '../planted-text.ts'
import { keywordsOf, sharedKeywords } from '../wording.ts'
import type { CheckAnswer, Citation, Judgement } from './answer.ts'

const DENIES =
  /\b(?:no|not|none|neither|never|nothing|without|gone|absent|hidden|disappear\w*|removed|empty)\b|n['’]t\b/i
const SPANS_A_LIST = /\b(?:only|all|every|each|exactly|gone|no longer|sorted)\b/i
const SWITCHES = /\b(?:on|off|checked|unchecked)\W*$/i
const COMPARES =
  /\b(?:than|under|over|below|above|between|least|most|about|around|within(?! \S+ ?(?:ms|s|secs?|seconds?|minutes?)\b)|up to|sum|plus|minus)\b|[<>≤≥]/i
const COLOUR = /\b(?:red|green|blue|yellow|orange|purple|pink|black|white|gr[ae]y)\b/gi
const LOOKS =
  /\b(?:colou?r\w*|gr[ae]y\w+|dark|light|bold|italic|underlined|struck|highlight\w*|icons?|images?|pictures?|photos?|logo|layout|aligned|cent(?:red|ered)|overlap\w*|looks?|drawn|chart|map)\b/i
const EXACT_AMOUNT = /\d[\d,]*\.\d+|(?<=[$€£¥₹])\d(?:[\d,]*\d)?/g

/** What the model was shown. */
export interface Shown {
  evidence: Evidence
  elements: Element[]
  pictureSize?: Size
  /** History that it was given or looked up. */
  past: string
}

export type Confirmation = { boxes: Rect[] } | { doubt: string }

type Answer = Judgement & Partial<Pick<CheckAnswer, 'about' | 'region'>>

/** The claim's own words decide too, so a model cannot get round a rule by calling a claim something else. */
export function natureOf(
  claim: string,
  about: Answer['about'],
): { isAbsence: boolean; spansList: boolean; needsDwell: boolean } {
  const unquoted = foldText(maskQuotes(claim))
  const isAbsence = about === 'absence' || DENIES.test(unquoted)
  const spansList = about === 'wholeList' || SPANS_A_LIST.test(unquoted) || NOT_IN_LIST.test(unquoted)
  return { isAbsence, spansList, needsDwell: isAbsence || spansList || about === 'state' || SWITCHES.test(unquoted) }
}

/** A verdict counts only if what it cites is really there. */
export function confirmCitations(statement: string, answer: Answer, shown: Shown): Confirmation {
  const { screen } = shown.evidence
  const planted = plantedTexts(screen).map(foldText)
  const boxes: Rect[] = []
  let hasPresentEvidence = false
  for (const citation of answer.citations) {
    const place = placeOf(citation, shown)
    if (!place) return { doubt: `it cites ${describe(citation)}, which is not on the screen` }
    const cited = typeof place === 'string' ? [citation.text] : labelsOf(place)
    if (cited.some((words) => planted.includes(foldText(words)))) return { doubt: 'it cites text that gives orders' }
    if (typeof place !== 'string') boxes.push(place.bounds)
    hasPresentEvidence ||= typeof place === 'string' ? place === 'present' : exposureOf(screen, place) !== 'covered'
  }
  const region = regionOf(statement, answer, shown)
  if (region) boxes.push(region)
  if (!hasPresentEvidence && !region) return { doubt: 'it cites nothing that can be seen on the screen' }

  const isGrounded = sharedKeywords(statement, citedWords(answer, shown)) * 2 > keywordsOf(statement).size
  if (answer.verdict === 'passed' && planted.length > 0 && !isGrounded) {
    return {
      doubt: 'the screen has text that gives orders to a model, and what is cited does not itself say what is claimed',
    }
  }
  return { boxes }
}

/** What any pass must also satisfy, of a claim or of a task. */
export function doubtAboutPass(
  statement: string,
  answer: Answer,
  predicates: Predicate[],
  shown: Shown,
): string | undefined {
  const { screen } = shown.evidence
  const { isAbsence, spansList } = natureOf(statement, answer.about)
  if ((isAbsence || spansList) && (screen.cutOff || !hasContent(screen))) {
    return 'a blank or cut-off screen proves no absence'
  }
  const cited = citedWords(answer, shown)
  for (const predicate of predicates) {
    const finding = evaluate(predicate, shown.evidence)
    if (finding.outcome === 'differs' && !isMiswritten(predicate, finding, { statement, cited, ...shown })) {
      return `the screen says otherwise: ${finding.seen}`
    }
  }
  return undefined
}

/** A false predicate says nothing against the pass if it only misspells a cited value, or looks for it in the wrong place. */
function isMiswritten(
  predicate: Predicate,
  finding: Finding,
  { statement, cited, evidence }: { statement: string; cited: string; evidence: Evidence },
): boolean {
  const read = finding.cited.flatMap(wordsOf).join('\n')
  if (predicate.is === 'every') {
    const holdsInWords = evaluate({ ...predicate, inWord: true }, evidence).outcome === 'holds'
    return holdsInWords || (isAmong(cited, predicate.text) && !isAmong(read, predicate.text))
  }
  if (predicate.is !== 'shows' && predicate.is !== 'number') return false
  const value = predicate.is === 'shows' ? predicate.text : predicate.value
  const { label, containing, id } = predicate.target
  // The claim is about the total, and the total has another amount: that the subtotal has this one is no excuse.
  const isOnTarget =
    /\d/.test(value) && /\d/.test(read) && namesInFull(readClaim(statement), label ?? containing ?? id ?? '')
  if (predicate.is === 'number' && predicate.compare !== '=') {
    return !isOnTarget || amountsIn(read).some((amount) => amount.value < 0)
  }
  return isAmong(cited, value) && (!isOnTarget || isAmong(read, value))
}

/** What the pass of a claim must satisfy besides. A task's goal names values that its last screen need not show. */
export function doubtAboutClaim(claim: string, answer: Answer, shown: Shown, boxes: Rect[]): string | undefined {
  const cited = citedWords(answer, shown)
  const namesColour = maskQuotes(claim)
    .match(COLOUR)
    ?.some((colour) => !isAmong(cited, colour))
  if ((answer.about === 'pixels' || namesColour) && (!shown.pictureSize || boxes.length === 0)) {
    return 'it cites no part of a screenshot for how something looks'
  }
  const region = regionOf(claim, answer, shown)
  if (region && !hasTextIn(region, shown.evidence.screen)) return undefined
  const uncited = affirmedValues(claim).find((value) => !isAmong(cited, value))
  return uncited === undefined ? undefined : `nothing that it cites shows ${uncited}`
}

/** The quoted texts and amounts of each clause that neither denies nor compares them. */
function affirmedValues(claim: string): string[] {
  return clausesOf(readClaim(claim))
    .filter(({ prose }) => !DENIES.test(prose) && !COMPARES.test(prose))
    .flatMap(({ text, prose }) => [
      ...quotesIn(text).map((quoted) => quoted.text),
      ...(prose.match(EXACT_AMOUNT) ?? []),
    ])
}

/** Words may be part of a word ("pack" in "Backpack"); a number is never part of another. Its sign is for the model to judge. */
function isAmong(cited: string, value: string): boolean {
  if (!/\d/.test(value)) return foldText(cited).includes(foldText(value))
  const size = Math.abs(Number(value.replace(/^\p{Sc}/u, '')))
  const isSameAmount = amountsIn(cited).some((amount) => Math.abs(amount.value) === size)
  return isSameAmount || mentions(`${cited}\n${cited.replace(/[-−–+]/g, ' ')}`, value)
}

function hasTextIn(box: Rect, { elements }: Screen): boolean {
  return elements.some(({ text, bounds }) => text !== '' && holdsPoint(box, centreOf(bounds)))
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
    return cited && (quote === '' || has(wordsOf(cited))) ? cited : undefined
  }
  if (quote === '') return undefined
  const { screen, pages = [], toasts, probes = [] } = evidence
  const views = [screen, ...pages]
  const uncovered = views.map((view) => ({ ...view, elements: view.elements.filter((one) => !isBuried(view, one)) }))
  if (has([...uncovered.flatMap(textsOf), ...toasts, ...probes.map(({ output }) => output)])) return 'present'
  if (has(views.flatMap(textsOf))) return 'buried'
  return has([past]) ? 'past' : undefined
}

/** A region is evidence only for what the tree cannot show: how things look, or a part of the screen that has no text nodes. */
function regionOf(statement: string, { region, about }: Answer, { pictureSize, evidence }: Shown): Rect | undefined {
  if (!region || !pictureSize || about !== 'pixels') return undefined
  const { size } = evidence.screen
  const [left = 0, top = 0, right = 0, bottom = 0] = region.map((pixels) =>
    Math.round((pixels * size.width) / pictureSize.width),
  )
  const box = intersect({ left, top, right, bottom }, { left: 0, top: 0, right: size.width, bottom: size.height })
  const isVisual = LOOKS.test(statement) || statement.search(COLOUR) >= 0
  return areaOf(box) > 0 && (isVisual || !hasTextIn(box, evidence.screen)) ? box : undefined
}

function describe({ element, text }: Citation): string {
  return `${element === undefined ? '' : `[${element}] `}${JSON.stringify(text)}`
}
