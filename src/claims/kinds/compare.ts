import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { defineKind } from '../kind.ts'
import { compares, comparison, COMPARISON_WORDS, decimal, type ReadNumber, readNumber } from '../reading/numbers.ts'
import { observed } from '../reading/observed.ts'
import { selector } from '../selector-schema.ts'

export const compare = defineKind({
  schema: z.strictObject({
    is: z.literal('compare'),
    target: selector,
    compare: comparison,
    others: z.array(selector).min(1),
    decimal,
  }),
  guide:
    "the element's number or time compares so with that of the one in `others`, or with the sum of several. It pins no value",
  propose: (proposal, name) => ({
    target: name.number(proposal.target),
    compare: proposal.compare,
    others: proposal.others.map((other) => name.number(other)),
  }),
  describe: (predicate) =>
    `${describeSelector(predicate.target)} shows ${COMPARISON_WORDS[predicate.compare]} ${predicate.others.map(describeSelector).join(' plus ')}`,
  observe(predicate, { screen }) {
    const reads: ReadNumber[] = []
    for (const target of [predicate.target, ...predicate.others]) {
      const read = readNumber(screen, target, predicate)
      if ('outcome' in read) return read
      reads.push(read)
    }
    const seen = reads.map((read) => read.seen).join(', ')
    const cited = reads.flatMap((read) => read.cited)
    if (new Set(reads.map(({ amount }) => amount.unit).filter(Boolean)).size > 1) {
      return observed('unclear', `${seen}, which have different units`, cited)
    }
    const [own = 0, ...others] = reads.map(({ amount }) => amount.value)
    const sum = others.reduce((total, value) => total + value, 0)
    return observed(compares(own, predicate.compare, sum) ? 'holds' : 'differs', seen, cited)
  },
  comparesNumbers: true,
})
