import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { quote } from '../../screen/text.ts'
import { wantedAmountIn } from '../amounts.ts'
import { defineKind } from '../kind.ts'
import { compares, comparison, COMPARISON_WORDS, decimal, readNumber } from '../reading/numbers.ts'
import { observed } from '../reading/observed.ts'
import { selector } from '../selector-schema.ts'

export const changed = defineKind({
  schema: z.strictObject({
    is: z.literal('changed'),
    target: selector,
    compare: comparison,
    value: z.string(),
    decimal,
  }),
  guide:
    'the element\'s number, less what it was on the screen where the last task began, compares so with `value`: "= 1" is up by one, "< 0" is down',
  propose: ({ target, compare, value }, name) => ({ target: name.number(target), compare, value }),
  describe: ({ target, compare, value }) =>
    `${describeSelector(target)} has changed by ${COMPARISON_WORDS[compare]} ${value} since before the task`,
  observe(predicate, { screen, before }) {
    const wanted = wantedAmountIn(predicate.value)
    if (!wanted) return observed('unclear', `${quote(predicate.value)} is not a number`)
    const now = readNumber(screen, predicate.target, predicate)
    if ('outcome' in now) return now
    const then = before && readNumber(before, predicate.target, predicate)
    if (!then || 'outcome' in then) {
      return observed('unclear', `${now.seen}, but it was not on the screen where the last task began`, now.cited)
    }
    const holds = compares(now.amount.value - then.amount.value, predicate.compare, wanted.value)
    return observed(holds ? 'holds' : 'differs', `${now.seen}, and showed ${quote(then.amount.text)}`, now.cited)
  },
  comparesNumbers: true,
})
