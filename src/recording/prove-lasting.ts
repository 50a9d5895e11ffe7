import { columnOf } from '../screen/columns.ts'
import { centreOf, distance } from '../screen/geometry.ts'
import { identify } from '../screen/identify.ts'
import { findAll } from '../screen/match.ts'
import { isName } from '../screen/names.ts'
import type { Evidence, Predicate } from '../screen/predicate.ts'
import { namesBeside } from '../screen/predicates/company.ts'
import { needsWholeList } from '../screen/predicates/evaluate.ts'
import { withoutLostId } from '../screen/predicates/lost-ids.ts'
import type { Element, Screen } from '../screen/screen.ts'
import { COLUMNS, type Selector } from '../screen/selector.ts'
import { labelOf } from '../screen/text.ts'
import { without } from './prove-mutations.ts'
import { allHold } from './prove-trials.ts'

/** Adds to a target that is only an id something that a person can see, so that it outlives the id. It only narrows. */
export function outlastingItsId(predicate: Predicate, evidence: Evidence, all: Predicate[]): Predicate {
  if (!('target' in predicate) || Object.keys(predicate.target).join() !== 'id') return predicate
  const addition = additionFor(predicate, findAll(evidence.screen, predicate.target), evidence.screen, all.length === 1)
  const lasting = { ...predicate, target: { ...predicate.target, ...addition } }
  return allHold([lasting], evidence) ? lasting : predicate
}

/**
 * When an id is lost, replay goes by the text. If a twin has that text, such as a "Paid" tab above a "Paid" status, it
 * would stand in for an element that has really gone. An ordinal makes the id binding.
 */
export function apartFromTwin(predicate: Predicate, evidence: Evidence): Predicate {
  if (!('target' in predicate) || predicate.target.id === undefined) return predicate
  const screen = without(evidence.screen, findAll(evidence.screen, { id: predicate.target.id }))
  const byText = withoutLostId(predicate, screen)
  const hasTwin = byText !== undefined && allHold([byText], { ...evidence, screen })
  return hasTwin ? { ...predicate, target: { ...predicate.target, nth: 1 } } : predicate
}

function additionFor(predicate: Predicate, matches: Element[], screen: Screen, isAlone: boolean): Selector | undefined {
  const [element, twin] = matches
  if (!element) return undefined
  if (needsWholeList(predicate)) {
    const isSame = (cells: Element[]): boolean =>
      cells.length === matches.length && cells.every((cell) => matches.includes(cell))
    const column = COLUMNS.find((name) => isSame(columnOf(screen, name)))
    return column && { column }
  }
  if (twin) return undefined
  if (element.role === 'input') return identify(screen, element, 'type')
  // Words can stand in for their id. Among several predicates, a row's name also says what they are about.
  if (isAlone && predicate.is === 'shows' && isName(predicate.text)) return undefined
  const away = (mate: Element): number => distance(centreOf(mate.bounds), centreOf(element.bounds))
  const [nearest] = namesBeside(screen, element).sort((a, b) => away(a) - away(b))
  return nearest && { nextTo: { label: labelOf(nearest) } }
}
