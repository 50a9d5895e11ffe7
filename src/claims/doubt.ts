// Predicates see only what they were written for. This looks for other new text that may undo their pass.
import { linesBesideControlOn, loneLinesOn } from '../screen/absence.ts'
import { describeSelector } from '../screen/describe.ts'
import { isBuried } from '../screen/exposure.ts'
import { findAll } from '../screen/find.ts'
import { itemOf, rowRootsOf } from '../screen/layout.ts'
import { buttonsAfterLists } from '../screen/list-end.ts'
import { isSamePage } from '../screen/mark.ts'
import { mentions } from '../screen/occurrence.ts'
import { isInnermostText } from '../screen/page-print.ts'
import { isEnabled } from '../screen/rows.ts'
import type { Element, Screen } from '../screen/screen.ts'
import { closest, isControl, isWithin, relativeHeight, sharesLine, subtreesOf } from '../screen/tree.ts'
import { restsOnAlternative } from './effect.ts'
import type { Evidence } from './evidence.ts'
import {
  lineOf,
  pair,
  type Pairing,
  type TextRole,
  readOutline,
  type RecordedText,
  type ShownText,
  textsOn,
  writeOutline,
} from './outline.ts'
import { evaluate, isAbsence, KINDS, needsWholeList, type Predicate, readsOf } from './predicate.ts'
import { listTexts } from './reading/observed.ts'
import { kindOf } from './reading/shown-values.ts'
import { standIns } from './stand-ins.ts'

/**
 * - `ignored`: the claim only says what elements show, so no added text could make it false
 * - `doubted`: all of it, even a row in a list, because the claim says that there is nothing else
 */
export const NEW_TEXT = ['ignored', 'doubted'] as const
type NewText = (typeof NEW_TEXT)[number]

/** What is stored beside predicates, so that a replay can tell when the screen has something that no model has seen. */
export interface Surroundings {
  /** Words that put the pass in doubt wherever they newly appear. */
  cues?: string[]
  /** Words that do so only in the row of the evidence, because another row may rightly have them. */
  rowCues?: string[]
  /** Which new text is a doubt, cues aside. By default, what is new in the row of the evidence, and any notice. */
  newText?: NewText
  outline?: string
}

export interface Doubt {
  /** One sentence. */
  message: string
  /** The texts that caused it, quoted. */
  seen: string
  cues?: string[]
}

/** A longer text is content that happens to use a cue. */
const LONGEST_MESSAGE = 160
/** The share of texts that two reads of one page have in common, whatever its data. */
const LEAST_KNOWN = 0.3
const LEAST_KNOWN_FRAME = 0.7
/** The share of a page's texts whose loss is more than a row that a banner has pushed off the screen. */
const LEAST_LOST = 0.15
/** As a share of the screen's longer side. */
const FARTHEST_IN_ROW = 0.12
/** A clickable box that is taller than this is a page, not a button. */
const TALLEST_CONTROL = 0.3

interface Cited {
  /** The particular elements that predicates read. */
  subjects: Set<Element>
  /** Those, and all else in their rows. */
  rows: Set<Element>
  /** The rows of the cells that predicates over a list read. */
  listRows: Set<Element>
}

/** A screen compared with the outline that was recorded. */
interface OutlineDiff {
  recorded: RecordedText[]
  shown: ShownText[]
  cited: Cited
  page: Pairing
  /** Of the rows of the evidence alone. */
  row: Pairing
  /** A new layout has made those rows more than twice as large. */
  isRegrouped: boolean
}

export function outlineOf(predicates: Predicate[], evidence: Evidence): string {
  const { subjects, rows } = citedBy(predicates, evidence)
  const partOf = (element: Element): TextRole => {
    if (subjects.has(element)) return isEnabled(element) ? 'e' : 'd'
    return rows.has(element) ? 'r' : 'p'
  }
  return writeOutline(textsOn(evidence.screen).map((text) => ({ ...text, part: partOf(text.element) })))
}

