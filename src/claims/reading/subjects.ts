import { describeElement } from '../../screen/describe.ts'
import { describeCover, exposureInPageOf } from '../../screen/exposure.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { quote } from '../../screen/text.ts'
import { otherHostOf } from './neighbours.ts'
import { type Observed, observed, subjectOf } from './observed.ts'
import { type ShownValue, valuesOf } from './shown-values.ts'

/** What a target shows, or the reason why that cannot be read. */
export function readValues(screen: Screen, target: Selector): { subject: Element; values: ShownValue[] } | Observed {
  const subject = subjectOf(screen, target, 'read')
  if ('outcome' in subject) return subject
  const host = target.nextTo && otherHostOf(screen, subject, target.nextTo)
  if (host) return observed('unclear', `${describeElement(subject)} sits on ${describeElement(host)}`, [subject])
  return { subject, values: valuesOf(screen, target, subject) }
}

export function ofOtherCaption(value: ShownValue | undefined, cited: Element[]): Observed | undefined {
  if (value?.caption === undefined) return undefined
  return observed('unclear', `${quote(value.text)} stands beside ${quote(value.caption)}, and may be its value`, cited)
}

/** What lies under a sheet or a dialog is not what the user sees now. The keyboard changes nothing under it. */
export function unlessHidden(screen: Screen, observation: Observed): Observed {
  const hidden = observation.cited.find((element) => exposureInPageOf(screen, element) !== 'visible')
  return hidden ? observed('unclear', describeCover(screen, hidden), observation.cited) : observation
}
