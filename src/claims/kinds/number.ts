import { z } from 'zod'
import { quote } from '../../screen/text.ts'
import { wantedAmountIn } from '../amounts.ts'
import { defineKind } from '../kind.ts'
import { compares, compareSlot, comparison, decimal, numberSlot, readNumber } from '../reading/numbers.ts'
import { observed } from '../reading/observed.ts'
import { selector } from '../selector-schema.ts'

export const number = defineKind({
  // The value is a string so that it can hold a parameter.
  schema: z.strictObject({
    is: z.literal('number'),
    target: selector,
    compare: comparison,
    value: z.string(),
    decimal,
  }),
  guide:
    "the element's number or time compares so with `value`, which is written with a decimal point and may have a currency sign. Use two for a range",
  propose: ({ target, compare, value }, name) => ({ target: name.number(target), compare, value }),
  sentences: ['<target> (shows|should show) <compare> <value>'],
  slots: { compare: compareSlot, value: numberSlot },
  observe(predicate, { screen }) {
    const wanted = wantedAmountIn(predicate.value)
    if (!wanted) return observed('unclear', `${quote(predicate.value)} is not a number`)
    const read = readNumber(screen, predicate.target, { ...predicate, isMoney: /\p{Sc}/u.test(wanted.unit) })
    if ('outcome' in read) return read
    const { amount, seen, cited } = read
    const hasUnit = wanted.unit === amount.unit || (wanted.unit === '' && amount.unit !== 'time')
    return observed(
      hasUnit && compares(amount.value, predicate.compare, wanted.value) ? 'holds' : 'differs',
      seen,
      cited,
    )
  },
  mayBeOutOfView: true,
})