/** Whether this may be the page that the outline was made of, with whatever data. */
export function isLikeOutline(screen: Screen, outline: string): boolean {
  const [shown, recorded] = [textsOn(screen), readOutline(outline)]
  const { unknown } = pair(shown, recorded)
  if (shown.length - unknown.length >= Math.min(shown.length, recorded.length) * LEAST_KNOWN) return true
  // Rows with no ids may all be new, and the page is still known by what stands around them.
  const frame = shown.filter(({ element }) => !itemOf(element))
  const known = frame.filter((text) => !unknown.includes(text))
  return known.length > 1 && known.length >= frame.length * LEAST_KNOWN_FRAME
}

/**
 * Why predicates that hold may still not mean what they meant when they were recorded.
 * @param scope `page` also doubts a new notice far from the evidence. A task's effect claims nothing about the page.
 */
export function doubtAbout(
  predicates: Predicate[],
  evidence: Evidence,
  surroundings: Surroundings,
  scope: 'page' | 'evidence' = 'page',
): Doubt | undefined {
  const diff = diffOf(predicates, evidence, surroundings)
  const { recorded, shown, cited, page, row } = diff
  const doubt = (message: string, texts: ShownText[]): Doubt | undefined => doubtOver(evidence.screen, message, texts)
  // A row that has only been regrouped has gained nothing that the page did not have.
  const gained = row.added.filter(
    (text) => isNewTo(page, text) && isClose(text, cited, evidence.screen) && !hasOwnRow(text, cited),
  )
  const isNews = (text: ShownText): boolean => surroundings.newText !== 'ignored' && isWorded(text)
  const added = page.added.filter(isNews)
  const newsOnPage = (): ShownText[] => {
    if (surroundings.newText === 'doubted') return added
    // What is absent from a list is also absent from the notice that has taken the list's place.
    const isDenial = predicates.some(isAbsence)
    const isReplaced = isDenial && page.lost >= recorded.length * LEAST_LOST
    return (isReplaced ? page.unknown.filter(isWorded) : added).filter(
      (text) => isNotice(text, shown, page.added) && (isDenial || !isAppWide(text, evidence)),
    )
  }

  const newsInRow = gained.filter((text) => isNews(text) || isBesideNumber(text, cited))
  const buttons = predicates.some(needsWholeList) ? subtreesOf(buttonsAfterLists(evidence.screen)) : []
  const afterList = page.added.filter((text) => isWorded(text) && buttons.includes(text.element))
  const displaced = standIns(shown, recorded, page, cited.subjects)
  return (
    cueDoubt(evidence, surroundings, diff) ??
    doubtAboutLostRow(predicates, evidence) ??
    doubt('Its row has text that it did not have then.', newsInRow) ??
    doubt('The list is followed by a new button, which may load more rows.', afterList) ??
    doubt(
      'A number has other words than then, and may be in another unit.',
      rewordedNumbers(predicates, evidence, page),
    ) ??
    doubt('It is disabled now.', newlyDisabled(shown, recorded, cited)) ??
    doubt('It stands in another place than then, and may be about something else.', displaced) ??
    (scope === 'page'
      ? (doubt('The screen has text that it did not have then.', newsOnPage()) ??
        doubt('The page says only this, and may be loading.', unreadLines(predicates, evidence, diff)))
      : doubtAboutAlternative(predicates, evidence, diff))
  )
}

/** That something is absent from a row is recorded only while the row is there. With no row, it would always hold. */
function doubtAboutLostRow(predicates: Predicate[], { screen, pages = [] }: Evidence): Doubt | undefined {
  const lost = predicates
    .filter(isAbsence)
    .flatMap((predicate) => ('target' in predicate && predicate.target?.nextTo) || [])
    .find((row) => [screen, ...pages].every((view) => findAll(view, row).length === 0))
  return lost && { message: 'The row that it is about is not on the screen.', seen: describeSelector(lost) }
}

/** "2 km" is not less than "500 m". Only a model can tell a unit from other words. */
function rewordedNumbers(predicates: Predicate[], evidence: Evidence, { changed }: Pairing): ShownText[] {
  const compared = predicates
    .filter(({ is }) => KINDS[is].comparesNumbers)
    .flatMap((predicate) => evaluate(predicate, evidence).cited)
  return changed.filter((one) => compared.includes(one.element) && /\p{Nd}/u.test(one.text) && isWorded(one))
}

