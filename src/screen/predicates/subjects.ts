import { describeElement, describeSelector } from '../describe.ts'
import { describeCover, exposureInPageOf } from '../exposure.ts'
import { inputOf } from '../match.ts'
import type { Comparison, State } from '../predicate.ts'
import { checkableOf, isEnabled, ownerOf } from '../rows.ts'
import { joinedTextOf } from '../runs.ts'
import type { Element, Screen } from '../screen.ts'
import type { Selector } from '../selector.ts'
import { foldSpacing, isRange, quote } from '../text.ts'
import { closest, isControl, isWithin } from '../tree.ts'
import { otherHostOf } from './company.ts'
import { amountsIn, onlyAmountIn } from './numbers.ts'
import { isTypedMatch, listTexts, type Observation, observed, subjectOf } from './observation.ts'
import { distinct, kindOf, rivalsFor, type ShownValue, valuesOf } from './shown-values.ts'

/** What a target shows, or the reason why that cannot be read. */
export function readValues(screen: Screen, target: Selector): { subject: Element; values: ShownValue[] } | Observation {
  const subject = subjectOf(screen, target, 'read')
  if ('outcome' in subject) return subject
  if (isTypedMatch(subject, target)) {
    return observed('unclear', `${describeSelector(target)} is only typed into ${describeElement(subject)}`, [subject])
  }
  const host = target.nextTo && otherHostOf(screen, subject, target.nextTo)
  if (host) return observed('unclear', `${describeElement(subject)} sits on ${describeElement(host)}`, [subject])
  return { subject, values: valuesOf(screen, target, subject) }
}

export function observeShows(screen: Screen, target: Selector, text: string): Observation {
  const read = readValues(screen, target)
  if ('outcome' in read) return read
  const { subject, values } = read
  const name = describeSelector(target)
  const isWanted = (value: ShownValue): boolean =>
    foldSpacing(value.text) === foldSpacing(text) || (isRange(value.element) && value.element.text === text)
  const whole = { text: subject.text || subject.description || (joinedTextOf(subject) ?? ''), element: subject }
  if (target.label === undefined && isWanted(whole) && (text !== '' || values.length === 0)) {
    return unlessHidden(screen, observed('holds', `${name} shows ${quote(whole.text)}`, [subject]))
  }
  if (values.length === 0) return observed('missing', `${name} has no value of its own or in its row`, [subject])

  const rivals = rivalsFor(text, values, subject)
  const shown = rivals.length > 0 ? rivals : distinct(values)
  const cited = [...new Set([subject, ...shown.map(({ element }) => element)])]
  if (shown.some(({ element }) => element.password && element.text !== '') && text !== '' && !rivals.some(isWanted)) {
    return observed('unclear', `${name} is a password field, which hides its text`, cited)
  }
  const seen = `${name} shows ${listTexts(shown.map((value) => value.text))}`
  if (!values.some(isWanted)) return observed('differs', seen, cited)
  if (rivals.length === 1 && rivals.every(isWanted))
    return ofOtherCaption(rivals[0], cited) ?? unlessHidden(screen, observed('holds', seen, cited))
  return severalValues(name, distinct([...shown, ...values.filter(isWanted)]), cited)
}

export function observeNumber(screen: Screen, target: Selector, compare: Comparison, value: string): Observation {
  const wanted = onlyAmountIn(value)
  if (!wanted) return observed('unclear', `${quote(value)} is not a number`)
  const read = readValues(screen, target)
  if ('outcome' in read) return read
  const name = describeSelector(target)
  const numeric = distinct(read.values).filter(({ text }) => amountsIn(text).length > 0)
  const money = numeric.filter(({ text }) => kindOf(text) === 'money')
  const candidates = kindOf(value) === 'money' && money.length > 0 ? money : numeric
  const cited = [...new Set([read.subject, ...candidates.map(({ element }) => element)])]
  const [only] = candidates
  if (!only) {
    if (read.values.length === 0) return observed('missing', `${name} has no value of its own or in its row`, cited)
    return observed('differs', `${name} shows ${listTexts(read.values.map(({ text }) => text))}, with no number`, cited)
  }
  if (candidates.length > 1) return severalValues(name, candidates, cited)

  const seen = `${name} shows ${quote(only.text)}`
  const amount = onlyAmountIn(only.text)
  if (!amount) return observed('unclear', `${seen}, which is not one plain number`, cited)
  const hasUnit = wanted.unit === '' || wanted.unit === amount.unit
  if (!hasUnit || !compares(amount.value, compare, wanted.value)) return observed('differs', seen, cited)
  return ofOtherCaption(only, cited) ?? unlessHidden(screen, observed('holds', seen, cited))
}

