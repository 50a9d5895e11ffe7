import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { occurrenceOf } from '../../screen/occurrence.ts'
import { quote } from '../../screen/text.ts'
import { subtreesOf } from '../../screen/tree.ts'
import { defineKind } from '../kind.ts'
import { listScope, observeEach } from '../reading/rows.ts'
import { selector } from '../selector-schema.ts'

const WITHIN_A_WORD = /^<text>(.*)<text>$/

export const every = defineKind({
  schema: z.strictObject({
    is: z.literal('every'),
    target: selector,
    text: z.string(),
    inWord: z.boolean().optional(),
    ...listScope,
  }),
  guide:
    'each of the elements has the words `value` in its own text. Write "<text>pack<text>" if it may be within a word',
  propose({ target, value }, name) {
    const [, part] = WITHIN_A_WORD.exec(value) ?? []
    return { target: name.cells(target), text: part ?? value, inWord: part === undefined ? undefined : true }
  },
  describe: ({ target, text }) => `every ${describeSelector(target)} contains ${quote(text)}`,
  observe(predicate, evidence) {
    const wanted = predicate.inWord ? ['whole', 'in-word'] : ['whole']
    const isIn = (label: string): boolean => wanted.includes(occurrenceOf(label, predicate.text))
    return observeEach(evidence, predicate, ({ element }) =>
      subtreesOf([element]).some((node) => isIn(node.text) || isIn(node.description)),
    )
  },
  reads: 'rows',
})
