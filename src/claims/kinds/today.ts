import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { mentions } from '../../screen/occurrence.ts'
import { quote } from '../../screen/text.ts'
import { defineKind } from '../kind.ts'
import { observed } from '../reading/observed.ts'
import { readText } from '../reading/texts.ts'
import { selector } from '../selector-schema.ts'

const FORMATS: Intl.DateTimeFormatOptions[] = [
  { month: 'long', day: 'numeric' },
  { month: 'short', day: 'numeric' },
  { month: 'short', day: '2-digit' },
  { dateStyle: 'short' },
  { dateStyle: 'medium' },
  { year: 'numeric', month: 'numeric', day: 'numeric' },
  { year: 'numeric', month: '2-digit', day: '2-digit' },
]
/** Swedish writes a date as ISO 8601 does. */
const ISO_LOCALE = 'sv'

const locale = z.string().regex(/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?$/, 'Write a locale such as en-US')

export const today = defineKind({
  schema: z.strictObject({ is: z.literal('today'), target: selector, locale }),
  guide: "the element's text has today's date. `value` is the page's locale, such as en-US",
  propose: ({ target, value }, name) => ({ target: name.text(target), locale: value }),
  describe: ({ target }) => `${describeSelector(target)} shows today's date`,
  observe(predicate, { screen }) {
    const read = readText(screen, predicate.target)
    if ('outcome' in read) return read
    const now = new Date()
    const dates = [
      ...FORMATS.map((format) => now.toLocaleDateString(predicate.locale, format)),
      now.toLocaleDateString(ISO_LOCALE),
    ]
    const years = read.text.match(/(?<!\d)\d{4}(?!\d)/g) ?? []
    const holds =
      dates.some((date) => mentions(read.text, date)) && years.every((year) => Number(year) === now.getFullYear())
    return observed(holds ? 'holds' : 'differs', `it shows ${quote(read.text)}, and today is ${dates[0]}`, read.cited)
  },
})