/** An app writes "Loading" into the very label that said "Nothing here", and nothing but their meaning tells them apart. */
function unreadLines(predicates: Predicate[], { screen }: Evidence, { page, cited }: OutlineDiff): ShownText[] {
  if (!predicates.some(isAbsence)) return []
  const lines = [...loneLinesOn(screen), ...linesBesideControlOn(screen)]
  // A check that reads one of the lines knows what the page says, and a row is content.
  if (lines.some((line) => cited.subjects.has(line) || itemOf(line))) return []
  return page.changed.filter((text) => lines.includes(text.element) && isWorded(text))
}

/** Another page may share some texts with the right one. So one text stands for another only if that alone has gone. */
function doubtAboutAlternative(predicates: Predicate[], evidence: Evidence, { page }: OutlineDiff): Doubt | undefined {
  const lacking = predicates.find((predicate) => restsOnAlternative(predicate, evidence))
  if (!lacking) return undefined
  const isText = ({ element }: ShownText): boolean => isInnermostText(element)
  const fresh = [...page.changed.filter(isText).map(({ text }) => text), ...evidence.toasts]
  // A box that repeats its texts has changed with them.
  const lost = page.lost - page.unknown.filter((text) => !isText(text)).length
  if (fresh.length === 0 && lost <= 1) return undefined
  const seen = fresh.length > 0 ? listTexts(fresh) : evaluate(lacking, evidence).seen
  return { message: 'The text that it was known by is not seen, and the page differs in more than that.', seen }
}

/** Only the surest of the doubts: a cue, or a field's error mark. */
export function cueDoubtAbout(
  predicates: Predicate[],
  evidence: Evidence,
  surroundings: Surroundings,
): Doubt | undefined {
  return cueDoubt(evidence, surroundings, diffOf(predicates, evidence, surroundings))
}

function diffOf(predicates: Predicate[], evidence: Evidence, { outline = '' }: Surroundings): OutlineDiff {
  const [recorded, shown] = [readOutline(outline), textsOn(evidence.screen)]
  const page = pair(shown, recorded)
  // When a label now appears twice, the old one is still the evidence, so the new one's row is ignored.
  const isNewTwin = (element: Element, cited: Element[]): boolean =>
    page.changed.some(
      (text) =>
        text.element === element &&
        shown.some(
          (other) => other.wording === text.wording && cited.includes(other.element) && !page.changed.includes(other),
        ),
    )
  const cited = citedBy(predicates, evidence, isNewTwin)
  const inRow = shown.filter(({ element }) => cited.rows.has(element))
  const recordedRow = recorded.filter(({ part }) => part !== 'p')
  const isRegrouped = inRow.length > recordedRow.length * 2
  return { recorded, shown, cited, page, row: pair(inRow, recordedRow), isRegrouped }
}

function doubtOver(screen: Screen, message: string, texts: ShownText[]): Doubt | undefined {
  const exposed = texts.filter(({ element }) => !isBuried(screen, element))
  return exposed.length > 0 ? { message, seen: listTexts([...new Set(exposed.map(({ text }) => text))]) } : undefined
}

function citedBy(
  predicates: Predicate[],
  evidence: Evidence,
  isLeftOut?: (element: Element, cited: Element[]) => boolean,
): Cited {
  const citedOf = (isWanted: (predicate: Predicate) => boolean): Element[] =>
    predicates.filter(isWanted).flatMap((predicate) => {
      const cited = evaluate(predicate, evidence).cited.flatMap((element) => element.pieces ?? element)
      return predicate.is === 'visible' ? cited.filter((element) => !isLeftOut?.(element, cited)) : cited
    })
  const isOverRows = (predicate: Predicate): boolean => readsOf(predicate) === 'rows' && predicate.is !== 'position'
  const rowsOf = (elements: Element[]): Set<Element> =>
    new Set(subtreesOf(elements.flatMap((one) => [one, ...rowRootsOf(one)])))
  const subjects = citedOf((predicate) => !isOverRows(predicate))
  return { subjects: new Set(subtreesOf(subjects)), rows: rowsOf(subjects), listRows: rowsOf(citedOf(isOverRows)) }
}

