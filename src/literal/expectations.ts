import { maskQuotes } from '../screen/quotes.ts'
import { parseCheck } from './parse.ts'
import { claimStart, namesTrigger, ordersSomething, statesSomething } from './wording.ts'

/** Something to do, and the claims to judge right after it. */
interface TaskPart {
  /** Empty when the sentence opens with an expectation. */
  goal: string
  asserts: string[]
}

interface Phrase {
  /** What joins it to the phrase before, such as ", and then ". */
  joint: string
  start: number
  end: number
  masked: string
}

interface Span {
  kind: 'goal' | 'claim'
  start: number
  end: number
  /** The "If …, " that a claim depends on. */
  condition?: string
}

const LINK = /(?:and|then|but|finally|afterwards|after\s+that)\b,?\s+|&\s+/.source
const JOINT = new RegExp(
  [
    `(?:[,;.!](?=\\s)|[，；。\\n]|\\s[-–—→](?=\\s)|—)\\s*(?:${LINK})*`,
    `\\s(?:${LINK})+`,
    '\\sbefore\\s+(?:you\\s+|(?=\\w+ing\\s+(?:on\\s+)?["#]))',
    '\\sto\\s+(?=(?:check|verify|confirm)\\s+that\\b|make\\s+sure\\b|ensure\\b)',
  ].join('|'),
  'gi',
)

// A check that runs once for each row, or that only picks the next action, has no one moment to be judged at.
const LOOP = /^(?:for\s+(?:each|every)|repeat|each\s+time|every\s+time)\b/i
const BRANCH = /\b(?:if\s+(?:so|not|it|they|there)|otherwise)\b/i

/**
 * Splits the expectations out of a task, in order, so that each is judged at the moment that the sentence gives it.
 * A sentence with none comes back as it is, in one part.
 *
 * @example
 * splitExpectations('Tap "Apply", check that the total is $5, then pay')
 * // [{ goal: 'Tap "Apply"', asserts: ['the total is $5'] }, { goal: 'pay', asserts: [] }]
 */
export function splitExpectations(sentence: string): TaskPart[] {
  const spans = spansOf(sentence)
  const claims = spans.filter(({ kind }) => kind === 'claim')
  // "Check that the total drops after you tap Apply" holds its own action, which only the Planner can take out.
  const holdsAction = claims.length === spans.length && namesTrigger(maskQuotes(sentence))
  if (claims.length === 0 || holdsAction) return [{ goal: sentence, asserts: [] }]

  const parts: TaskPart[] = []
  for (const { kind, start, end, condition = '' } of spans) {
    const text = sentence.slice(start, end).trim()
    if (kind === 'goal' || parts.length === 0) parts.push({ goal: kind === 'goal' ? text : '', asserts: [] })
    if (kind === 'claim') parts.at(-1)?.asserts.push(condition + text)
  }
  return parts
}

function spansOf(sentence: string): Span[] {
  const masked = maskQuotes(sentence)
  const phrases = phrasesOf(masked)
  const lastBranch = phrases.findLastIndex((phrase) => BRANCH.test(phrase.masked))
  const spans: Span[] = []
  let isInLoop = false
  for (const [index, phrase] of phrases.entries()) {
    const { start, end } = phrase
    const last = spans.at(-1)
    isInLoop = LOOP.test(phrase.masked) || (isInLoop && !phrase.joint.includes('.'))
    const picksBranch = index < lastBranch && /^\w+\s+(?:if|whether)\b/i.test(phrase.masked)
    const offset = picksBranch || (isInLoop && last?.kind === 'goal') ? undefined : claimStart(phrase.masked)

    if (offset !== undefined) {
      const condition = takeCondition(spans, phrases, index)
      spans.push({
        kind: 'claim',
        start: start + offset,
        end,
        condition: condition && sentence.slice(condition.start, start),
      })
    } else if (!last || (last.kind === 'claim' && resumesActions(phrase))) {
      spans.push({ kind: 'goal', start, end })
    } else if (last.kind === 'claim' && isSeparateClaim(sentence, last, phrase)) {
      spans.push({
        kind: 'claim',
        start: start + (/^that\s+/i.exec(phrase.masked)?.[0].length ?? 0),
        end,
        condition: last.condition,
      })
    } else {
      last.end = end
    }
  }
  return spans
}

function phrasesOf(masked: string): Phrase[] {
  const phrases: Phrase[] = []
  // The added space lets a closing full stop, and an opening "Then", be joints like any other.
  const padded = ` ${masked} `
  let joint = ''
  let from = 0
  for (const next of [...padded.matchAll(JOINT), undefined]) {
    const text = padded.slice(from, next?.index)
    if (text.trim() !== '') {
      const start = from - 1 + text.length - text.trimStart().length
      phrases.push({ joint, start, end: start + text.trim().length, masked: text.trim() })
      joint = ''
    }
    joint += next?.[0] ?? ''
    from = next ? next.index + next[0].length : from
  }
  return phrases
}

/** In "If a banner shows, check that …" the condition belongs to the claim, so it is taken back from the span before. */
function takeCondition(spans: Span[], phrases: Phrase[], index: number): Phrase | undefined {
  const before = phrases[index - 1]
  const last = spans.at(-1)
  if (!before || !last || !/^(?:if|unless)\b/i.test(before.masked)) return undefined
  if (!/^,\s*(?:then\s+)?$/i.test(phrases[index]?.joint ?? '')) return undefined
  if (last.start === before.start) spans.pop()
  else last.end = phrases[index - 2]?.end ?? last.end
  return before
}

function resumesActions({ joint, masked }: Phrase): boolean {
  if (/^(?:if|unless|for\s+each|for\s+every)\b/i.test(masked) && /then|[.;]/i.test(joint)) return true
  if (/before/i.test(joint)) return /^\w+ing\b/.test(masked) || ordersSomething(masked)
  if (/then|finally|after|[.;!\n]/i.test(joint)) return !statesSomething(masked)
  // After a bare "and" or a comma, a capital or a lone word goes on a list of labels: "offers Save and Cancel".
  const isLoneWord = !/\s/.test(masked) && !/^(?:continue|submit|proceed|logout|pay|confirm)$/.test(masked)
  const isLabel = isLoneWord || /^\p{Lu}[^"#{]*$/u.test(masked)
  return !isLabel && ordersSomething(masked)
}

/** "… and that …" is a claim of its own, and so is each of two literal checks, which then need no model. */
function isSeparateClaim(sentence: string, claim: Span, phrase: Phrase): boolean {
  if (/^that\s/i.test(phrase.masked) && /and/i.test(phrase.joint)) return true
  if (!parseCheck(sentence.slice(phrase.start, phrase.end))) return false
  return parseCheck(sentence.slice(claim.start, claim.end)) !== undefined
}
