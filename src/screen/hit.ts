// Where a finger reaches an element. Whether a person can see it is another question, which exposure.ts answers.
import { cached } from './cached.ts'
import {
  type Cover,
  coversOf,
  freePart,
  isWritten,
  layersOf,
  rivalsOf,
  scrollerHiding,
  unclippedPartOf,
} from './covers.ts'
import { hasWriting, isBuried, isCollapsed, piecesOf, sightOf, systemWindowsOf } from './exposure.ts'
import {
  areaOf,
  boxesOf,
  centreOf,
  holdsPoint,
  intersect,
  overlaps,
  type Point,
  type Rect,
  sizeOf,
} from './geometry.ts'
import { namesOf } from './names.ts'
import { READABLE_BY_OCR } from './pictures/words-seen.ts'
import { ownerOf } from './rows.ts'
import type { Element, Screen } from './screen.ts'
import { foldText, hasLabel, labelsOf } from './text.ts'
import { ancestorsOf, isControl, isWithin, relativeHeight, subtreesOf, webViewOf } from './tree.ts'
import { isWebDropDown } from './web-content.ts'

/** As a share of the window's longer side. */
const TALLEST_BUTTON = 0.12

const RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}]/u

const clickablesOf = cached((screen: Screen) => screen.elements.filter((element) => element.clickable))

/** The clickables that share some of the element's box and are not drawn over it, its ancestors aside. */
function overlapsOf(screen: Screen, element: Element): { inner: Element[]; below: Element[] } {
  const layers = layersOf(screen)
  const others = clickablesOf(screen).filter(
    (other) => overlaps(other.bounds, element.bounds) && !isWithin(element, other),
  )
  return {
    inner: others.filter((other) => isWithin(other, element)),
    below: others.filter((other) => (layers.get(other) ?? 0) < (layers.get(element) ?? 0)),
  }
}

function takesTouches({ kind, element }: Cover, target: Element): boolean {
  const isSeen = sightOf(target) === 'drawn' || sightOf(target) === 'framed'
  switch (kind) {
    case 'solid':
    case 'bar':
    case 'scrim':
    case 'list':
      return true
    case 'panel':
      // Boxes overlap all over a web page, where it takes the screenshot to say that one is on top.
      if (!webViewOf(target)) return !isSeen
      return sightOf(target) === 'contested' && (hasWriting(target) || element.className.endsWith('Dialog'))
    case 'web control':
      // If the target is seen drawn, a control with text cannot be on top of it. One with no text may be, and clear.
      return !isSeen || !subtreesOf([element]).some(isWritten)
    case 'words':
    case 'clear':
      return false
  }
}

/** The inner control is what a person sees of the outer one: it has the same name, or fills a box that has none. */
function standsFor(inner: Element, outer: Element): boolean {
  if (!hasLabel(outer) && areaOf(inner.bounds) >= areaOf(outer.bounds) * 0.9) return true
  const names = namesOf(outer).map(foldText)
  return namesOf(inner).some((name) => names.includes(foldText(name)))
}

/** The box of the text that a control goes by, when that text is a node inside it. */
function labelBoxOf(element: Element): Rect {
  const [name] = namesOf(element)
  if (!name || element.role === 'input') return element.bounds
  const holder = subtreesOf(element.children).find((node) => labelsOf(node).includes(name) && ownerOf(node) === element)
  const box = holder && intersect(holder.bounds, element.bounds)
  return box && areaOf(box) > 0 ? box : element.bounds
}

/** A check box's own mark, before its text, whose links would take the tap. */
function markOf({ bounds, text }: Element): Rect {
  const width = 2 * Math.round(Math.min(sizeOf(bounds).height / 3, sizeOf(bounds).width / 25))
  return RIGHT_TO_LEFT.test(text)
    ? { ...bounds, left: bounds.right - width }
    : { ...bounds, right: bounds.left + width }
}

export type TapPoint = { point: Point } | { coveredBy: Element | 'keyboard' | 'system bar' | 'layer with no node' }

