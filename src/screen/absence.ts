// Absence is proved only where the thing could have been seen.
import { contentOf, hasContent, isWaitingLine } from './change.ts'
import { coversOf } from './covers.ts'
import { describeElement, describeSelector } from './describe.ts'
import { exposureOf } from './exposure.ts'
import { anchorsOn, findAll } from './find.ts'
import { encloses, sizeOf } from './geometry.ts'
import { itemOf } from './layout.ts'
import { isSamePage } from './mark.ts'
import type { Element, Screen } from './screen.ts'
import type { Selector } from './selector.ts'
import { SIDES } from './sides.ts'
import { quote } from './text.ts'
import { closest, isControl, isInput } from './tree.ts'
import { modalOn, popUpsOn } from './windows.ts'

/** In pixels: 48 dp on the densest phones. A larger ring is a gauge. */
const LARGEST_SPINNER = 192
const MOST_QUOTED = 12

/** Why this screen shows nothing of its page, or not all of its tree; undefined when it does. */
export function whyUnread(screen: Screen): string | undefined {
  if (screen.cutOff) return "the screen's tree is cut off at the device's depth limit"
  if (screen.isReadByOcr)
    return `the page is drawn with no tree, and OCR may miss a text; it read ${ocrTextsOn(screen)}`
  return hasContent(screen) ? undefined : 'the screen is blank or still loading'
}

function ocrTextsOn({ elements }: Screen): string {
  const texts = elements.filter(({ ocr }) => ocr).map(({ text }) => quote(text))
  return texts.slice(0, MOST_QUOTED).join(', ') + (texts.length > MOST_QUOTED ? ' and more' : '')
}

/**
 * Why something that is not in this screen's tree may still be on the page; undefined when it cannot be.
 * @param target When it is bound to a part of a dialog, what lies behind the dialog does not matter.
 * @param inDialog Nor does it when the claim is about the dialog or menu itself.
 */
export function whyAbsenceIsUnproved(screen: Screen, target?: Selector, inDialog = false): string | undefined {
  const unread = whyUnread(screen)
  if (unread) return unread
  for (const side of SIDES) {
    const other = target?.[side]
    if (other && anchorsOn(screen, side, other).length === 0)
      return `${describeSelector(other)}, which gives its place, is not on the screen`
  }
  const anchor = target?.inside ?? target?.nextTo
  const isAboutDialog = inDialog || (anchor !== undefined && findAll(screen, anchor).length > 0)
  const modal = !isAboutDialog && modalOn(screen)
  if (modal) return `a dialog, sheet or menu is open (${describeElement(modal)}), so the page behind it was not read`
  const [popUp] = popUpsOn(screen)
  if (popUp) return `a pop-up (${describeElement(popUp)}) hides a part of the page`
  if (screen.keyboard) return 'the keyboard hides a part of the page'
  const sign = loadingSignOn(screen)
  return sign && `the screen is still loading: it shows ${describeElement(sign)}`
}

/** A spinner, or a line that trails off, as "Searching…" does in any language. */
export function loadingSignOn(screen: Screen): Element | undefined {
  return screen.elements.find(
    (element) =>
      (isSpinner(element) ? !standsForPicture(screen, element) : isWaitingLine(element)) &&
      exposureOf(screen, element) !== 'covered',
  )
}

/** A text that is only an ellipsis holds the place of a value that is yet to come. */
export function hasPendingValue(screen: Screen): boolean {
  return screen.elements.some((element) => !isControl(element) && element.text.normalize('NFKC').trim() === '...')
}

/** The server gives a bar that shows an amount that amount as its text. Some spinners say 0, and are round. */
export function isSpinner({ role, text, bounds }: Element): boolean {
  const { width, height } = sizeOf(bounds)
  const isSmallRing = width === height && width <= LARGEST_SPINNER
  return role === 'progress' && (text === '' || (Number(text) === 0 && isSmallRing))
}

/** Apps leave a spinner turning behind a picture, or in its place in a row. */
function standsForPicture(screen: Screen, spinner: Element): boolean {
  const isPicture = ({ className, bounds }: Element): boolean =>
    className.endsWith('ImageView') && encloses(bounds, spinner.bounds)
  return coversOf(screen, spinner).some(({ element }) => isPicture(element))
}

/** The one or two lines that are all that the page has, fields aside. They may say that there is nothing, or that it is coming. */
export function loneLinesOn(screen: Screen): Element[] {
  const content = contentOf(screen).filter((element) => !closest(element, isInput))
  return content.length <= 2 && content.every((element) => !closest(element, isControl)) ? content : []
}

/** As `loneLinesOn`, where the page has one control too: "Cancel" under a loading line, or "Add one" under an empty state's. */
export function linesBesideControlOn(screen: Screen): Element[] {
  const content = contentOf(screen).filter((element) => !closest(element, isInput))
  const lines = content.filter((element) => !closest(element, isControl))
  const controls = new Set(content.flatMap((element) => closest(element, isControl) ?? []))
  return lines.length <= 2 && controls.size === 1 ? lines : []
}

/**
 * Whether the page's lone lines have taken the place of its last row, which was the target's. Then they say that the list is
 * empty. Anywhere else, nothing but their meaning tells "No orders yet" from "Loading your orders".
 */
export function hasLostLastRow(before: Screen, screen: Screen, target: Selector): boolean {
  const [match, second] = findAll(before, target)
  if (!match || second || !isSamePage(before, screen)) return false
  const hasField = screen.elements.some(isInput)
  const item = itemOf(match)
  const isLikeItem = (other: Element): boolean =>
    other !== item &&
    itemOf(other) === other &&
    other.className === item?.className &&
    other.children.length === item.children.length
  return !hasField && !item?.parent?.children.some(isLikeItem)
}
