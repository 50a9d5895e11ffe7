// Each sentence here is parsed back and matched against the screen by the code that will run it.
import { evaluate } from '../../claims/predicate.ts'
import { fill } from '../../core/params.ts'
import { holdsSecret } from '../../core/secrets.ts'
import { parseCheck, parseTask } from '../../literal/parse.ts'
import { tapPoint } from '../../screen/hit.ts'
import { findAll, locate, type Purpose } from '../../screen/match.ts'
import { checkableOf, isEnabled, ownerOf } from '../../screen/rows.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { secretHoldersOn } from '../../screen/secrets.ts'
import type { Selector } from '../../screen/selector.ts'
import { foldSpacing } from '../../screen/text.ts'
import { closest, isControl, isWithin } from '../../screen/tree.ts'
import type { Offer } from '../protocol.ts'
import { inQuotes, targetsOf } from './targets.ts'

type Write = (target: string) => string

/** The shortest sentences that name this element alone. An action on a label goes to the control around it. */
export function offersFor(screen: Screen, element: Element): Offer[] {
  return [...actionsFor(screen, closest(element, isControl) ?? element), ...checksFor(screen, element)].filter(
    ({ sentence }) => !holdsSecret(sentence),
  )
}

function actionsFor(screen: Screen, element: Element): Offer[] {
  const task = (sentence: string): Offer => ({ kind: 'task', sentence })
  const [touched, ...others] = actionTargets(screen, element, 'tap')
  const taps = touched ? [touched, ...others].map((target) => task(`Tap ${target}`)) : []
  if (element.role === 'input') {
    const typing = actionTargets(screen, element, 'type').slice(0, 1)
    return [
      ...typing.map((target) => ({ ...task(`Type "…" into ${target}`), needsText: true })),
      ...(element.text ? typing.map((target) => task(`Clear ${target}`)) : []),
      ...taps.slice(0, 1),
    ]
  }
  const turns = turnFor(screen, element)
  const holds = touched && element.longClickable ? [task(`Long press ${touched}`)] : []
  return [...(turns ? [task(turns)] : []), ...taps, ...holds]
}

/** The sentence that flips a switch or a check box. */
export function turnFor(screen: Screen, element: Element): string | undefined {
  if (!element.checkable || element.role === 'radio') return undefined
  const [target] = actionTargets(screen, element, 'toggle')
  return target && `Turn ${target} ${element.checked ? 'off' : 'on'}`
}

/** The targets by which an action reaches the element: one by its label and one by its id, else one by its place. */
export function actionTargets(screen: Screen, element: Element, purpose: Purpose): string[] {
  if (!isEnabled(element) || secretHoldersOn(screen).some((one) => one === element && one.role !== 'input')) return []
  const isReached = (target: string): boolean => {
    const selector = selectorOf(target)
    const located = selector && locate(screen, selector, purpose)
    if (located?.found !== 'one' || holdsSecret(target)) return false
    const found = purpose === 'toggle' ? checkableOf(located.element) : located.element
    const isSame = found === element || (purpose === 'tap' && ownerOf(located.element) === element)
    return isSame && (purpose === 'scroll' || 'point' in tapPoint(screen, located.element))
  }
  const { byLabel, byId, byRow, byPlace } = targetsOf(screen, element)
  const named = [purpose === 'toggle' ? [...byLabel, ...byRow] : byLabel, byId].flatMap(
    (targets) => targets.find(isReached) ?? [],
  )
  return named.length > 0 ? named : [byPlace.find(isReached) ?? []].flat()
}

function selectorOf(target: string): Selector | undefined {
  const [clause, ...more] = parseTask(`Tap ${target}`) ?? []
  const [step, ...later] = clause?.steps ?? []
  const action = more.length + later.length === 0 ? step?.action : undefined
  return action?.do === 'tap' ? fill(action.target, {}) : undefined
}

function checksFor(screen: Screen, element: Element): Offer[] {
  if (secretHoldersOn(screen).includes(element)) return []
  const { byLabel, byId, byRow, byPlace } = targetsOf(screen, element)
  const own = [...byLabel, ...byId, ...byPlace]
  const first = (targets: string[], write: Write): Offer[] => {
    const target = targets.find((one) => namesAlone(one) && holds(screen, write(one)))
    return target ? [{ kind: 'assert', sentence: write(target) }] : []
  }
  const namesAlone = (target: string): boolean => {
    const selector = selectorOf(target)
    const [found, another] = selector ? findAll(screen, selector) : []
    if (!found || another) return false
    return byRow.includes(target) || isWithin(found, element) || isWithin(element, found)
  }

  const text = element.password || element.checkable ? '' : foldSpacing(element.text)
  const value = text && (element.role === 'input' || !isControl(element)) ? inQuotes(text) : undefined
  // A text cannot be named by the value that it is to show, though a field has a name of its own.
  const holders = element.role === 'input' ? [...byLabel, ...byId] : [...byRow.slice(0, 1), ...byId]
  const state = element.checked ? 'on' : 'off'
  return [
    ...(element.checkable ? first([...byLabel, ...byRow, ...own], (target) => `${target} is ${state}`) : []),
    ...first(own, (target) => `${target} is visible`),
    ...(value ? first(holders, (target) => `${target} shows ${value}`) : []),
    ...(element.selected ? first(own, (target) => `${target} is selected`) : []),
    ...(isControl(element) || !isEnabled(element)
      ? first(own, (target) => `${target} is ${isEnabled(element) ? 'enabled' : 'disabled'}`)
      : []),
  ]
}

function holds(screen: Screen, claim: string): boolean {
  const parsed = parseCheck(claim)
  return parsed !== undefined && evaluate(fill(parsed.predicate, {}), { screen, toasts: [] }).outcome === 'holds'
}
