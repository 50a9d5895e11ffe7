import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { defineKind } from '../kind.ts'
import { selector } from '../selector-schema.ts'
import { hasSlots } from '../../screen/pattern.ts'
import { observeShows } from '../../screen/predicates/subjects.ts'
import { quote } from '../../screen/text.ts'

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
      ? { is: 'shows', target: found, text: value }
      : { is: 'visible', target: name.byLabel({ ...target, label: value, nextTo }) }
  },
  describe: ({ target, text }) => `${describeSelector(target)} shows ${quote(text)}`,
  observe: ({ target, text }, { screen }) => observeShows(screen, target, text),
})
