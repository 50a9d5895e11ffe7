import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { oneOf } from '../../screen/grammar/slots.ts'
import { checkableOf, isEnabled, ownerOf, selectionOf } from '../../screen/rows.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { controlOf } from '../../screen/states.ts'
import { closest, isWithin } from '../../screen/tree.ts'
import { type ControlState, STATES } from '../evidence.ts'
import { defineKind, IS, IS_NOT } from '../kind.ts'
import { type Observed, observed, subjectOf } from '../reading/observed.ts'
import { unlessHidden } from '../reading/subjects.ts'
import { selector } from '../selector-schema.ts'

export const state = defineKind({
  schema: z.strictObject({ is: z.literal('state'), target: selector, state: z.enum(STATES) }),
  guide: `\`value\` is one of: ${STATES.join(', ')}. Point at the control or its label; for a switch with no label, give its row's name as nextTo, or none if the claim goes by its place ("the first switch")`,
  propose({ target, value }, name) {
    const wanted = z.enum(STATES).parse(value)
    return { target: name.control(target, (screen, one) => observeState(screen, one, wanted)), state: wanted }
  },
  sentences: [`<target> ${IS} [turned|switched] <state>`, `<target> ${IS_NOT} [turned|switched] <state:opposite>`],
  slots: {
    state: oneOf({ ...Object.fromEntries(STATES.map((one) => [one, one])), checked: 'on', unchecked: 'off' }),
    opposite: oneOf({
      on: 'off',
      off: 'on',
      checked: 'off',
      unchecked: 'on',
      enabled: 'disabled',
      disabled: 'enabled',
    }),
  },
  observe: (predicate, { screen }) => observeState(screen, predicate.target, predicate.state),
  mustLast: (predicate) => predicate.state === 'on' || predicate.state === 'off',
  mayBeOutOfView: true,
})

export function observeState(screen: Screen, target: Selector, state: ControlState): Observed {
  const isToggle = state === 'on' || state === 'off'
  const subject = subjectOf(screen, target, isToggle ? 'toggle' : 'tap')
  if ('outcome' in subject) return subject
  const name = describeSelector(target)
  const judged = (actual: string, element: Element): Observed => {
    const seen = `${name} is ${actual}`
    return unlessHidden(screen, observed(actual === state ? 'holds' : 'differs', seen, [element]))
  }
  const checkable = checkableOf(subject)
  if (state === 'enabled' || state === 'disabled') {
    const control = controlOf(screen, subject)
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
    const isSelected = checkable ? checkable.checked : selectionOf(subject) !== undefined
    return judged(isSelected ? 'selected' : 'not selected', checkable ?? subject)
  }
  if (!checkable) return observed('unclear', `${name} has no single switch or check box in its row`, [subject])
  return judged(checkable.checked ? 'on' : 'off', checkable)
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
