import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { describeCover, exposureOf } from '../../screen/exposure.ts'
import { quoted, type Slot } from '../../screen/grammar/slots.ts'
import { quote } from '../../screen/text.ts'
import { wantedAmountIn } from '../amounts.ts'
import { defineKind } from '../kind.ts'
import { compares, compareSlot, comparison, COMPARISON_WORDS, readNumber } from '../reading/numbers.ts'
import { listTexts, observed, partialMatchOf } from '../reading/observed.ts'
import { observeAbsent } from '../reading/presence.ts'
import { describeScope, itemsFor, labelOfItem, listScope, ofAllRows } from '../reading/rows.ts'
import { selector } from '../selector-schema.ts'

const THERE_ARE = 'there (are|is|should be)'

const parameter = quoted(/^\{[^{}]+\}$/)
const howMany: Slot<string> = {
  read: (tokens) => tokens.attempt(() => parameter.read(tokens)) ?? tokens.number()?.toString(),
  tell: String,
  example: '3',
}

export const count = defineKind({
  schema: z.strictObject({
    is: z.literal('count'),
    target: selector,
    compare: comparison,
    // A number, or the element that shows it.
    value: z.union([z.string(), selector]),
    ...listScope,
  }),
  guide:
    'how many there are compares so with `value`, or with the number shown by the element in `others`. With a label, only those that have it count',
  propose: ({ target, others: [other], compare, value }, name) => ({
    target: name.column(target),
    compare,
    value: other ? name.number(other) : value,
  }),
  sentences: [
    [`${THERE_ARE} <value> <target> [rows] on (the|) screen`, { compare: '=', inView: true }],
    [`${THERE_ARE} <compare> <value> <target> [rows] on (the|) screen`, { inView: true }],
    [`${THERE_ARE} <value> <target> [rows]`, { compare: '=' }],
    `${THERE_ARE} <compare> <value> <target> [rows]`,
  ],
  slots: { compare: compareSlot, value: howMany },
  describe({ target, compare, value, ...rest }) {
    const wanted = typeof value === 'string' ? value : `what ${describeSelector(value)} shows`
    return `${describeScope(rest)} has ${COMPARISON_WORDS[compare]} ${wanted} of ${describeSelector(target)}`
  },
  observe(predicate, evidence) {
    const { target, compare, value } = predicate
    const shown = typeof value === 'string' ? undefined : readNumber(evidence.screen, value, {})
    if (shown && 'outcome' in shown) return shown
    const wanted = typeof value === 'string' ? wantedAmountIn(value) : shown?.amount
    if (!wanted) return observed('unclear', `${quote(typeof value === 'string' ? value : '')} is not a number`)
    const survey = itemsFor(evidence, predicate)
    if ('outcome' in survey) {
      const isNoneEnough = survey.outcome === 'missing' && compares(0, compare, wanted.value)
      return isNoneEnough
        ? (partialMatchOf(evidence.screen, target) ?? observeAbsent(evidence.screen, { target }))
        : survey
    }
    const { items, cited } = survey
    const holds = compares(items.length, compare, wanted.value)
    if (!survey.isExact && !(holds && compare.startsWith('>'))) {
      return observed(
        'unclear',
        `the rows look too alike to count across views; there are at least ${items.length}`,
        cited,
      )
    }
    const unsure = predicate.inView ? cited.filter((one) => exposureOf(evidence.screen, one) !== 'visible') : []
    if (unsure[0] && holds && !compares(items.length - unsure.length, compare, wanted.value))
      return observed('unclear', describeCover(evidence.screen, unsure[0]), cited)
    const scope = describeScope(predicate)
    const found =
      items.length === 0 ? `no ${describeSelector(target)}` : `${items.length}: ${listTexts(items.map(labelOfItem))}`
    const failure = items.length === 0 ? 'missing' : 'differs'
    const counted = observed(
      holds ? 'holds' : failure,
      `${scope} has ${found}${shown ? `, and ${shown.seen}` : ''}`,
      cited,
    )
    return holds && compare.startsWith('>') ? counted : ofAllRows(evidence, predicate, counted)
  },
  reads: 'rows',
  needsEveryRow: true,
  isAbsence: ({ compare, value }) => compare.startsWith('<') || (compare === '=' && value === '0'),
  mustLast: ({ compare }) => !compare.startsWith('>'),
})
