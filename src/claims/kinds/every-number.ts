import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { quote } from '../../screen/text.ts'
import { wantedAmountIn } from '../amounts.ts'
import { defineKind } from '../kind.ts'
import { amountOn, compares, comparison, COMPARISON_WORDS, decimal, numberedLabelOf } from '../reading/numbers.ts'
import { observed } from '../reading/observed.ts'
import { listScope, observeEach } from '../reading/rows.ts'
import { selector } from '../selector-schema.ts'

export const everyNumber = defineKind({
  schema: z.strictObject({
    is: z.literal('everyNumber'),
    target: selector,
    compare: comparison,
    value: z.string(),
    // Where the number is in each label.
    pattern: z.string().optional(),
    decimal,
    ...listScope,
  }),
  guide: "each element's number compares so with `value`",
  propose: ({ target, compare, value }, name) => ({
    target: name.cells(target),
    compare,
    value,
    pattern: target.label || undefined,
  }),
  describe: ({ target, compare, value }) =>
    `every ${describeSelector(target)} shows ${COMPARISON_WORDS[compare]} ${value}`,
  observe(predicate, evidence) {
    const wanted = wantedAmountIn(predicate.value)
    if (!wanted) return observed('unclear', `${quote(predicate.value)} is not a number`)
    return observeEach(evidence, predicate, ({ view, element }) => {
      const amount = amountOn(view, numberedLabelOf(element, predicate) ?? '', predicate.decimal, predicate.pattern)
      const hasUnit = amount !== undefined && [amount.unit, ''].includes(wanted.unit)
      return hasUnit && compares(amount.value, predicate.compare, wanted.value)
    })
  },
  reads: 'rows',
})
