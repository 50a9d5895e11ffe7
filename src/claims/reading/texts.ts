import { describeSelector } from '../../screen/describe.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { listTexts, type Observed, observed } from './observed.ts'
import { distinct, withoutControls } from './shown-values.ts'
import { ofOtherCaption, readValues, unlessHidden } from './subjects.ts'

/** The one text that is the target's value, its own or in its row. */
export function readText(
  screen: Screen,
  target: Selector,
): { text: string; element: Element; cited: Element[] } | Observed {
  const read = readValues(screen, target)
  if ('outcome' in read) return read
  const name = describeSelector(target)
  const values = withoutControls(distinct(read.values), read.subject)
  const cited = [...new Set([read.subject, ...values.map(({ element }) => element)])]
  const [only, other] = values
  if (!only || only.text === '') return observed('missing', `${name} has no value of its own or in its row`, cited)
  if (other)
    return observed('unclear', `${name} has several values, ${listTexts(values.map(({ text }) => text))}`, cited)
  if (only.element.password) return observed('unclear', `${name} is a password field, which hides its text`, cited)
  const shown = ofOtherCaption(only, cited) ?? unlessHidden(screen, observed('holds', '', cited))
  return shown.outcome === 'holds' ? { ...only, cited } : shown
}