function cueDoubt(
  { screen, toasts }: Evidence,
  { cues = [], rowCues = [] }: Surroundings,
  { page, row, cited, isRegrouped }: OutlineDiff,
): Doubt | undefined {
  const { changed } = page
  const exposed = (texts: ShownText[]): string[] =>
    texts.filter(({ element }) => !isBuried(screen, element)).map(({ text }) => text)
  const messages = changed.filter(({ text }) => text.length <= LONGEST_MESSAGE)
  // An old text counts as new if it has moved into the row, but not if the row has only grown around it.
  const inRow = row.changed.filter((text) => !isRegrouped || isNewTo(page, text))
  const near = [...inRow, ...messages.filter(({ element }) => cited.listRows.has(element))]
  const hits = [
    ...[...exposed(messages), ...toasts].flatMap((text) => cues.map((cue) => ({ text, cue }))),
    ...exposed(near).flatMap((text) => [...cues, ...rowCues].map((cue) => ({ text, cue }))),
  ].filter(({ text, cue }) => mentions(text, cue))
  if (hits.length === 0) {
    return doubtOver(
      screen,
      'A field has an error that it did not have then.',
      changed.filter(({ isErrorMark }) => isErrorMark),
    )
  }
  const found = [...new Set(hits.map(({ cue }) => cue))]
  const seen = listTexts([...new Set(hits.map(({ text }) => text))])
  return { message: `The screen newly says ${listTexts(found)}.`, seen, cues: found }
}

function isWorded({ text }: ShownText): boolean {
  return /\p{L}/u.test(text)
}

function isNewTo({ changed }: Pairing, text: ShownText): boolean {
  return changed.some(({ wording }) => wording === text.wording)
}

/** The row of a lone message may be a whole panel, and a further line of a table in that panel is not about it. */
function hasOwnRow({ element }: ShownText, { subjects }: Cited): boolean {
  const own = subtreesOf(rowRootsOf(element))
  return own.filter(({ text }) => text !== '').length > 1 && !own.some((node) => subjects.has(node))
}

/** A list's item may be half of the page, as the whole header of a feed is. */
function isClose({ element: { bounds } }: ShownText, { subjects }: Cited, { size }: Screen): boolean {
  const gapTo = (other: Element): number => Math.max(other.bounds.top - bounds.bottom, bounds.top - other.bounds.bottom)
  return [...subjects].some((subject) => gapTo(subject) <= Math.max(size.width, size.height) * FARTHEST_IN_ROW)
}

/** "$149" is no longer the price once "$119" or ".99" stands beside it. "Only 3 left" is no price. */
function isBesideNumber({ element, text }: ShownText, { subjects }: Cited): boolean {
  const isRival = (one: Element): boolean => kindOf(one.text) !== 'money' || kindOf(text) !== 'words'
  return /\d/.test(text) && [...subjects].some((one) => /\d/.test(one.text) && isRival(one) && sharesLine(one, element))
}

function newlyDisabled(shown: ShownText[], recorded: RecordedText[], { subjects }: Cited): ShownText[] {
  if (recorded.some(({ part }) => part === 'd')) return []
  return shown.filter(({ element }) => subjects.has(element) && !isEnabled(element) && closest(element, isControl))
}

/** A banner that had this place on another page, before the test did anything, is about neither this page nor the test. */
function isAppWide(text: ShownText, { screen, opening }: Evidence): boolean {
  if (!opening || isSamePage(screen, opening)) return false
  return textsOn(opening).some((then) => then.wording === text.wording && lineOf(then) === lineOf(text))
}

/** Text that speaks of the page: no button, no row of a list, no part of a web page, and not just scrolled into view. */
function isNotice({ element }: ShownText, shown: ShownText[], added: ShownText[]): boolean {
  const isButton = (node: Element): boolean => isControl(node) && relativeHeight(node) < TALLEST_CONTROL
  if (itemOf(element) || closest(element, (node) => isButton(node) || node.role === 'webview')) return false
  const scroller = closest(element, ({ scrollable }) => scrollable)
  const old = shown.filter((text) => scroller && isWithin(text.element, scroller) && !added.includes(text))
  return old.length === 0 || old.some((text) => text.element.bounds.bottom > element.bounds.top)
}
