import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { matchesPattern } from '../../screen/pattern.ts'
import { foldText, quote } from '../../screen/text.ts'
import { type Amount, amountsIn } from '../amounts.ts'
import { defineKind } from '../kind.ts'
import { amountOn, decimal, numberedLabelOf } from '../reading/numbers.ts'
import { listTexts, observed } from '../reading/observed.ts'
import { itemsFor, labelOfItem, listScope, ofAllRows } from '../reading/rows.ts'
import { kindOf } from '../reading/shown-values.ts'
import { selector } from '../selector-schema.ts'

export const sorted = defineKind({
  schema: z.strictObject({
    is: z.literal('sorted'),
    target: selector,
    order: z.enum(['ascending', 'descending']),
    // Where the number is in each label.
    pattern: z.string().optional(),
    decimal,
    ...listScope,
  }),
  guide:
    'the elements are in the order `value`, ascending or descending: by their numbers or times if each has one, else by their text',
  propose: ({ target, value }, name) => ({
    target: name.cells(target),
    order: value,
    pattern: target.label.includes('<value>') ? target.label : undefined,
  }),
  describe: ({ target, order }) => `the list is sorted by ${describeSelector(target)}, ${order}`,
  observe(predicate, evidence) {
    const { target, order, pattern } = predicate
    const survey = itemsFor(evidence, predicate)
    if ('outcome' in survey) return survey
    const { items, cited } = survey
    const labels = items.map((item) => (pattern && numberedLabelOf(item[0].element, predicate)) || labelOfItem(item))
    if (labels.length === 0) return observed('missing', `the list has no ${describeSelector(target)}`)
    if (labels.length === 1)
      return observed('unclear', `the list has only ${listTexts(labels)}, so it has no order`, cited)
    const amounts = items.map(([{ view }], index) => amountOn(view, labels[index] ?? '', predicate.decimal, pattern))
    const rises = risesByNumber(labels, amounts, pattern) ?? (pattern ? undefined : risesByText(labels))
    if (!rises) return observed('unclear', `${listTexts(labels)} have no plain order by number or by text`, cited)
    const at = rises.findIndex((rise) => (order === 'ascending' ? rise < 0 : rise > 0))
    return at < 0
      ? ofAllRows(evidence, predicate, observed('holds', `the order is ${listTexts(labels)}`, cited))
      : observed('differs', `${quote(labels[at] ?? '')} comes before ${quote(labels[at + 1] ?? '')}`, cited)
  },
  reads: 'rows',
})

/** The step from each label to the next. "5 MB" and "2 GB" are numbers of different things, and have none. */
function risesByNumber(labels: string[], amounts: (Amount | undefined)[], pattern?: string): number[] | undefined {
  if (!amounts.every((amount) => amount !== undefined) || new Set(amounts.map(({ unit }) => unit)).size > 1)
    return undefined
  const wordings = labels.map((label, index) => foldText(label.replace(amounts[index]?.text ?? '', '')))
  const isAlike = pattern ? labels.every((label) => matchesPattern(label, pattern)) : new Set(wordings).size === 1
  if (!isAlike && (pattern || amounts[0]?.unit === '')) return undefined
  return amounts.slice(1).map(({ value }, index) => value - (amounts[index]?.value ?? 0))
}

/** Undefined for dates, and for prices among words. */
function risesByText(labels: string[]): number[] | undefined {
  const isFigure = (label: string): boolean => label === '' || kindOf(label) === 'money'
  if (labels.some(isFigure) || labels.every((label) => amountsIn(label).length > 0)) return undefined
  const { compare } = new Intl.Collator('en', { numeric: true, sensitivity: 'base' })
  return labels.slice(1).map((label, index) => compare(label, labels[index] ?? ''))
}
