import { hasContent } from '../../screen/change.ts'
import { areaOf, centreOf, holdsPoint, intersect, type Rect, type Size } from '../../screen/geometry.ts'
import { exposureOf } from '../../screen/hit.ts'
import type { Evidence, Predicate } from '../../screen/predicate.ts'
import { evaluate } from '../../screen/predicates/evaluate.ts'
import { amountsIn } from '../../screen/predicates/numbers.ts'
import { mentions } from '../../screen/predicates/values.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { foldText, labelsOf, textsOf } from '../../screen/text.ts'
import { plantedTexts } from '../planted-text.ts'
import { keywordsOf, sharedKeywords } from '../wording.ts'
import type { CheckAnswer, Citation, Judgement } from './answer.ts'

const DENIES = /\b(?:no|not|none|never|nothing|without|gone|absent|hidden|disappear\w*|removed|empty)\b|n['’]t\b/i
const SPANS_A_LIST = /\b(?:only|all|every|each|exactly|gone|no longer|sorted)\b/i
const SWITCHES = /\b(?:on|off|checked|unchecked)\W*$/i
const COMPARES =
  /\b(?:than|under|over|below|above|between|least|most|about|around|within|up to|sum|plus|minus)\b|[<>≤≥]/i
const IS_VISUAL =
  /\b(?:colou?r\w*|red|green|blue|yellow|orange|purple|pink|black|white|gr[ae]y\w*|dark|light|bold|italic|underlined|struck|highlight\w*|icons?|images?|pictures?|photos?|logo|layout|aligned|cent(?:red|ered)|overlap\w*|looks?|drawn|chart|map)\b/i
const EXACT_VALUE = /"([^"]+)"|“([^”]+)”|(\d[\d,]*\.\d+|(?<=[$€£¥₹])\d(?:[\d,]*\d)?)/g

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
  const unquoted = claim.replace(/"[^"]*"|“[^”]*”/g, '""')
  const isAbsence = about === 'absence' || DENIES.test(unquoted)
  const spansList = about === 'wholeList' || SPANS_A_LIST.test(unquoted)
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
    hasPresentEvidence ||= typeof place === 'string' ? place !== 'past' : exposureOf(screen, place) !== 'covered'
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
  // A predicate that names the wrong element for a value that was cited is only badly written.
  const cited = citedWords(answer, shown)
  const isMisaimed = (predicate: Predicate): boolean =>
    predicate.is === 'before' ||
    (predicate.is === 'number' && (predicate.compare !== '=' || isAmong(cited, predicate.value))) ||
    ((predicate.is === 'shows' || predicate.is === 'every') && isAmong(cited, predicate.text))
  const contradiction = predicates
    .filter((predicate) => !isMisaimed(predicate))
    .map((predicate) => evaluate(predicate, shown.evidence))
    .find(({ outcome }) => outcome === 'differs')
  return contradiction && `the screen says otherwise: ${contradiction.seen}`
}

/** A claim's quoted texts and amounts must be in what its pass cites, unless it denies or compares them. */
export function uncitedValue(claim: string, answer: Answer, shown: Shown): string | undefined {
  const region = regionOf(claim, answer, shown)
  const isOnlyInPixels = region !== undefined && !hasTextIn(region, shown.evidence.screen)
  if (DENIES.test(claim) || COMPARES.test(claim) || isOnlyInPixels) return undefined
  const values = [...claim.matchAll(EXACT_VALUE)].map(
    ([, straight, curly, amount]) => straight ?? curly ?? amount ?? '',
  )
  const uncited = values.find((value) => !isAmong(citedWords(answer, shown), value))
  return uncited === undefined ? undefined : `nothing that it cites shows ${uncited}`
}

/** Words may be part of a word ("pack" in "Backpack"); a number is never part of another. Its sign is for the model to judge. */
function isAmong(cited: string, value: string): boolean {
  if (!/\d/.test(value)) return foldText(cited).includes(foldText(value))
  const isSameAmount = amountsIn(cited).some((amount) => Math.abs(amount.value) === Math.abs(Number(value)))
  return isSameAmount || mentions(`${cited}\n${cited.replace(/[-−–+]/g, ' ')}`, value)
}

function hasTextIn(box: Rect, { elements }: Screen): boolean {
  return elements.some(({ text, bounds }) => text !== '' && holdsPoint(box, centreOf(bounds)))
}

function citedWords({ citations }: Answer, { elements }: Shown): string {
  return citations
    .flatMap(({ element, text }) => (element === undefined ? [text] : wordsOf(elements[element - 1])))
    .join('\n')
}

/** A listed button or row may be labelled by the nodes inside it. */
function wordsOf(element: Element | undefined): string[] {
  if (!element) return []
  return [...labelsOf(element), ...(element.scrollable ? [] : element.children.flatMap(wordsOf))]
}

function placeOf(
  { element, text }: Citation,
  { evidence, elements, past }: Shown,
): Element | 'present' | 'past' | undefined {
  // The list shortens long labels with an ellipsis.
  const quote = foldText(text.replace(/(?:…|\.\.\.)$/, ''))
  const has = (texts: string[]): boolean =>
    mentions(foldText(texts.join(' ')), quote) || (quote.length > 40 && foldText(texts.join(' ')).includes(quote))
  if (element !== undefined) {
    const cited = elements[element - 1]
    return cited && (quote === '' || has(wordsOf(cited))) ? cited : undefined
  }
  if (quote === '') return undefined
  const { screen, pages = [], toasts, probes = [] } = evidence
  if (has([...[screen, ...pages].flatMap(textsOf), ...toasts, ...probes.map(({ output }) => output)])) return 'present'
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
  return areaOf(box) > 0 && (IS_VISUAL.test(statement) || !hasTextIn(box, evidence.screen)) ? box : undefined
}

function describe({ element, text }: Citation): string {
  return `${element === undefined ? '' : `[${element}] `}${JSON.stringify(text)}`
}
