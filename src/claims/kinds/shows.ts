import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { hasSlots } from '../../screen/pattern.ts'
import { joinedTextOf } from '../../screen/runs.ts'
import type { Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { foldSpacing, isRange, ownTextOf, quote } from '../../screen/text.ts'
import { defineKind } from '../kind.ts'
import { listTexts, type Observed, observed } from '../reading/observed.ts'
import { distinct, rivalsFor, type ShownValue } from '../reading/shown-values.ts'
import { ofOtherCaption, readValues, unlessHidden } from '../reading/subjects.ts'
import { selector } from '../selector-schema.ts'

export const shows = defineKind({
  schema: z.strictObject({ is: z.literal('shows'), target: selector, text: z.string() }),
  guide:
    'the element\'s text is exactly `value` ("" for an empty field). Point at the value, and give its caption or its row\'s name as nextTo',
  propose({ target, value }, name) {
    const text = name.filled(value)
    const nextTo = target.nextTo || name.captionOf(target)
    const pointer = target.elements.length > 0 ? { ...target, label: '', nextTo } : target
    const found = hasSlots(value)
      ? undefined
      : name.byRole(pointer, value, (screen, one) => observeShows(screen, one, text))
    // A value that only its own text can find is just a label that is there.
    return found
      ? { target: found, text: value }
      : { is: 'visible', target: name.byLabel({ ...target, label: value, nextTo }) }
  },
  sentences: ['<target> (shows|should show) <text>'],
  observe: ({ target, text }, { screen }) => observeShows(screen, target, text),
  // As for `empty`: a form may be filled in a moment after it has opened.
  mustLast: ({ text }) => text === '',
  mayBeOutOfView: true,
})

function observeShows(screen: Screen, target: Selector, text: string): Observed {
  const read = readValues(screen, target)
  if ('outcome' in read) return read
  const { subject, values } = read
  const name = describeSelector(target)
  const isWanted = (value: ShownValue): boolean =>
    foldSpacing(value.text) === foldSpacing(text) || (isRange(value.element) && value.element.text === text)
  const whole = { text: ownTextOf(subject) || (joinedTextOf(subject) ?? ''), element: subject }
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
  const texts = listTexts(distinct([...shown, ...values.filter(isWanted)]).map((value) => value.text))
  return observed('unclear', `${name} has several values, ${texts}; name the one that is meant by its id`, cited)
}
