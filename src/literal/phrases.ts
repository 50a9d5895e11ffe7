import { maskQuotes } from '../screen/quotes.ts'

/** The words between two joints of a sentence. */
export interface Phrase {
  /** What joins it to the phrase before, such as ", and then ". */
  joint: string
  start: number
  end: number
  /** With its quotes masked. */
  masked: string
}

/** The words that announce a check. */
interface LeadIn {
  length: number
  /** `check that` announces any claim. `check` and `make sure` may as well begin an action. */
  isExplicit: boolean
  /** `check if`, whose answer may only pick the next action. */
  isQuestion: boolean
}

const LINK = /(?:and|then|but|finally|afterwards|after\s+that)\b,?\s+|&\s+/.source
const JOINT = new RegExp(
  [
    `(?:[,;.!](?=\\s)|[，；。\\n]|\\s[-–—→](?=\\s)|—)\\s*(?:${LINK})*`,
    `\\s(?:${LINK})+`,
    '\\sbefore\\s+(?:you\\s+)?',
    '\\sto\\s+(?=(?:check|verify|confirm)\\s+that\\b|make\\s+sure\\b|ensure\\b)',
  ].join('|'),
  'gi',
)

const LEAD_IN =
  /^(?:(?:please|also|now)\s+)?(?:double[-\s])?(?<verb>check|verify|confirm|validate|see|observe|assert|ensure|make\s+(?:sure|certain)|expect(?:ed(?:\s+result)?(?=\s*:))?)\b\s*(?:(?<link>:|that\b)|(?<question>if|whether)\b)?\s*/i

export function phrasesOf(sentence: string): Phrase[] {
  const phrases: Phrase[] = []
  // The added space lets a closing full stop, and an opening "Then", be joints like any other.
  const padded = ` ${maskQuotes(sentence)} `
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

/** `afterClaim` lets "… and that …" go on from the check before it. */
export function leadInOf({ joint, masked }: Phrase, afterClaim: boolean): LeadIn | undefined {
  const that = afterClaim && /and/i.test(joint) && /^that\s+/i.exec(masked)
  if (that) return { length: that[0].length, isExplicit: true, isQuestion: false }
  const match = LEAD_IN.exec(masked)
  if (!match) return undefined
  const { verb = '', link, question } = match.groups ?? {}
  const isExplicit = link !== undefined || /^(?:assert|expect)/i.test(verb)
  return { length: match[0].length, isExplicit, isQuestion: question !== undefined }
}

/** The text of some neighbouring phrases, as written. */
export function textOf(sentence: string, phrases: Phrase[]): string {
  return sentence.slice(phrases[0]?.start, phrases.at(-1)?.end)
}
