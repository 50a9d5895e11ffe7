import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { labelMatches } from '../../screen/regex.ts'
import { defineKind } from '../kind.ts'
import { listTexts, observed } from '../reading/observed.ts'
import { distinct, withoutControls } from '../reading/shown-values.ts'
import { ofOtherCaption, readValues, unlessHidden } from '../reading/subjects.ts'
import { selector } from '../selector-schema.ts'

export const matching = defineKind({
  schema: z.strictObject({ is: z.literal('matching'), target: selector, textMatching: z.string() }),
  sentences: ['<target> (shows|should show) text matching <textMatching:regex>'],
  observe({ target, textMatching }, { screen }) {
    const read = readValues(screen, target)
    if ('outcome' in read) return read
    const { subject } = read
    const name = describeSelector(target)
    // An element that is named by its id has one text, however many lines that has.
    const isWhole = target.label === undefined && target.containing === undefined && subject.text !== ''
    const values = isWhole
      ? [{ text: subject.text, element: subject }]
      : withoutControls(distinct(read.values), subject)
    const cited = [...new Set([subject, ...values.map(({ element }) => element)])]
    if (values.length === 0) return observed('missing', `${name} has no value of its own or in its row`, cited)
    if (values.some(({ element, text }) => element.password && text !== ''))
      return observed('unclear', `${name} is a password field, which hides its text`, cited)
    const seen = `${name} shows ${listTexts(values.map(({ text }) => text))}`
    const matches = values.filter(({ text }) => labelMatches(text, textMatching))
    if (matches.length === 0) return observed('differs', seen, cited)
    if (matches.length < values.length)
      return observed('unclear', `${seen}; name the one that is meant by its id`, cited)
    return ofOtherCaption(matches[0], cited) ?? unlessHidden(screen, observed('holds', seen, cited))
  },
  mayBeOutOfView: true,
})
