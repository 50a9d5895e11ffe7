import { maskForModel } from '../core/secrets.ts'
import { describeId } from './describe.ts'
import { exposureOf } from './exposure.ts'
import { areaOf, centreOf, holdsCentre } from './geometry.ts'
import { itemOf } from './layout.ts'
import { axisOf, isEnabled, selectionOf } from './rows.ts'
import type { Element, Screen } from './screen.ts'
import { secretPartsOn, withPartMasked } from './secrets.ts'
import { foldSpacing, foldText, hasLabel, labelsOf, quote } from './text.ts'
import { closest, isControl, subtreesOf } from './tree.ts'

const USUAL_BYTES = 6000
const MOST_LINES = 250
/** Tried in turn, until the list fits. */
const LABEL_LIMITS = [1000, 240, 120, 80]
/** As a share of the screen. */
const LEAST_CANVAS = 0.2

interface Line {
  element: Element
  /** Where the line's labels come from: the element, or the one text inside a button. */
  labelled: Element
  depth: number
}

/** The screen as a model reads it, with secrets masked. Line `[n]` is `elements[n - 1]`; indentation shows what is inside a list, row or control. */
export function listElements(screen: Screen): { text: string; elements: Element[] } {
  const all = linesFor(screen)
  const lines = all.slice(0, MOST_LINES)
  const details = lines.map(({ element }) => detailsOf(screen, element))
  const notes = notesOn(screen, all.length - lines.length)
  const parts = secretPartsOn(screen)

  let text = ''
  for (const limit of LABEL_LIMITS) {
    const body = lines.map(({ element, labelled, depth }, index) => {
      const words = [
        `[${index + 1}]`,
        kindOf(screen, element),
        ...labelsFor(withPartMasked(labelled, parts.get(labelled)), limit),
        ...(details[index] ?? []),
      ]
      return ' '.repeat(depth) + words.join(' ')
    })
    text = [headingOf(screen), ...body, ...notes].join('\n')
    if (Buffer.byteLength(text) <= USUAL_BYTES) break
  }
  return { text, elements: lines.map(({ element }) => element) }
}

function headingOf({ package: app, size }: Screen): string {
  return `App ${quote(app)}, ${size.width}x${size.height} px. @x,y is an element's centre; indented lines are inside the one above.`
}

function notesOn(screen: Screen, leftOut: number): string[] {
  const notes: string[] = []
  if (screen.elements.length === 0) notes.push('The screen reports no elements.')
  if (leftOut > 0) notes.push(`${leftOut} more elements are left out of this list.`)
  if (screen.cutOff) notes.push('The tree is too deep to read in full, so elements may be missing.')
  if (screen.isReadByOcr) {
    notes.push(
      'This page is drawn with no tree. Lines marked ocr were read off the screenshot: they can be tapped and checked like any text, but ocr-doubtful ones prove nothing. OCR misses icons and some text, so it cannot show that anything is absent.',
    )
  }
  if (screen.keyboard) notes.push(`The keyboard is up, from y=${screen.keyboard.top}. Its keys are not listed.`)
  return notes
}

function linesFor(screen: Screen): Line[] {
  const lines: Line[] = []

  function visit(element: Element, depth: number, above?: Line): void {
    let line: Line | undefined
    if (isWorthALine(element, above) || isCanvas(screen, element)) {
      line = { element, labelled: soleLabelIn(element) ?? element, depth }
      lines.push(line)
    }
    for (const child of element.children) visit(child, line ? depth + 1 : depth, line ?? above)
  }

  for (const element of screen.elements) if (!element.parent) visit(element, 0)
  return lines
}

function kindOf(screen: Screen, element: Element): string {
  // The tree does not say whether such a row is one choice among many, or can be ticked with others.
  if (element.className.endsWith('CheckedTextView')) return 'option'
  return isCanvas(screen, element) ? 'canvas' : element.role
}

/** A view that draws its content itself, such as a map or a chart. One with labels over it is only their background. */
function isCanvas({ size, elements }: Screen, { role, className, children, bounds }: Element): boolean {
  if (role !== 'group') return false
  if (/(Surface|Texture)View$/.test(className)) return true
  const isLarge = areaOf(bounds) >= size.width * size.height * LEAST_CANVAS
  if (!isLarge || children.length > 0 || /(Layout|Group)$/.test(className)) return false
  return !elements.some((other) => !other.ocr && hasLabel(other) && holdsCentre(bounds, other.bounds))
}

function isWorthALine(element: Element, above?: Line): boolean {
  if (isControl(element)) return !wrapsItsTwin(element)
  if (element.scrollable || element.longClickable || element.role === 'webview' || element.role === 'progress')
    return true
  if (hasLabel(element)) return !above || !repeats(element, above.labelled)
  // An unlabelled icon may be what a claim is about, or a button that does not say that it is one.
  if (element.role === 'image' || element.role === 'button') return element.id !== '' && !closest(element, isControl)
  // A row's own line groups what is in it, so one that holds a single thing needs none.
  return itemOf(element) === element && element.children.length > 1
}

function repeats(element: Element, other: Element): boolean {
  const said = labelsOf(other).map(foldText)
  return other.role !== 'webview' && labelsOf(element).every((label) => said.includes(foldText(label)))
}

/** Web pages often nest a link in a link with the same label. */
function wrapsItsTwin(element: Element): boolean {
  const [child, second] = element.children
  if (!child || second || element.checkable || !hasLabel(element)) return false
  return child.role === element.role && isControl(child) && repeats(element, child)
}

/** A button that holds one text is shown as one line. */
function soleLabelIn(element: Element): Element | undefined {
  if (!isControl(element) || element.role === 'input' || hasLabel(element)) return undefined
  const [only, second] = subtreesOf(element.children).filter((node) => isControl(node) || hasLabel(node))
  return only && !second && !isControl(only) ? only : undefined
}

function labelsFor(element: Element, limit: number): string[] {
  const show = (label: string): string => {
    const lines = maskForModel(label).split('\n').map(foldSpacing).filter(Boolean).join('\n')
    return lines.length > limit
      ? `${quote(lines.slice(0, limit))}(+${lines.length - limit} more characters)`
      : quote(lines)
  }
  const { text, description, hint, error } = element
  const isNew = (label: string, ...said: string[]): boolean => !['', ...said].map(foldText).includes(foldText(label))
  const words: string[] = []
  if (element.role === 'input') words.push(text ? `value=${show(text)}` : 'empty')
  else if (isNew(text)) words.push(show(text))
  if (isNew(description, text)) words.push(words.length > 0 ? `desc=${show(description)}` : show(description))
  if (isNew(hint, description)) words.push(`hint=${show(hint)}`)
  if (error) words.push(`error=${show(error)}`)
  return words
}

function detailsOf(screen: Screen, element: Element): string[] {
  const exposure = exposureOf(screen, element)
  const { x, y } = centreOf(element.bounds)
  const details = [
    element.id !== '' && element.id.length <= 60 && describeId(element.id),
    element.checkable && (element.checked ? 'on' : 'off'),
    !isEnabled(element) && 'disabled',
    selectionOf(element) !== undefined && 'selected',
    element.focused && element.role === 'input' && 'focused',
    element.password && 'password',
    element.scrollable && `scrolls-${axisOf(element)}ly`,
    exposure === 'covered' && 'covered',
    exposure === 'unknown' && !element.ocr && 'maybe-covered',
    element.ocr !== undefined && (element.ocr === 'sure' ? 'ocr' : 'ocr-doubtful'),
    `@${x},${y}`,
  ]
  return details.filter((detail) => detail !== false)
}
