import { z } from 'zod'
import { oneOf, type Slot } from '../../screen/grammar/slots.ts'
import { foldText, quote } from '../../screen/text.ts'
import { type Amount, wantedAmountIn } from '../amounts.ts'
import { defineKind } from '../kind.ts'
import { amountOn, compares, compareSlot, comparison, numberSlot, readNumber } from '../reading/numbers.ts'
import { observed } from '../reading/observed.ts'
import { selector } from '../selector-schema.ts'

/** A number, or a text that holds one. It is an object so that a `{name}` in it is filled in. */
const operand: Slot<{ value: string; isText?: boolean }> = {
  read(tokens) {
    const text = tokens.name()
    const value = text ?? numberSlot.read(tokens)
    return value === undefined ? undefined : { value, ...(text !== undefined && { isText: true }) }
  },
  tell: ({ value, isText }) => (isText ? quote(value) : value),
  example: '1',
}

/** Compares with a text that was read off a screen, such as `{before}`, and so is written as the page writes its numbers. */
export const relative = defineKind({
  schema: z.strictObject({
    is: z.literal('relative'),
    target: selector,
    compare: comparison,
    value: z.string(),
    operator: z.enum(['plus', 'minus']).optional(),
    operand: z.strictObject({ value: z.string(), isText: z.boolean().optional() }).optional(),
  }),
  sentences: [
    ['<target> (shows|should show) <value:name> <operator> <operand>', { compare: '=' }],
    '<target> (shows|should show) <compare> <value:name> [<operator> <operand>]',
  ],
  slots: { compare: compareSlot, operator: oneOf(['plus', 'minus']), operand },
  observe(predicate, { screen }) {
    const { target, compare, value, operator } = predicate
    const { value: change = '0', isText = false } = predicate.operand ?? {}
    const [base, step] = [amountOn(screen, value), isText ? amountOn(screen, change) : wantedAmountIn(change)]
    if (!base || !step)
      return observed('unclear', `${quote(base ? change : value)} is not one number that reads only one way`)
    const read = readNumber(screen, target, { isMoney: /\p{Sc}/u.test(base.unit) })
    if ('outcome' in read) return read
    const { amount, text, seen, cited } = read
    const isStepAlike = !operator || step.unit === base.unit || (step.unit === '' && base.unit !== 'time')
    if (!isStepAlike || !isAlike(unitOf(amount, text), unitOf(base, value)))
      return observed('unclear', `${seen}, and the units are not all the same`, cited)
    const wanted = base.value + (operator === 'minus' ? -step.value : step.value)
    return observed(compares(amount.value, compare, wanted) ? 'holds' : 'differs', seen, cited)
  },
  mayBeOutOfView: true,
})

/** Its sign, or else the word after it. */
function unitOf(amount: Amount, text: string): string {
  return amount.unit || (/\p{Nd} ?(\p{L}+)/u.exec(foldText(text))?.[1] ?? '')
}

/** "1 item" goes with "2 items" and with a bare number. "5 MB" does not go with "2 GB", nor a time with a number. */
function isAlike(one: string, other: string): boolean {
  return one === '' || other === '' ? one + other !== 'time' : one.slice(0, 3) === other.slice(0, 3)
}
