// What a web page's tree says is drawn in a node's box, for the screenshot to confirm.
import { isWritten, overlappingOf } from './covers.ts'
import { encloses, holdsCentre, hullOf, inset, overlaps, type Rect, sizeOf } from './geometry.ts'
import { mentions } from './occurrence.ts'
import { hasPlaceholder } from './placeholder.ts'
import { inSameRun } from './runs.ts'
import type { Element, Screen } from './screen.ts'
import { foldText, labelsOf } from './text.ts'
import { areNested, isRightToLeft, subtreesOf, webViewOf } from './tree.ts'

/** A box around a check box that is up to this many times as high holds its label, and no more. */
const LABEL_LINES = 4
/** In widths of a check box: a narrow letter, and a gap that is more than a margin. */
const [LETTER_WIDTH, LEAST_LABEL] = [0.3, 2]
/** As shares of the screen's shorter side: how far a border or a focus ring is from its box's side, and a round corner. */
const [BORDER, CORNER] = [0.008, 0.03]

export function isWebDropDown(element: Element): boolean {
  return webViewOf(element) !== undefined && element.className.endsWith('Spinner')
}

/** Too long to be a colour swatch, a dot of a pager or one box of a code. */
export function isOblong({ bounds }: Element): boolean {
  const { width, height } = sizeOf(bounds)
  return width >= height * 2
}

/** A web field with a value or a placeholder. Any other may rightly be blank, and so may an empty one that has the focus. */
export function isFieldWithWords(screen: Screen, field: Element): boolean {
  if (field.text !== '') return isFilledField(field)
  if (field.role !== 'input' || field.focused || !webViewOf(field) || !isOblong(field)) return false
  return hasPlaceholder(screen, field)
}

/** A web field whose value must show in its box. */
export function isFilledField(field: Element): boolean {
  const hasValue = isWritten(field) || (field.password && field.text !== '')
  return field.role === 'input' && hasValue && webViewOf(field) !== undefined && isOblong(field)
}

/**
 * The texts of the boxes that lie all around a web element without holding it. Each such box is another layer of the page,
 * and the tree does not say which of the two is on top.
 */
export function textsOfLayersOver(screen: Screen, element: Element): Element[] {
  const page = webViewOf(element)
  const layers = screen.elements.filter(
    (box) =>
      page &&
      box.children.length > 0 &&
      webViewOf(box) === page &&
      encloses(box.bounds, element.bounds) &&
      !areNested(element, box),
  )
  return [...new Set(subtreesOf(layers))].filter(
    (node) => node.children.length === 0 && isWritten(node) && !inSameRun(node, element),
  )
}

/**
 * Where the other boxes that reach into a web element's would draw their upright borders and their corners. A level
 * border makes no strokes, and a floating label lies on one.
 */
export function bordersAcross({ size }: Screen, element: Element): Rect[] {
  if (!webViewOf(element)) return []
  const shorter = Math.min(size.width, size.height)
  const border = Math.ceil(shorter * BORDER)
  // The box of a plain text is tight around letters, which are a rival's ink and no border.
  const isBox = (node: Element): boolean => node.role !== 'text' || !isWritten(node)
  return overlappingOf(element)
    .filter((node) => isBox(node) && !inSameRun(node, element))
    .flatMap(({ bounds }) => {
      const { width, height } = sizeOf(bounds)
      const corner = Math.round(Math.min(shorter * CORNER, width / 2, height / 2))
      const [outer, inner, straight] = [inset(bounds, -border), inset(bounds, border), inset(bounds, corner)]
      return [
        { ...outer, right: inner.left },
        { ...outer, left: inner.right },
        { ...outer, right: straight.left, bottom: straight.top },
        { ...outer, left: straight.right, bottom: straight.top },
        { ...outer, right: straight.left, top: straight.bottom },
        { ...outer, left: straight.right, top: straight.bottom },
      ]
    })
    .filter((part) => overlaps(part, element.bounds))
}

/** The text nodes that draw a web element's words: those inside it, or the label that a page draws for a drop-down. */
export function textNodesOf(element: Element): Element[] {
  if (!webViewOf(element) || element.role === 'webview') return []
  const near = isWebDropDown(element) ? (element.parent?.children ?? []) : element.children
  return subtreesOf(near).filter(
    (node) =>
      node.role === 'text' &&
      node.children.length === 0 &&
      isWritten(node) &&
      holdsCentre(element.bounds, node.bounds) &&
      (element.text === '' || foldText(element.text).includes(foldText(node.text))),
  )
}

/** The strip across the page in which the label of a check box or a radio button is drawn, if the tree gives it one. */
export function labelLineOf(screen: Screen, toggle: Element): Rect | undefined {
  const page = webViewOf(toggle)
  const { width, height } = sizeOf(toggle.bounds)
  // A switch may stand alone with a name that only a screen reader gets.
  if (!page || !toggle.checkable || Math.abs(width - height) > height / 4) return undefined
  const around = toggle.parent?.bounds ?? toggle.bounds
  const { top, bottom } =
    sizeOf(around).height <= height * LABEL_LINES ? hullOf([around, toggle.bounds]) : toggle.bounds
  const line = { ...page.bounds, top, bottom }
  const isInLine = (node: Element): boolean =>
    node.children.length === 0 && isWritten(node) && holdsCentre(line, node.bounds)
  return toggle.text !== '' || screen.elements.some(isInLine) ? line : undefined
}

/**
 * Where the name of a check box would be drawn on a line that it shares: after the box, or before it. Undefined if the
 * line leaves no room for it, as when the name is for screen readers, or if another node has those words.
 */
export function labelGapsOf(screen: Screen, toggle: Element, line: Rect): Rect[] | undefined {
  const { left, right } = toggle.bounds
  const others = screen.elements.filter(
    (node) => node !== toggle && node.children.length === 0 && webViewOf(node) && overlaps(line, node.bounds),
  )
  const hasName = (label: string): boolean => mentions(label, toggle.text) || mentions(toggle.text, label)
  if (toggle.text === '' || others.flatMap(labelsOf).some(hasName)) return undefined
  const around = toggle.parent?.bounds ?? line
  const gapOn = (side: 'left' | 'right', of: Element): { gap: Rect; next?: Element } => {
    const far = side === 'left' ? 'right' : 'left'
    const away = (node: Element): number => (node.bounds[far] - of.bounds[side]) * (side === 'left' ? -1 : 1)
    const [next] = others.filter((node) => node !== of && away(node) >= 0).sort((a, b) => away(a) - away(b))
    const end = next?.bounds[far] ?? around[side]
    const within = side === 'left' ? Math.max(end, around.left) : Math.min(end, around.right)
    return { gap: { ...line, [far]: of.bounds[side], [side]: within }, next }
  }
  const [start, end] = isRightToLeft(toggle) ? (['right', 'left'] as const) : (['left', 'right'] as const)
  // Between two check boxes there is one label. The line's first box tells whether labels come before their boxes.
  let before = gapOn(start, toggle)
  while (before.next?.checkable) before = gapOn(start, before.next)
  const { gap: after } = gapOn(end, toggle)
  const hasRoom = sizeOf(after).width >= (right - left) * Math.max(LEAST_LABEL, toggle.text.length * LETTER_WIDTH)
  return hasRoom ? [before.gap, after] : undefined
}

/** A part of a web page with no words and nothing to scroll, such as a canvas. */
export function isWebSurface(element: Element): boolean {
  const isBare = (node: Element): boolean => !node.scrollable && !isWritten(node) && node.role !== 'slider'
  return webViewOf(element) !== undefined && element.role !== 'webview' && subtreesOf([element]).every(isBare)
}
