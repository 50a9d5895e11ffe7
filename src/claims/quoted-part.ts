// A web page gives a row that is one button a single label. A claim that quotes one cell is not about the others.
import { fill, fillText } from '../core/params.ts'
import { mentions } from '../screen/occurrence.ts'
import { foldText, labelOf } from '../screen/text.ts'
import { webViewOf } from '../screen/tree.ts'
import type { Challenge, Claimed } from './challenge.ts'
import { evaluate, type Predicate } from './predicate.ts'
import { valuesSpelledIn } from './spelled-values.ts'

const OPEN_SLOT = /<word>|<words>|<text>/

/** Where a pattern leaves open all but the claim's own words, the whole label must fit it, but only those need be drawn. */
export function withQuotedPart(predicate: Predicate, claimed: Claimed, { breaking }: Challenge): Predicate {
  if (predicate.is !== 'visible') return predicate
  const { claim, values, evidence } = claimed
  const runs = predicate.target.pattern?.split(OPEN_SLOT) ?? []
  const [containing, second] = runs.filter((run) => /[\p{L}\p{N}]/u.test(run)).map((run) => run.trim())
  if (containing === undefined || second !== undefined) return predicate
  const part = fillText(containing, values)
  const isQuoted = [...valuesSpelledIn(claim), ...Object.values(values)].some((one) => foldText(one) === foldText(part))
  const [row] = evaluate(fill(predicate, values), evidence).cited
  if (!isQuoted || !row?.clickable || !webViewOf(row)) return predicate
  // The challenger has said that the claim is false with less of the label.
  const needsMore = breaking
    .flatMap(({ steps }) => steps)
    .some(({ do: name, text }) => name === 'setText' && mentions(text, part) && mentions(labelOf(row), text))
  return needsMore ? predicate : { ...predicate, target: { ...predicate.target, containing } }
}
