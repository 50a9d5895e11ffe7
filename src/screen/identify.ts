import { ownNameOf, type RowLabel, rowLabelsOf } from './anchors.ts'
import { mayBeRenamed } from './find.ts'
import { areaOf } from './geometry.ts'
import { isInTopBar, itemOf, rowRootsOf, scrollsAway } from './layout.ts'
import { findAll, locateOne, type Purpose } from './match.ts'
import { hasBadge, isCountedPhrase, isName, namesOf } from './names.ts'
import type { Element, Role, Screen } from './screen.ts'
import type { Selector } from './selector.ts'
import { foldText, hasLabel, labelsOf, labelsWithin } from './text.ts'
import { ancestorsOf, closest, isControl, isWithin, linesOf } from './tree.ts'

const MOST_ANCHORS_TO_TRY = 8
/** A screen's only field or list needs no name. Its only icon does, or any other icon would pass for it. */
const KNOWN_BY_ROLE: Role[] = ['input', 'list', 'webview', 'slider']

/**
 * The identity to record for an element: `locate` finds it with this selector, and would find nothing else on this
 * screen if it were gone. Undefined when only its position tells it from others.
 */
export function identify(screen: Screen, element: Element, purpose: Purpose): Selector | undefined {
  const caption = purpose === 'type' && namesOf(element).length === 0 && captionOf(screen, element)
  if (caption) return caption
  const isUnique = (selector: Selector): boolean => findsOnly(screen, selector, element, purpose)
  for (const candidate of candidatesFor(screen, element, purpose)) {
    const selector = apartFromWrapper(candidate, element)
    if (!isUnique(selector)) continue
    if (!mayBeRenamed(selector) || isUnique({ ...selector, id: undefined })) {
      const varies = countMayVary(selector, element) && isUnique({ ...selector, id: undefined, countVaries: true })
      return tidy({ ...selector, countVaries: varies || undefined })
    }
    // Only the id tells it from a twin. With a role, a missing id would pass for a renamed one and the twin stand in.
    const strict = { ...selector, role: undefined }
    if (isUnique(strict)) return tidy(strict)
  }
  return undefined
}

/** A field with no name of its own, as in a web form, goes by the text before it. */
function captionOf(screen: Screen, field: Element): Selector | undefined {
  const before = screen.elements.slice(0, screen.elements.indexOf(field))
  const label = before.findLast(hasLabel)?.text
  if (!label || !isName(label) || /\d/.test(label) || itemOf(field) || findAll(screen, { label }).length > 1)
    return undefined
  return locateOne(screen, { label }, 'type') === field ? { label } : undefined
}

function tidy(selector: Selector): Selector {
  return JSON.parse(JSON.stringify(selector)) as Selector
}

function findsOnly(screen: Screen, selector: Selector, element: Element, purpose: Purpose): boolean {
  // With no role, `locate` would settle a tie by what is covered now, which may not be covered next time.
  if (selector.role === undefined && findAll(screen, selector).length > 1) return false
  const match = locateOne(screen, selector, purpose === 'read' ? 'read' : 'tap')
  if (!match) return false
  // A link in a link is one target, but a small button that lends its label to the card around it is not the card.
  return isWithin(match, element) && areaOf(match.bounds) * 2 >= areaOf(element.bounds)
}

/** From the plainest selector to the most qualified. */
function* candidatesFor(screen: Screen, element: Element, purpose: Purpose): Generator<Selector> {
  const { role } = element
  const id = element.id || undefined
  const names = labelsToRecord(element, purpose)
  const selves: Selector[] = names.length > 0 ? names.map((label) => ({ label, id, role })) : [{ id, role }]
  const rowLabels = rowLabelsOf(screen, element)
  const anchors = anchorsAmong(rowLabels, element, purpose)
  const isBound = anchors.length > 0 && needsAnchor(element, names, rowLabels)
  const standsAlone = names.length > 0 || id !== undefined || KNOWN_BY_ROLE.includes(role)
  const unanchored = isBound || !standsAlone ? [] : selves

  // The id is left to last in telling twins apart: it may be renamed, or hold a row's position.
  yield* unanchored.filter(({ label }) => label === undefined || findAll(screen, { label, role }).length === 1)
  for (const nextTo of anchors) yield* selves.map((self) => ({ ...self, nextTo }))
  yield* unanchored
  if (isBound) return
  for (const inside of containersOf(screen, element)) yield* selves.map((self) => ({ ...self, inside }))
}

