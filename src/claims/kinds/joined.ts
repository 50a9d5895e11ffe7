import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { findAll } from '../../screen/find.ts'
import { matchesPattern } from '../../screen/pattern.ts'
import { labelOf, quote } from '../../screen/text.ts'
import { defineKind } from '../kind.ts'
import { notFound, observed } from '../reading/observation.ts'
import { unlessHidden } from '../reading/subjects.ts'
import { selector } from '../selector-schema.ts'

const withoutSpaces = (text: string): string => text.replace(/\s/g, '')

export const joined = defineKind({
  schema: z.strictObject({ is: z.literal('joined'), target: selector, pattern: z.string() }),
  guide: 'a value that is split over several elements: their texts, run together in reading order, are `value`',
  propose: ({ target, value }, name) => ({ is: 'joined', target: name.parts(target), pattern: value }),
  describe: ({ target, pattern }) => `the parts of ${describeSelector(target)} read ${quote(pattern)}`,
  observe({ target, pattern }, { screen }) {
    const parts = findAll(screen, target)
    if (parts.length === 0) return notFound(screen, `nothing matches ${describeSelector(target)}`)
    const text = parts.map((part) => part.text || labelOf(part)).join('')
    const holds = matchesPattern(withoutSpaces(text), withoutSpaces(pattern))
    return unlessHidden(screen, observed(holds ? 'holds' : 'differs', `they read ${quote(text)}`, parts))
  },
})
