import { describeElement, describeSelector } from '../../screen/describe.ts'
import { describeCover, exposureInPageOf, isBuried } from '../../screen/exposure.ts'
import { anchorsOn } from '../../screen/find.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { SIDES } from '../../screen/sides.ts'
import { quote } from '../../screen/text.ts'
import { otherHostOf } from './neighbours.ts'
import { type Observed, observed, subjectOf } from './observed.ts'
import { type ShownValue, valuesOf } from './shown-values.ts'

/** What a target shows, or the reason why that cannot be read. */
export function readValues(screen: Screen, target: Selector): { subject: Element; values: ShownValue[] } | Observed {
  const subject = subjectOf(screen, target, 'read')
  if ('outcome' in subject) return subject
  if (subject.role === 'webview' && subject.text !== '') {
    const seen = `${describeSelector(target)} is a web view, whose own text is its page's title and is not drawn; name a text in the page`
    return observed('unclear', seen, [subject])
  }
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

/** The page before this one may still be in the tree, and its heading gives no place on this one. */
export function unlessAnchorHidden(screen: Screen, selectors: Selector[], observation: Observed): Observed {
  if (observation.outcome !== 'holds') return observation
  const [hidden] = selectors
    .filter(({ inFlow }) => !inFlow)
    .flatMap((selector) => SIDES.map((side) => (selector[side] ? anchorsOn(screen, side, selector[side]) : [])))
    .filter((anchors) => anchors.every((anchor) => isBuried(screen, anchor)))
    .flat()
  return hidden ? observed('unclear', describeCover(screen, hidden), [...observation.cited, hidden]) : observation
}