function labelsToRecord(element: Element, purpose: Purpose): string[] {
  // What is read is the value, but a field or a switch has a name apart from its value.
  const hasNameAndValue = element.role === 'input' || element.role === 'slider' || element.checkable
  return purpose !== 'read' || hasNameAndValue ? namesOf(element) : []
}

function anchorsAmong(rowLabels: RowLabel[], element: Element, purpose: Purpose): Selector[] {
  const own = purpose === 'read' ? labelsWithin(element) : namesOf(element)
  const taken = new Set(own.map(foldText))
  const others = rowLabels.filter(({ label, holder }) => holder !== element && !taken.has(foldText(label)))
  const labels = [...new Set(others.map(({ label }) => label))].slice(0, MOST_ANCHORS_TO_TRY)
  const [name] = others
  if (!name?.isShared) return labels.map((label) => ({ label }))
  // Of two rows named "Backpack", this is the one that says "Blue"; blue socks will not do.
  const details = labels.slice(1).map((label) => ({ label, nextTo: { label: name.label } }))
  return [{ label: name.label }, ...details]
}

/** Anything in a list item is bound to its row, unless it goes by the row's own name. */
function needsAnchor(element: Element, names: string[], rowLabels: RowLabel[]): boolean {
  const [rowName] = rowLabels
  if (!rowName) return false
  // "Delete notes.txt" carries its row's name with it.
  if (names[0] !== undefined && ` ${foldText(names[0])} `.includes(` ${foldText(rowName.label)} `)) return false
  if (itemOf(element)) return true
  // A flat list has no nodes for its items. There, a row is a name beside the target, or a name and a price above it.
  const { label, holder } = rowName
  // The selected tab is not clickable, and is still no name for the other tabs.
  const isPlainText = holder.role === 'text' && !closest(holder, (node) => isControl(node) || node.selected)
  if (!isPlainText || !isName(label) || hasBadge(label) || element.role === 'input') return false
  const isEntry = rowLabels.some((other) => !isName(other.label)) && scrollsAway(element)
  return isEntry || (linesOf(rowRootsOf(element)).length === 1 && !isInTopBar(element))
}

/** The ancestors that can be named, nearest first. */
function* containersOf(screen: Screen, element: Element): Generator<Selector> {
  for (const ancestor of ancestorsOf(element)) {
    const label = ownNameOf(ancestor)
    const selectors = [label && isName(label) ? { label } : [], ancestor.id ? { id: ancestor.id } : []].flat()
    yield* selectors.filter((selector) => {
      const found = findAll(screen, selector)
      return found.length === 1 && found[0] === ancestor
    })
  }
}

/** A web page gives a card the label of a button in it. Without the button, the card must not be taken for it. */
function apartFromWrapper(selector: Selector, element: Element): Selector {
  const { label, role, inside } = selector
  if (label === undefined) return selector
  const isTwin = (node: Element): boolean =>
    node.role === role && labelsOf(node).map(foldText).includes(foldText(label))
  return ancestorsOf(element).some(isTwin) ? { ...selector, inside: { label, role, inside } } : selector
}

function countMayVary({ label, id }: Selector, element: Element): boolean {
  // Among a list's items, "Report (2)" and "Report (3)" are two things.
  return label !== undefined && isCountedPhrase(label, id !== undefined) && !itemOf(element)
}