export function observeState(screen: Screen, target: Selector, state: State): Observation {
  const isToggle = state === 'on' || state === 'off'
  const subject = subjectOf(screen, target, isToggle ? 'toggle' : 'tap')
  if ('outcome' in subject) return subject
  const name = describeSelector(target)
  const judged = (actual: string, element: Element): Observation => {
    const seen = `${name} is ${actual}`
    return unlessHidden(screen, observed(actual === state ? 'holds' : 'differs', seen, [element]))
  }
  const checkable = checkableOf(screen, subject)
  if (state === 'enabled' || state === 'disabled') {
    const control = closest(subject, isControl) ?? inputOf(screen, subject) ?? checkable
    if (!isEnabled(subject) || (control && !isEnabled(control))) return judged('disabled', subject)
    if (!control && isPlainText(subject)) {
      return observed('unclear', `${name} is plain text, not a control that is enabled or disabled`, [subject])
    }
    if (target.id === undefined && checkable && !checkable.checked && namesSwitch(subject, checkable)) {
      const seen = `${name} can be tapped, and its switch is off; write "is on" or "is off", or name the switch by its id`
      return observed('unclear', seen, [subject])
    }
    return judged('enabled', subject)
  }
  if (state === 'selected') {
    // A radio button or a chip is selected by being checked.
    const isSelected = checkable ? checkable.checked : isMarkedSelected(subject)
    return judged(isSelected ? 'selected' : 'not selected', checkable ?? subject)
  }
  if (!checkable) return observed('unclear', `${name} has no single switch or check box in its row`, [subject])
  return judged(checkable.checked ? 'on' : 'off', checkable)
}

export function compares(actual: number, compare: Comparison, wanted: number): boolean {
  if (actual === wanted) return compare.includes('=')
  return compare.includes(actual < wanted ? '<' : '>')
}

/** A ListView takes the taps on its rows itself, so they are not marked as clickable. */
function isPlainText(element: Element): boolean {
  return (
    element.role === 'text' && !closest(element, (node) => /(List|Grid)View$/.test(node.className) || node.selected)
  )
}

/** Of such a label, people say "enabled" for "on". Not of a button in the switch's row, nor of a chip that holds its label. */
function namesSwitch(label: Element, checkable: Element): boolean {
  if (checkable.role !== 'switch') return false
  if (isWithin(label, checkable)) return checkable.className.includes('Switch')
  const owner = ownerOf(label)
  return !owner || isWithin(checkable, owner)
}

/** A tab is marked on its label or on the box around it. A selected tab cannot be tapped, so it may have no owner. */
function isMarkedSelected(element: Element): boolean {
  const owner = ownerOf(element)
  const { parent } = element
  const isWrapper = parent !== undefined && (!owner || isWithin(parent, owner)) && parent.role !== 'list'
  return element.selected || owner?.selected === true || (isWrapper && parent.selected)
}

export function ofOtherCaption(value: ShownValue | undefined, cited: Element[]): Observation | undefined {
  if (value?.caption === undefined) return undefined
  return observed('unclear', `${quote(value.text)} stands beside ${quote(value.caption)}, and may be its value`, cited)
}

function severalValues(name: string, values: ShownValue[], cited: Element[]): Observation {
  const texts = listTexts(values.map(({ text }) => text))
  return observed('unclear', `${name} has several values, ${texts}; name the one that is meant by its id`, cited)
}

/** What lies under a sheet or a dialog is not what the user sees now. The keyboard changes nothing under it. */
export function unlessHidden(screen: Screen, observation: Observation): Observation {
  const hidden = observation.cited.find((element) => exposureInPageOf(screen, element) !== 'visible')
  return hidden ? observed('unclear', describeCover(screen, hidden), observation.cited) : observation
}
