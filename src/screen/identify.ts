import { cached } from './cached.ts'
import { itemOf, rowRootsOf } from './layout.ts'
import { findAll, locate, type Purpose } from './match.ts'
import { holdsCount, isName, isStateWord, namesOf } from './names.ts'
import type { Element, Screen } from './screen.ts'
import type { Selector } from './selector.ts'
import { foldText, labelsOf } from './text.ts'
import { ancestorsOf, closest, isControl, isWithin, linesOf, subtreesOf } from './tree.ts'

const MOST_ANCHORS_TO_TRY = 8

/**
 * The identity to record for an element: `locate` finds it with this selector, and would find nothing else on this
 * screen if it were gone. Undefined when only its position tells it from others.
 */
export function identify(screen: Screen, element: Element, purpose: Purpose): Selector | undefined {
  for (const candidate of candidatesFor(screen, element, purpose)) {
    if (!findsOnly(screen, candidate, element, purpose)) continue
    if (candidate.id !== undefined && !findsOnly(screen, { ...candidate, id: undefined }, element, purpose)) {
      // With a role, a missing id is taken for a renamed one, and the twin would stand in.
      const strict = { ...candidate, role: undefined }
      const mustBeStrict =
        candidate.label !== undefined || (candidate.nextTo !== undefined && element.role !== 'button')
      if (!mustBeStrict) return tidy(candidate)
      if (findsOnly(screen, strict, element, purpose)) return tidy(strict)
      continue
    }
    return tidy(withVaryingCount(screen, candidate, element, purpose))
  }
  return undefined
}

function tidy(selector: Selector): Selector {
  return Object.fromEntries(Object.entries(selector).filter(([, value]) => value !== undefined))
}

function findsOnly(screen: Screen, selector: Selector, element: Element, purpose: Purpose): boolean {
  const matches = findAll(screen, selector)
  const [match] = matches
  if (!match || matches.length > 1) return false
  // Nested elements with one label are one target.
  const isSame = match === element || (selector.label !== undefined && isWithin(match, element))
  return (
    isSame && locate(screen, selector, purpose === 'type' && match.role !== 'input' ? 'tap' : purpose).found === 'one'
  )
}

/** From the plainest selector to the most qualified. */
function* candidatesFor(screen: Screen, element: Element, purpose: Purpose): Generator<Selector> {
  const { role } = element
  const id = element.id || undefined
  const names = labelsToRecord(element, purpose)
  const selves: Selector[] = names.length > 0 ? names.map((label) => ({ label, id, role })) : [{ id, role }]
  const anchors = anchorsOf(screen, element, purpose)
  const isBound = needsAnchor(screen, element, names, anchors)
  const standsAlone = names.length > 0 || id !== undefined || ['input', 'list', 'webview', 'slider'].includes(role)
  const free = isBound || !standsAlone ? [] : selves

  // The id is left to last in telling twins apart: it may be renamed, or hold a row's position.
  yield* free.filter((self) => self.label === undefined || findAll(screen, { ...self, id: undefined }).length === 1)
  for (const nextTo of anchors) yield* selves.map((self) => ({ ...self, nextTo }))
  yield* free
  if (isBound) return
  for (const inside of containersOf(screen, element)) yield* selves.map((self) => ({ ...self, inside }))
}

function labelsToRecord(element: Element, purpose: Purpose): string[] {
  if (purpose !== 'read') return namesOf(element)
  // What is read is the value, but a field or a switch has a name apart from its value.
  return element.role === 'input' || element.role === 'slider' || element.checkable ? namesOf(element) : []
}

/** Anything in a list item is bound to its row, unless it is the row's own name. */
function needsAnchor(screen: Screen, element: Element, names: string[], anchors: Selector[]): boolean {
  const [best] = rowLabelsOf(screen, element)
  const isRowName = best !== undefined && names.includes(best.label) && isWithin(best.holder, element)
  if (isRowName || anchors.length === 0) return false
  if (itemOf(element)) return true
  // A flat list has no nodes for its items, so there it is a control with a name beside it.
  const isInList = closest(element, ({ role }) => role === 'list') !== undefined
  const isBesideName = best !== undefined && isName(best.label) && !closest(best.holder, isControl)
  return isInList && isBesideName && element.role !== 'input' && linesOf(rowRootsOf(element)).length === 1
}

