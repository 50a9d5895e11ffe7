// Absence is proved only where the thing could have been seen.
import { contentOf, hasContent, isWaitingLine } from './change.ts'
import { coversOf, isWritten } from './covers.ts'
import { describeElement } from './describe.ts'
import { exposureOf } from './exposure.ts'
import { findAll } from './find.ts'
import { encloses } from './geometry.ts'
import { axisOf } from './rows.ts'
import type { Element, Screen } from './screen.ts'
import type { Selector } from './selector.ts'
import { labelsOf } from './text.ts'
import { closest, isControl, relativeHeight, subtreesOf, webViewOf } from './tree.ts'
import { modalOn, popUpsOn } from './windows.ts'

/** Why this screen shows nothing of its page, or not all of its tree; undefined when it does. */
export function whyUnread(screen: Screen): string | undefined {
  if (screen.cutOff) return "the screen's tree is cut off at the device's depth limit"
  return hasContent(screen) ? undefined : 'the screen is blank or still loading'
}

/**
 * Why something that is not in this screen's tree may still be on the page; undefined when it cannot be.
 * @param target When it is bound to a part of a dialog, what lies behind the dialog does not matter.
 * @param inDialog Nor does it when the claim is about the dialog or menu itself.
 */
export function whyAbsenceIsUnproved(screen: Screen, target?: Selector, inDialog = false): string | undefined {
  const unread = whyUnread(screen)
  if (unread) return unread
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
function loadingSignOn(screen: Screen): Element | undefined {
  return screen.elements.find(
    (element) =>
      (isSpinner(element) ? !standsForPicture(screen, element) : isWaitingLine(element)) &&
      exposureOf(screen, element) !== 'covered',
  )
}

/** The server gives a bar that shows an amount that amount as its text. */
function isSpinner({ role, text }: Element): boolean {
  return role === 'progress' && text === ''
}

/** Apps leave a spinner turning behind a picture, or in its place in a row. */
function standsForPicture(screen: Screen, spinner: Element): boolean {
  const isPicture = ({ className, bounds }: Element): boolean =>
    className.endsWith('ImageView') && encloses(bounds, spinner.bounds)
  return coversOf(screen, spinner).some(({ element }) => isPicture(element))
}

/** One line of text and nothing else may say that there is nothing, or that it is coming. Only time tells. */
export function hasLoneLine(screen: Screen): boolean {
  const content = contentOf(screen).filter((element) => !closest(element, ({ role }) => role === 'input'))
  return content.length <= 2 && content.every((element) => !closest(element, isControl)) && content.length > 0
}

/** What stands at the end of a list in place of a row: a spinner, or a lone control that may fetch more rows. */
export function openEndOf(screen: Screen): Element | undefined {
  // A web page marks its menus as lists too.
  const isLong = (list: Element): boolean => !webViewOf(list) || relativeHeight(list) >= 0.25
  const lists = screen.elements.filter((list) => list.role === 'list' && axisOf(list) === 'vertical' && isLong(list))
  return lists.map(openEndIn).find((end) => end !== undefined)
}

function openEndIn(list: Element): Element | undefined {
  let items = list.children
  // A scroll view holds one column, which holds the rows.
  while (items.length === 1 && items[0] && !isCollection(list)) items = items[0].children
  items = items.filter((item) => partsOf(item).length > 0)
  const last = items.at(-1)
  const [part, second] = last ? partsOf(last) : []
  if (!last || !part) return undefined
  if (partsOf(last).some(isSpinner) && partsOf(last).length <= 2) return part
  const control = subtreesOf([last]).find(({ clickable, enabled }) => clickable && enabled)
  if (second || control?.role !== 'button') return undefined

  const rows = items.slice(0, -1)
  const previous = rows.at(-1)
  if (!previous || shapeOf(previous) === shapeOf(last)) return undefined
  if (part.id !== '' && subtreesOf(rows).some(({ id }) => id === part.id)) return undefined
  const alike = rows.filter((row) => shapeOf(row) === shapeOf(previous)).length
  const isForm = subtreesOf([previous]).some(({ role }) => role === 'input') && partsOf(previous).length === 1
  const leastRows = isCollection(list) ? 1 : partsOf(previous).length > 1 ? 2 : 3
  return alike >= leastRows && !isForm ? control : undefined
}

function isCollection({ className }: Element): boolean {
  return /(RecyclerView|ListView|GridView)$/.test(className)
}

function partsOf(item: Element): Element[] {
  return subtreesOf([item]).filter(
    (node) => isSpinner(node) || isWritten(node) || (node.children.length === 0 && labelsOf(node).length > 0),
  )
}

function shapeOf(item: Element): string {
  return subtreesOf([item])
    .map(({ className, id, clickable }) => `${className}#${id.replace(/\d+/g, '')}${clickable ? '!' : ''}`)
    .join()
}
