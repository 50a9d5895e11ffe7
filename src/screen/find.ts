import { groupBy } from '../core/group-by.ts'
import { cached } from './cached.ts'
import { columnOf, strayCellsOf } from './columns.ts'
import { isOnOlderPage } from './covers.ts'
import { findInFlow } from './flow-match.ts'
import { overlaps } from './geometry.ts'
import { rowRootsOf } from './layout.ts'
import { namesOf, withoutCounts } from './names.ts'
import { cellOf, hasPath } from './path.ts'
import { matchesPattern } from './pattern.ts'
import { containsPart } from './occurrence.ts'
import { labelMatches, matchesRegex } from './regex.ts'
import { joinedTextsOn } from './runs.ts'
import type { Element, Screen } from './screen.ts'
import { alternativesOf, type Selector } from './selector.ts'
import { liesOn, type Side, SIDES } from './sides.ts'
import { keepByState } from './states.ts'
import { keepByStructure } from './structure.ts'
import { foldText, hasLabel, labelOf, labelsOf } from './text.ts'
import { ancestorsOf, closest, isControl, isInput, linesOf } from './tree.ts'
import { isQuery, isTypedMatch } from './typed-text.ts'

const foldedLabelsOf = cached((element: Element) => labelsOf(element).map(foldText))
const foldedNamesOf = cached((element: Element) => [...foldedLabelsOf(element), ...namesOf(element).map(foldText)])

/** Decides whether a label that has the characters of `containing` counts as containing it. */
type PartTest = (label: string, part: string) => boolean

/** Whole matches in reading order, covered ones included. Nested elements with one label count as one. */
export function findAll(screen: Screen, selector: Selector, isPart: PartTest = containsPart): Element[] {
  if (selector.inFlow) return findInFlow(screen, selector, (other) => findAll(screen, other))
  if (selector.or)
    return linesOf([...new Set(alternativesOf(selector).flatMap((one) => findAll(screen, one, isPart)))]).flat()
  const sharesLabel = hasWords(selector)
  let found = mergeNested(findExactly(screen, selector, isPart), sharesLabel)
  if (found.length === 0 && sharesLabel) {
    found = mergeNested(findExactly(screen, selector, isPart, joinedTextsOn(screen)), sharesLabel)
  }
  if (found.length === 0 && mayBeRenamed(selector) && !screen.elements.some((one) => hasId(one, selector.id))) {
    const renamed = mergeNested(findExactly(screen, { ...selector, id: undefined }), sharesLabel)
    if (renamed.length === 1) found = renamed
  }
  if (selector.column) {
    const isIdLost = !screen.elements.some((one) => hasId(one, selector.id))
    found = isIdLost ? columnOf(screen, selector.column) : [...found, ...strayCellsOf(screen, selector.column, found)]
  }
  for (const state of selector.states ?? []) found = keepByState(screen, found, state)
  for (const side of SIDES) {
    const anchors = selector[side] && anchorsOn(screen, side, selector[side])
    if (anchors) found = found.filter((element) => anchors.some((anchor) => liesOn(side, element, anchor)))
  }
  const ordered = linesOf(found).flat()
  if (selector.nth === undefined) return ordered
  // The word in a search box is not the first result. Among fields with one value, the focused one keeps its place.
  const [field, second] = ordered.filter(isInput)
  const query = field && !second && isQueryFor(field, { ...selector, nth: undefined }) ? field : undefined
  const labels = ordered.filter((element) => element !== query)
  return nthOf(screen, labels, selector)
}

/** What counts for an ordinal or a place: the matches on the page in front, if that has any. */
export function countedAmong(screen: Screen, matches: Element[]): Element[] {
  const inFront = matches.filter((element) => !isOnOlderPage(screen, element))
  return inFront.length > 0 ? inFront : matches
}

export function nthOf(screen: Screen, matches: Element[], selector: Selector): Element[] {
  const { nth = 1 } = selector
  // Recordings count an id or a role as the tree has them.
  const picked = (hasWords(selector) ? countedAmong(screen, matches) : matches).at(nth > 0 ? nth - 1 : nth)
  return picked ? [picked] : []
}

function hasWords({ label, containing, pattern, textMatching }: Selector): boolean {
  return (label ?? containing ?? pattern ?? textMatching) !== undefined
}

function isQueryFor(element: Element, selector: Selector): boolean {
  return isTypedMatch(element, selector) && isQuery(element, selector)
}

/**
 * An id that is nowhere on the screen may have been renamed, if the rest of the selector is an identity in itself. A
 * target that only its id tells from a twin is recorded with no role, and so never comes here.
 */
export function mayBeRenamed({ id, role, label, nextTo }: Selector): boolean {
  if (id === undefined || role === undefined) return false
  const isNamedByRow = nextTo !== undefined && ['switch', 'checkbox', 'radio', 'input', 'slider'].includes(role)
  return label !== undefined || isNamedByRow
}

/** What a target is placed by. A search box is above all rows, so the word in it must not stand for the row that has that word. */
export function anchorsOn(screen: Screen, side: Side, anchor: Selector): Element[] {
  const found = countedAmong(screen, findAll(screen, anchor))
  return side === 'above' || side === 'below' ? found.filter((element) => !isQueryFor(element, anchor)) : found
}

function hasId(element: Element, id = ''): boolean {
  return id !== '' && (element.id === id || element.resourceId === id)
}

