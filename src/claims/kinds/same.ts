import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { foldText, quote } from '../../screen/text.ts'
import { defineKind } from '../kind.ts'
import { observed } from '../reading/observed.ts'
import { readText } from '../reading/texts.ts'
import { selector } from '../selector-schema.ts'

export const same = defineKind({
  schema: z.strictObject({ is: z.literal('same'), target: selector, other: selector }),
  guide: 'the element has the same text as the one in `others`, whatever that text is',
  propose: ({ target, others: [other] }, name) => ({ target: name.text(target), other: name.text(other) }),
  describe: ({ target, other }) => `${describeSelector(target)} shows the same as ${describeSelector(other)}`,
  observe({ target, other }, { screen }) {
    const first = readText(screen, target)
    if ('outcome' in first) return first
    const second = readText(screen, other)
    if ('outcome' in second) return second
    const cited = [...first.cited, ...second.cited]
    if (first.element === second.element) return observed('unclear', 'both name the same element', cited)
    const holds = foldText(first.text) === foldText(second.text)
    return observed(holds ? 'holds' : 'differs', `they show ${quote(first.text)} and ${quote(second.text)}`, cited)
  },
})
