import { groupBy } from '../core/group-by.ts'
import { cached } from './cached.ts'
import { sizeOf } from './geometry.ts'
import { itemOf, rowRootsOf } from './layout.ts'
import { isName, namesOf, TITLE_ID } from './names.ts'
import type { Element, Screen } from './screen.ts'
import { foldText, labelsOf } from './text.ts'
import { closest, isControl, isWithin, subtreesOf } from './tree.ts'

/** On a web page the title of an item is a link, like its "More" and "Share", but longer. */
const LONGEST_BUTTON_LABEL = 30

export interface RowLabel {
  label: string
  holder: Element
  /** Another row of the list has it too. */
  isShared: boolean
}

const holdersByLabel = cached((screen: Screen) => groupBy(screen.elements, (node) => labelsOf(node).map(foldText)))
const holdersById = cached((screen: Screen) => groupBy(screen.elements, ({ id }) => (id ? [id] : [])))

/** Orders candidates by a list of yes-or-no merits, of which each outweighs all those after it. */
export function scoreOf(merits: boolean[]): number {
  return merits.reduce((score, merit) => score * 2 + Number(merit), 0)
}

/** The name that the element itself carries, as opposed to one from a text inside it. */
export function ownNameOf(element: Element): string | undefined {
  return namesOf(element).find((name) => labelsOf(element).includes(name))
}

/** The labels in the element's row, its own included, with the one most likely to be the row's name first. */
export function rowLabelsOf(screen: Screen, element: Element): RowLabel[] {
  const roots = rowRootsOf(element)
  const row = new Set(subtreesOf(roots))
  const list = itemOf(element)?.parent
  const isInOtherRow = (other: Element): boolean => !row.has(other) && list !== undefined && isWithin(other, list)
  const isOnButton = (holder: Element): boolean => {
    const control = closest(holder, isControl)
    return control !== undefined && row.has(control) && !(roots.length === 1 && control === roots[0])
  }

  const labels = [...row].flatMap((holder) => {
    const label = ownNameOf(holder)
    if (label === undefined || isPeer(holder, element)) return []
    const isShared = holdersByLabel(screen).get(foldText(label))?.some(isInOtherRow) ?? false
    // Other rows have an element with this id too, unlike a badge or a button that only this row has.
    const recurs = holdersById(screen).get(holder.id)?.some(isInOtherRow) ?? false
    const score = scoreOf([
      isName(label),
      !isOnButton(holder) || (!isShared && (recurs || label.length > LONGEST_BUTTON_LABEL)),
      recurs || holder.id === '',
      TITLE_ID.test(holder.id),
      holder.role !== 'image' && (holder.text !== '' || holder.children.length === 0),
      holder.text !== '',
    ])
    return [{ label, holder, isShared, score }]
  })
  return labels.sort((a, b) => b.score - a.score)
}

/** One tile or tab among others like it, which name themselves and not each other. */
export function isPeer(holder: Element, element: Element): boolean {
  const own = closest(element, isControl)
  const other = closest(holder, isControl)
  if (!own || !other || own === other || own.className !== other.className || namesOf(own).length === 0) return false
  const [a, b] = [sizeOf(own.bounds), sizeOf(other.bounds)]
  return Math.abs(a.width - b.width) <= a.width / 20 && Math.abs(a.height - b.height) <= a.height / 20
}