interface RowLabel {
  label: string
  holder: Element
}

const holdersByLabel = cached((screen: Screen) => groupBy(screen.elements, (node) => labelsOf(node).map(foldText)))
const holdersById = cached((screen: Screen) => groupBy(screen.elements, ({ id }) => (id ? [id] : [])))

function groupBy(elements: Element[], keysOf: (element: Element) => string[]): Map<string, Element[]> {
  const groups = new Map<string, Element[]>()
  for (const element of elements) {
    for (const key of keysOf(element)) {
      if (!groups.has(key)) groups.set(key, [])
      groups.get(key)?.push(element)
    }
  }
  return groups
}

/** The labels in the element's row, its own included, with the one most likely to be the row's name first. */
function rowLabelsOf(screen: Screen, element: Element): RowLabel[] {
  const row = new Set(subtreesOf(rowRootsOf(element)))
  const list = itemOf(element)?.parent
  const isInOtherRow = (other: Element): boolean => !row.has(other) && list !== undefined && isWithin(other, list)

  function rank({ label, holder }: RowLabel): number {
    const merits = [
      isName(label),
      !holdersByLabel(screen).get(foldText(label))?.some(isInOtherRow),
      /(^|_)(title|name)$/i.test(holder.id),
      // A slot that the other rows fill too, unlike a badge or a button that only this row has.
      holder.id === '' ? !isButton(holder) : (holdersById(screen).get(holder.id)?.some(isInOtherRow) ?? false),
      !isButton(holder),
      holder.role !== 'image',
    ]
    return merits.reduce((score, merit) => score * 2 + Number(merit), 0)
  }
  const isButton = (holder: Element): boolean => {
    const control = closest(holder, isControl)
    return control !== undefined && row.has(control) && !rowRootsOf(element).includes(control)
      ? true
      : isLeafControl(holder)
  }

  return [...row]
    .flatMap((holder) => {
      const label = namesOf(holder).find((name) => labelsOf(holder).includes(name))
      return label === undefined || isStateWord(label) ? [] : [{ label, holder }]
    })
    .map((rowLabel) => ({ ...rowLabel, score: rank(rowLabel) }))
    .sort((a, b) => b.score - a.score)
}

function isLeafControl(element: Element): boolean {
  return isControl(element) && element.children.length === 0
}

function anchorsOf(screen: Screen, element: Element, purpose: Purpose): Selector[] {
  const own = purpose === 'read' ? subtreesOf([element]).flatMap(labelsOf) : namesOf(element)
  const taken = new Set(own.map(foldText))
  const labels = rowLabelsOf(screen, element)
    .filter(({ label, holder }) => holder !== element && !taken.has(foldText(label)))
    .map(({ label }) => label)
  return [...new Set(labels)].slice(0, MOST_ANCHORS_TO_TRY).map((label) => ({ label }))
}

/** The ancestors that can be named, nearest first. */
function* containersOf(screen: Screen, element: Element): Generator<Selector> {
  for (const ancestor of ancestorsOf(element)) {
    const label = namesOf(ancestor).find((name) => isName(name) && labelsOf(ancestor).includes(name))
    const selectors: Selector[] = [...(label ? [{ label }] : []), ...(ancestor.id ? [{ id: ancestor.id }] : [])]
    yield* selectors.filter((selector) => {
      const found = findAll(screen, selector)
      return found.length === 1 && found[0] === ancestor
    })
  }
}

function withVaryingCount(screen: Screen, selector: Selector, element: Element, purpose: Purpose): Selector {
  // Among a list's items, "Report (2)" and "Report (3)" are two things.
  const isSafe = selector.label !== undefined && holdsCount(selector.label) && !itemOf(element)
  const hasNoLookalike = (): boolean =>
    findsOnly(screen, { label: selector.label, role: selector.role, countVaries: true }, element, purpose)
  return isSafe && hasNoLookalike() ? { ...selector, countVaries: true } : selector
}
