import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { matchesPattern } from '../../screen/pattern.ts'
import type { Element } from '../../screen/screen.ts'
import { labelOf, quote } from '../../screen/text.ts'
import { linesOf } from '../../screen/tree.ts'
import { defineKind } from '../kind.ts'
import { observed, subjectOf } from '../reading/observed.ts'
import { unlessHidden } from '../reading/subjects.ts'
import { selector } from '../selector-schema.ts'

const withoutSpaces = (text: string): string => text.replace(/\s/g, '')

export const joined = defineKind({
  schema: z.strictObject({ is: z.literal('joined'), parts: z.array(selector).min(1), pattern: z.string() }),
  guide: 'a value that is split over several elements: their texts, run together in reading order, are `value`',
  propose: ({ target, value }, name) => ({
    parts: target.elements.map((element) => name.part({ ...target, label: '', elements: [element] })),
    pattern: value,
  }),
  describe: ({ parts, pattern }) => `${parts.map(describeSelector).join(', ')} together read ${quote(pattern)}`,
  observe({ parts, pattern }, { screen }) {
    const found: Element[] = []
    for (const part of parts) {
      const subject = subjectOf(screen, part, 'read')
      if ('outcome' in subject) return subject
      found.push(subject)
    }
    const text = linesOf([...new Set(found)])
      .flat()
      .map((part) => part.text || labelOf(part))
      .join('')
    const holds = matchesPattern(withoutSpaces(text), withoutSpaces(pattern))
    return unlessHidden(screen, observed(holds ? 'holds' : 'differs', `they read ${quote(text)}`, found))
  },
})