function findExactly(
  screen: Screen,
  selector: Selector,
  isPart: PartTest = containsPart,
  among = screen.elements,
): Element[] {
  const { label, containing, pattern, textMatching, id, idMatching, role, path, nextTo, inside, near } = selector
  const isOpen = [label, containing, pattern, textMatching, id, idMatching, role, path].every(
    (field) => field === undefined,
  )
  const isStructural = (selector.size ?? selector.child ?? selector.holds) !== undefined
  if (isOpen && !nextTo && !inside && !isStructural && !selector.states && !SIDES.some((side) => selector[side]))
    return []

  let found = among
  if (role !== undefined) found = found.filter((element) => element.role === role)
  if (id !== undefined) found = found.filter((element) => hasId(element, id))
  if (idMatching !== undefined) {
    found = found.filter(
      (element) => element.id && [element.id, element.resourceId].some((own) => matchesRegex(own, idMatching)),
    )
  }
  if (path !== undefined) found = found.filter((element) => hasPath(element, path))
  // Before the label is looked at, or the nearest element with the wanted text would always do.
  if (near) found = [...new Set(findAll(screen, near).flatMap((anchor) => cellOf(anchor, found) ?? []))]

  // Asked for by role or id, a control also answers to the text inside it. Otherwise that text answers for itself.
  const hasInnerText = (role ?? id ?? idMatching) !== undefined
  const foldedOf = hasInnerText ? foldedNamesOf : foldedLabelsOf
  if (textMatching !== undefined) {
    const textsOf = (element: Element): string[] => [...labelsOf(element), ...(hasInnerText ? namesOf(element) : [])]
    found = found.filter((element) => textsOf(element).some((own) => labelMatches(own, textMatching)))
  }
  if (label !== undefined) {
    const normalise = selector.countVaries ? withoutCounts : (folded: string): string => folded
    const wanted = normalise(foldText(label))
    found = found.filter((element) => foldedOf(element).some((own) => normalise(own) === wanted))
  }
  if (containing !== undefined) {
    const part = foldText(containing)
    found = found.filter(
      (element) => part !== '' && foldedOf(element).some((own) => own.includes(part) && isPart(own, part)),
    )
  }
  if (pattern !== undefined) {
    found = found.filter((element) => foldedOf(element).some((own) => matchesPattern(own, pattern)))
  }
  if (isStructural) found = keepByStructure(found, selector, (other) => findAll(screen, other))
  else if (isOpen) found = found.filter((element) => isControl(element) || hasLabel(element))
  if (inside && found.length > 0) {
    // Of nested containers with one label, the outer one counts too.
    const outer =
      inside.nth === undefined && !inside.states && !SIDES.some((side) => inside[side])
        ? findExactly(screen, inside)
        : []
    found = keepInside(found, new Set([...outer, ...findAll(screen, inside)]))
  }
  if (nextTo && found.length > 0) found = keepNextTo(found, findAll(screen, nextTo))
  return selector.after || selector.before ? keepBetween(screen, found, selector) : found
}

/** A bound that is not on the screen leaves nothing. */
function keepBetween(screen: Screen, elements: Element[], { after, before }: Selector): Element[] {
  const placeOf = (bound: Selector): number => screen.elements.indexOf(findAll(screen, bound)[0] as Element)
  const [start, end] = [after ? placeOf(after) : 0, before ? placeOf(before) : screen.elements.length]
  const between = new Set(start < 0 || end < 0 ? [] : screen.elements.slice(start + 1, end))
  return elements.filter((element) => between.has(element))
}

/** `"Remove" in "Backpack"` names a row by its title, so a container with nothing in it stands for its row. */
function keepInside(elements: Element[], containers: Set<Element>): Element[] {
  const rows = new Set([...containers].filter(({ children }) => children.length === 0).map(rowRootsOf))
  const rowRoots = new Set([...rows].flat())
  return elements.filter((element) => {
    if (element.parent && closest(element.parent, (node) => containers.has(node))) return true
    return !containers.has(element) && closest(element, (node) => rowRoots.has(node)) !== undefined
  })
}

function keepNextTo(elements: Element[], anchors: Element[]): Element[] {
  const anchorsWithin = groupBy(anchors, (anchor) => [anchor, ...ancestorsOf(anchor)])
  const anchorsInRow = cached((roots: Element[]) =>
    roots.reduce((sum, root) => sum + (anchorsWithin.get(root)?.length ?? 0), 0),
  )
  const isAnchor = new Set(anchors)
  return elements.filter((element) => anchorsInRow(rowRootsOf(element)) > Number(isAnchor.has(element)))
}

/** Of nested matches with one label, keeps the innermost, or the control that it is the label of. */
function mergeNested(elements: Element[], shareLabel: boolean): Element[] {
  const matches = new Set(elements)
  const outerOf = (element: Element): Element | undefined => {
    const outer = element.parent && closest(element.parent, (node) => matches.has(node))
    if (!outer || !overlaps(outer.bounds, element.bounds)) return undefined
    return shareLabel || (labelOf(element) !== '' && labelOf(element) === labelOf(outer)) ? outer : undefined
  }
  const outers = new Set(elements.map(outerOf))
  const merged = elements
    .filter((element) => !outers.has(element))
    .map((element) => {
      const control = closest(element, isControl)
      return control && outers.has(control) ? control : element
    })
  return [...new Set(merged)]
}
