import { foldText } from '../../../screen/text.ts'
import { clip, describeLooks, describeOutcome, describeTurn, quoteTexts, type Turn } from './turn.ts'

const HITS_AT_MOST = 5
const REPLAYED_AT_MOST = 5
const REPLAY_DETAIL = { screen: 2400, reasoning: 600, action: 400, wholeScreen: true }
const EXCERPT_BYTES = 160

interface Hit {
  score: number
  excerpt: string
  steps: number[]
}

/** The steps that best match the query's words, each with the text that matched. */
export function searchTurns(turns: Turn[], query: string): string {
  const phrase = foldText(query)
  const words = phrase.match(/[\p{L}\p{N}]+/gu) ?? []
  const terms = [...new Set([phrase, ...words])].filter(Boolean)
  const folded = turns.map((turn) =>
    foldText([...turn.screenTexts, turn.action, turn.result, turn.reasoning, turn.looks ?? ''].join(' ')),
  )

  // A word that few steps have says more than one that is on every screen.
  const weights = new Map(
    terms.map((term) => [term, Math.log(1 + turns.length / (1 + folded.filter((all) => all.includes(term)).length))]),
  )
  const scoreOf = (foldedText: string): number =>
    terms.reduce((sum, term) => sum + (foldedText.includes(term) ? (weights.get(term) ?? 0) : 0), 0)

  const hits = new Map<string, Hit>()
  for (const [at, turn] of turns.entries()) {
    const score = scoreOf(folded[at] ?? '')
    if (score === 0) continue
    const excerpt = excerptOf(turn, (text) => scoreOf(foldText(text)), terms)
    const hit = hits.get(excerpt) ?? { score, excerpt, steps: [] }
    hit.steps.push(turn.step)
    hits.set(excerpt, hit)
  }
  if (hits.size === 0) return `No step mentions ${JSON.stringify(clip(query, 100))}.`

  const shown = bestOf([...hits.values()])
  const rest = hits.size - shown.length
  return [
    ...shown.map(({ steps, excerpt }) => `${nameSteps(steps)}\n  ${excerpt}`),
    ...(rest > 0 ? [`${rest} more match. Use rarer words, or replay the steps.`] : []),
  ].join('\n')
}

/** Among equals, the first sighting and then the latest ones: a value is mostly wanted as it began or as it is now. */
function bestOf(oldestFirst: Hit[]): Hit[] {
  const [first, ...others] = oldestFirst.toSorted((a, b) => b.score - a.score)
  const latestFirst = others.toReversed().toSorted((a, b) => b.score - a.score)
  return first ? [first, ...latestFirst].slice(0, HITS_AT_MOST) : []
}

function excerptOf(turn: Turn, scoreOf: (text: string) => number, terms: string[]): string {
  const scores = turn.screenTexts.map(scoreOf)
  const top = Math.max(0, ...scores)
  const best = scores.flatMap((score, at) => (score > 0 && score >= top / 2 ? [{ score, at }] : []))
  const places = best.sort((a, b) => b.score - a.score).slice(0, 2)
  // A value mostly stands next to the label that is searched for.
  const nearby = turn.screenTexts.filter((_, at) => places.some((place) => at >= place.at - 1 && at <= place.at + 2))
  const seen = nearby.map((text) => around(text, terms))
  const lines = [
    seen.length > 0 && `saw: ${quoteTexts(seen, 5 * EXCERPT_BYTES)}`,
    scoreOf(turn.looks ?? '') > 0 && describeLooks(turn),
    scoreOf(turn.reasoning) > 0 && `why: ${around(turn.reasoning, terms)}`,
    scoreOf(`${turn.action} ${turn.result}`) > 0 && `did: ${describeOutcome(turn, EXCERPT_BYTES)}`,
  ]
  return lines.filter(Boolean).join('\n  ')
}

/** The part of a long text where the longest of the terms is. */
function around(text: string, terms: string[]): string {
  if (Buffer.byteLength(text) <= EXCERPT_BYTES) return text
  const folded = foldText(text)
  const term = terms.toSorted((a, b) => b.length - a.length).find((candidate) => folded.includes(candidate))
  const start = term ? Math.max(0, folded.indexOf(term) - 20) : 0
  return clip(start > 0 ? `…${text.slice(start).replace(/^\p{Surrogate}/u, '')}` : text, EXCERPT_BYTES)
}

function nameSteps(steps: number[]): string {
  if (steps.length === 1) return `Step ${steps[0]}`
  return steps.length <= 4 ? `Steps ${steps.join(', ')}` : `${steps.length} steps from ${steps[0]} to ${steps.at(-1)}`
}

/** A few steps in full. */
export function replayTurns(turns: Turn[], from: number, to: number): string {
  const asked = turns.filter(({ step }) => step >= Math.min(from, to) && step <= Math.max(from, to))
  if (asked.length === 0) {
    return turns.length === 0 ? 'No step has been taken.' : `There are only steps 1 to ${turns.length}.`
  }
  const next = asked[REPLAYED_AT_MOST]
  return [
    ...asked.slice(0, REPLAYED_AT_MOST).map((turn) => describeTurn(turn, REPLAY_DETAIL)),
    ...(next ? [`A replay shows ${REPLAYED_AT_MOST} steps. Ask again from step ${next.step} for more.`] : []),
  ].join('\n')
}
