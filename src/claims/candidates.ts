// The ways in which an element, or a column of them, could be found again. The most lasting come first.
import { toTemplate } from '../core/params.ts'
import { findAll } from '../screen/find.ts'
import { itemOf } from '../screen/layout.ts'
import { pathOf, type PathStep } from '../screen/path.ts'
import { asPattern } from '../screen/pattern.ts'
import type { Element, Screen } from '../screen/screen.ts'
import type { Selector } from '../screen/selector.ts'
import { labelsOf } from '../screen/text.ts'
import { areNested, closest, isWithin } from '../screen/tree.ts'

export interface Places {
  byId: Selector[]
  byPath: Selector[]
}

const LONGEST_PATH = 8
const LONGEST_BOUND = 40

/** A text off the screen, written so that nothing in it is taken for a slot or a parameter. */
export function literally(text: string): string {
  return toTemplate(asPattern(text), {})
}

/** With an anchor, every one is bound to it. */
export function placesOf(screen: Screen, element: Element, anchor?: Selector): Places {
  const steps = pathOf(element)
  const ids: Selector[] = element.id ? [{ id: toTemplate(element.id, {}) }] : []
  const row = steps.findIndex(({ node }) => isWithin(node, itemOf(element) ?? element))
  // Places among siblings change whenever one is added, so they are used from the element upwards, as few as will do.
  const numberedFrom = [steps.length, steps.length - 1, row + 1, ...(anchor ? [] : [0])]
  const paths = unique(numberedFrom.flatMap((from) => endsOf(steps, (index) => index >= from)))
  if (!anchor) {
    const nth = findAll(screen, { id: element.id }).indexOf(element) + 1
    return { byId: [...ids, ...(nth > 0 ? ids.map((place) => ({ ...place, nth })) : [])], byPath: paths }
  }
  const bound = (places: Selector[]): Selector[] =>
    places.flatMap((place) => [
      { ...place, nextTo: anchor },
      { ...place, near: anchor },
    ])
  return { byId: bound(ids), byPath: bound(paths.filter(({ path = '' }) => path.split('/').length <= 3)) }
}

/** What the cells have in common. The rows themselves are never numbered, so that a new one is found too. */
export function placesOfAll(cells: Element[]): Places {
  const [first] = cells
  if (!first) return { byId: [], byPath: [] }
  const paths = cells.map(pathOf)
  const steps = pathOf(first)
  // From the element upwards, because like cells may lie at different depths.
  const stepsAt = (index: number): (PathStep | undefined)[] => paths.map((path) => path.at(index - steps.length))
  const isOnePlace = (index: number): boolean => stepsAt(index).every((step) => step?.nth === steps[index]?.nth)
  const row =
    cells.length > 1
      ? steps.findIndex(({ node }) => !cells.every((cell) => isWithin(cell, node)))
      : steps.findIndex(({ node }) => isWithin(node, itemOf(first) ?? first))
  const inRow = (index: number): boolean => index > row && isOnePlace(index)
  const ends = [
    ...endsOf(steps, () => false),
    ...endsOf(steps, inRow),
    ...endsOf(steps, (index) => inRow(index) || index < row),
  ]
  // A path that starts above the rows does not take in a like cell of another list.
  const reachesList = ({ path = '' }: Selector): boolean => path.split('/').length > steps.length - row
  // Rows of several layouts have no cell in common, and stand for their cells.
  const list = steps.slice(0, Math.max(row, 0))
  const wholeRows = [...endsOf(list, () => false), ...endsOf(list, () => true)].map(({ path }) => ({
    path: `${path}/*`,
  }))
  const byPath = unique([...ends.filter(reachesList), ...ends, ...wholeRows])

  const hasOneId = first.id !== '' && cells.every(({ id }) => id === first.id)
  const id = { id: toTemplate(first.id, {}) }
  return { byId: hasOneId ? [id, ...byPath.map((place) => ({ ...id, ...place }))] : [], byPath }
}

/**
 * The labels just before and after a run of cells, such as the headings of its section and of the next. A label of the rows
 * themselves is no bound: it would move with its row, and hide a new row that came beyond it.
 */
export function boundsAround(screen: Screen, cells: Element[]): Selector[] {
  const rows = cells.flatMap((cell) => [itemOf(cell) ?? cell, ...cardOf(cell, cells)])
  const places = cells.map((cell) => screen.elements.indexOf(cell))
  const boundOf = (elements: Element[]): Selector | undefined =>
    elements
      .filter((element) => !rows.some((row) => areNested(element, row)))
      .flatMap((element) => labelsOf(element).slice(0, 1))
      .filter((label) => label.length <= LONGEST_BOUND && !/\d/.test(label))
      .map((label) => ({ label: toTemplate(label, {}) }))[0]
  const after = boundOf(screen.elements.slice(0, Math.min(...places)).reverse())
  const before = boundOf(screen.elements.slice(Math.max(...places) + 1))
  return [after && { after }, before && { before }, after && before && { after, before }].filter(
    (bounds) => bounds !== undefined,
  )
}

/** The largest box that holds this cell and none of the others. A lone cell's cannot be told from a section with a heading. */
function cardOf(cell: Element, cells: Element[]): Element[] {
  const holdsOther = (node: Element): boolean => cells.some((other) => other !== cell && isWithin(other, node))
  const card = closest(cell, ({ parent }) => parent !== undefined && holdsOther(parent))
  return card ? [card] : []
}

function endsOf(steps: PathStep[], isNumbered: (index: number) => boolean): Selector[] {
  const names = steps.map(({ name, nth }, index) => (isNumbered(index) ? `${name}:${nth}` : name))
  const lengths = Array.from({ length: Math.min(LONGEST_PATH, steps.length) }, (_, index) => index + 1)
  return lengths.map((length) => ({ path: names.slice(-length).join('/') }))
}

function unique(places: Selector[]): Selector[] {
  return [...new Map(places.map((place) => [place.path, place])).values()]
}