/** Where to tap the element: on its label if possible, clear of other controls, the keyboard and the system bars. */
export function tapPoint(screen: Screen, element: Element): TapPoint {
  const pieces = piecesOf(element)
  if (pieces) return tapPoint(screen, pieces.find(isWritten) ?? pieces[0] ?? element)
  const scroller = scrollerHiding(element)
  if (scroller) return { coveredBy: scroller }
  const { inner, below } = overlapsOf(screen, element)
  const owner = ownerOf(element)
  const otherControls = inner.filter((other) => !standsFor(other, element))
  // A touch passes through a label, so a control between it and its owner would take the tap.
  const between = below.filter((other) => owner !== undefined && isWithin(other, owner))
  const covers = coversOf(screen, element)
  const blockers = [
    ...covers.filter((cover) => takesTouches(cover, element) && !isPartOf(owner, cover)),
    ...[...otherControls, ...between].map((other) => ({ element: other, box: other.bounds })),
  ]
  const inPage = blockers.map(({ box }) => box)
  const { keyboard } = screen
  const blocked = [...systemWindowsOf(screen), ...inPage]
  const shown = unclippedPartOf(element)
  const reach = owner ? intersect(shown, owner.bounds) : shown
  const boxes =
    element.hasLinks && element.checkable
      ? [intersect(markOf(element), shown)]
      : [intersect(labelBoxOf(element), shown), areaOf(reach) > 0 ? reach : shown]

  const sight = sightOf(element)
  if (sight === 'blank' || sight === 'unlabelled' || sight === 'dimmed' || isForScreenReaders(screen, element))
    return { coveredBy: blockers[0]?.element ?? 'layer with no node' }
  const [rival] = sight === 'foreign' || mayBeUndrawn(element) ? rivalsOf(screen, element) : []
  if (rival) return { coveredBy: rival }
  // What lies below gets the touch if the tree is wrong about the order, so it is avoided where there is room.
  for (const obstacles of [[...blocked, ...boxesOf([...below, ...inner])], [...blocked, ...boxesOf(inner)], blocked]) {
    for (const box of boxes) {
      const free = freePart(screen, box, obstacles)
      if (free) return { point: middleOf(free) }
    }
  }
  if (keyboard && overlaps(keyboard, shown) && freePart(screen, shown, inPage)) return { coveredBy: 'keyboard' }
  // A system bar hides only the label, and the rest of its button takes the same tap.
  const isInButton = owner !== undefined && owner !== element && relativeHeight(owner) <= TALLEST_BUTTON
  if (isInButton && freePart(screen, shown, inPage)) return tapPoint(screen, owner)
  const centre = centreOf(element.bounds)
  const blocker = blockers.find(({ box }) => holdsPoint(box, centre)) ?? blockers[0]
  return { coveredBy: blocker?.element ?? 'system bar' }
}

/**
 * A web page keeps a folded or faded menu in its tree, last in order and so seemingly on top. Its words then share their
 * place with others, and either OCR does not find them or a box of no size holds them.
 */
function mayBeUndrawn(element: Element): boolean {
  if (sightOf(element) !== 'contested' || !webViewOf(element) || element.text === '' || !hasWriting(element))
    return false
  // Their text may be the name of an icon, or of a choice that the page draws by itself.
  if (element.className.endsWith('Button') || isWebDropDown(element)) return false
  return READABLE_BY_OCR.test(element.text) || ancestorsOf(element).some(({ bounds }) => areaOf(bounds) === 0)
}

/** A web label or link that is clipped to a dot takes no touch. A form control of that size may lie under its drawn label. */
function isForScreenReaders(screen: Screen, element: Element): boolean {
  const isPlain = element.clickable && !element.checkable && element.className.endsWith('.View')
  return isPlain && webViewOf(element) !== undefined && isCollapsed(screen, element)
}

/** A box in the same control hands the touch on to that control. */
function isPartOf(owner: Element | undefined, { element }: Cover): boolean {
  return owner !== undefined && !element.clickable && isWithin(element, owner) && relativeHeight(owner) < 0.5
}

/**
 * A swipe on these words would go to something else, such as a snackbar or a row of the page in front. A layer in their own
 * list hands the stroke on, and one over a video or a picture is there to take it.
 */
export function isOutOfSwipesReach(screen: Screen, element: Element): boolean {
  if (!isBuried(screen, element) || !subtreesOf([element]).some(isWritten)) return false
  const home = ancestorsOf(element).find(({ scrollable }) => scrollable) ?? element.parent
  const isOutside = (cover: Cover): boolean => !home || !isWithin(cover.element, home)
  return coversOf(screen, element).some((cover) => isOutside(cover) && takesTouches(cover, element))
}

/** Rounds down, so that the point is inside even a box one pixel wide. */
function middleOf({ left, top, right, bottom }: Rect): Point {
  return { x: Math.floor((left + right) / 2), y: Math.floor((top + bottom) / 2) }
}

/** The topmost control at the point; or the topmost label, where that is not a part of the control. */
export function elementAt(screen: Screen, point: Point): Element | undefined {
  if (systemWindowsOf(screen).some((box) => holdsPoint(box, point))) return undefined
  const topFirst = [...layersOf(screen).keys()].filter(({ bounds }) => holdsPoint(bounds, point)).reverse()
  const control = topFirst.find(isControl)
  const isLabel = (node: Element): boolean => hasLabel(node) && node.role !== 'webview' && node.role !== 'list'
  const top = topFirst.find((node) => node === control || isLabel(node))
  return top && control && isWithin(top, control) ? control : top
}
