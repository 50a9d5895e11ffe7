// Taps on words that have no node of their own: a link in a text, or a line of a card that was merged into one node.
import { describeElement } from '../../../screen/describe.ts'
import { findAll } from '../../../screen/find.ts'
import { areaOf, centreOf, isSameRect, type Rect } from '../../../screen/geometry.ts'
import { elementAt } from '../../../screen/hit.ts'
import { namesOf } from '../../../screen/names.ts'
import { type ReadText, readWords } from '../../../screen/pictures/ocr.ts'
import type { Element } from '../../../screen/screen.ts'
import { alternativesOf, type Selector } from '../../../screen/selector.ts'
import { foldText, labelsOf, quote, withLines } from '../../../screen/text.ts'
import { isWithin, relativeHeight, subtreesOf } from '../../../screen/tree.ts'
import type { Problem } from '../../../trace/record.ts'
import type { Context } from '../../context.ts'
import { shotOf } from '../../perception/perception.ts'
import type { Aim } from './move.ts'

/** As a share of the window's longer side. A taller node is a card, of which only a part may take taps. */
const TALLEST_ROW = 0.12

/** Moves the aim onto the words that the sentence names, where they are only a part of their node. */
export async function aimAtPart(context: Context, aim: Aim, target: Selector): Promise<Aim | Problem> {
  const { element } = aim
  const found = alternativesOf(target).find((one) => findAll(aim.observation.screen, one).length > 0) ?? target
  const words = found.label ?? found.containing
  if (!element || target.point) return aim
  const isWhole = words === undefined || [element.text, element.description].map(foldText).includes(foldText(words))
  if (isWhole) return aim
  if (!element.hasLinks) {
    if (!isMerged(element)) return aim
    const isItsName = foldText(namesOf(element)[0] ?? '').includes(foldText(words))
    if (isItsName) return relativeHeight(element) > TALLEST_ROW && !element.selected ? { ...aim, part: words } : aim
  }

  const shot = await shotOf(aim.picturedOn ?? aim.observation)
  const box = shot && boxOfWords(await readWords(shot, element.bounds), words)
  // Reading takes a while, and the page must not have moved meanwhile.
  const observation = await context.perception.read()
  const point = box ? centreOf(box) : aim.point
  const isSame = (node: Element): boolean =>
    isSameRect(node.bounds, element.bounds) && node.text === element.text && node.description === element.description
  const now = observation.screen.elements.findLast(isSame)
  const top = elementAt(observation.screen, point)
  if (!now || !top || !(isWithin(now, top) || (isWithin(top, now) && !top.clickable))) {
    return { reason: 'target-moving', message: `${quote(words)} moved, or was covered, while it was being looked for.` }
  }
  // A merged node has one action, so a tap elsewhere on it can only miss. Elsewhere in a text is another link.
  const picturedOn = aim.picturedOn ?? aim.observation
  if (box || !element.hasLinks) return { ...aim, observation, picturedOn, point, box: box ?? aim.box, part: words }
  return {
    reason: 'target-ambiguous',
    message: `${quote(words)} is a part of a text with links, and the screenshot does not show for sure where it is. A tap might open another link.`,
    seen: describeElement(element),
    hint: 'Write the step as a free sentence, so that a model finds the link once.',
  }
}

/** For a tap on a part, after which nothing changed. */
export function missed({ element, part = '' }: Aim): Problem {
  return {
    reason: 'target-ambiguous',
    message: `${quote(part)} has no element of its own, and the tap changed nothing. It may have missed the part that takes taps.`,
    seen: element && describeElement(element),
    hint: 'Name the words on the button or link itself, or write the step as a free sentence.',
  }
}

/** A control whose label has several lines, and that has no nodes for them. */
function isMerged(element: Element): boolean {
  const isPlainView = element.className === 'android.view.View'
  const [, ...lines] = withLines([element.description || (isPlainView ? element.text : '')])
  const hasLine = (node: Element): boolean => labelsOf(node).some((label) => lines.includes(label))
  return lines.length > 0 && element.clickable && !subtreesOf(element.children).some(hasLine)
}

/** The largest of the words that spell the phrase, if just one run of words does. A link may wrap, so not their joint box. */
function boxOfWords(read: ReadText[], phrase: string): Rect | undefined {
  const lettersOf = (text: string): string => foldText(text).replace(/[^\p{L}\p{N}]/gu, '')
  const wanted = lettersOf(phrase)
  const words = read.map(({ text, bounds }) => ({ letters: lettersOf(text), bounds })).filter(({ letters }) => letters)
  const runs = words.flatMap((_, start) => {
    let spelt = ''
    for (const [count, { letters }] of words.slice(start).entries()) {
      spelt += letters
      if (spelt === wanted) return [words.slice(start, start + count + 1)]
      if (!wanted.startsWith(spelt)) break
    }
    return []
  })
  if (runs.length !== 1) return undefined
  return runs[0]?.map(({ bounds }) => bounds).sort((a, b) => areaOf(b) - areaOf(a))[0]
}
