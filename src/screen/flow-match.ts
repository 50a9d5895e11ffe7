// What a target means inside a Maestro flow, where authors rely on Maestro's reading of it.
import { matchesAsRegex } from './flow-pattern.ts'
import type { Rect } from './geometry.ts'
import type { Element, Screen } from './screen.ts'
import type { Selector, TargetState } from './selector.ts'
import { type Side, SIDES } from './sides.ts'
import { hasState } from './states.ts'
import { hasSize, keepByStructure } from './structure.ts'
import { foldText, isRange } from './text.ts'
import { ancestorsOf } from './tree.ts'

const ANCHORS = [...SIDES, 'inside', 'child']
const MAESTRO_HAS = new Set([
  ...ANCHORS,
  'label',
  'id',
  'textMatching',
  'idMatching',
  'states',
  'size',
  'holds',
  'nth',
  'inView',
  'point',
])

/** Maestro compares top left corners, and nothing else. */
const LIES: Record<Side, (own: Rect, other: Rect) => boolean> = {
  above: (own, other) => own.top < other.top,
  below: (own, other) => own.top > other.top,
  leftOf: (own, other) => own.left < other.left,
  rightOf: (own, other) => own.left > other.left,
}

/** Marks the targets of some steps or predicates. One with words that Maestro lacks, such as `next to`, keeps our rules. */
export function inFlow<T>(data: T): T {
  return JSON.parse(JSON.stringify(data), (field, value: unknown) => {
    if (field === 'holds' && Array.isArray(value)) return value.map(marked)
    return field === 'target' || ANCHORS.includes(field) ? marked(value as Selector) : value
  }) as T
}

function marked(selector: Selector): Selector {
  const fields = Object.keys(selector).filter((field) => field !== 'point')
  const hasFlags = [selector.textMatching, selector.idMatching].some((regex) => regex?.endsWith('/') === false)
  const isMaestros = typeof selector === 'object' && fields.length > 0 && fields.every((one) => MAESTRO_HAS.has(one))
  return isMaestros && !hasFlags ? { ...selector, inFlow: true } : selector
}

/** The matches, the one that Maestro would take first. */
export function findInFlow(screen: Screen, selector: Selector, find: (other: Selector) => Element[]): Element[] {
  const { size, states = [], inside, nth } = selector
  const text = selector.label ?? selector.textMatching?.slice(1, -1)
  const id = selector.id ?? selector.idMatching?.slice(1, -1)
  const [parent] = inside ? find(inside) : []
  let found = screen.elements.filter(
    (element) =>
      (text === undefined || textsOf(element).some((own) => matchesInFlow(own, text))) &&
      (id === undefined || [element.id, element.resourceId].some((own) => matchesInFlow(own, id))) &&
      (!size || hasSize(element, size)) &&
      states.every((state) => hasOwnState(screen, element, state)) &&
      (!inside || element === parent || ancestorsOf(element).some((one) => one === parent)),
  )
  if ((text ?? id ?? size ?? states[0]) !== undefined) {
    const outer = new Set(found.flatMap((one) => ancestorsOf(one)))
    found = found.filter((element) => !outer.has(element))
  }
  for (const side of SIDES) {
    const anchors = selector[side] && find(selector[side])
    if (anchors) found = found.filter(({ bounds }) => anchors.some((anchor) => LIES[side](bounds, anchor.bounds)))
  }
  found = keepByStructure(found, selector, find)
  if (nth === undefined) return found.sort((a, b) => Number(b.clickable) - Number(a.clickable))
  found.sort(({ bounds: a }, { bounds: b }) => a.top - b.top || a.left - b.left)
  const picked = found.at(nth > 0 ? nth - 1 : nth)
  return picked ? [picked] : []
}

/** Maestro has a toast in its tree, with nothing to it but its text. */
export function matchesToast(toast: string, { label, textMatching, inFlow, ...rest }: Selector): boolean {
  const text = label ?? textMatching?.slice(1, -1)
  return inFlow === true && text !== undefined && Object.keys(rest).length === 0 && matchesInFlow(toast, text)
}

/** The whole value is the text, or matches it as a regular expression. */
function matchesInFlow(value: string, wanted: string): boolean {
  if (value.trim() === '') return false
  const forms = new Set([value, value.replaceAll('\n', ' ')])
  return foldText(value) === foldText(wanted) || [...forms].some((form) => matchesAsRegex(form, wanted))
}

/** A WebView's text is its page's title, and a slider's its position. Neither is drawn. */
function textsOf(element: Element): string[] {
  return [element.role === 'webview' || isRange(element) ? '' : element.text, element.hint, element.description]
}

/** The element's own mark. Only "enabled" looks further: a label that is enabled may be on a button that is not. */
function hasOwnState(screen: Screen, element: Element, state: TargetState): boolean {
  const marks: Partial<Record<TargetState, boolean>> = {
    on: element.checked,
    off: !element.checked,
    selected: element.selected,
    'not selected': !element.selected,
    focused: element.focused,
    'not focused': !element.focused,
  }
  return marks[state] ?? hasState(screen, element, state)
}
