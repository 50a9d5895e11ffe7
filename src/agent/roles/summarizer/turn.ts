import { maskForModel } from '../../../core/secrets.ts'

/** One step of a task, as it is kept for the task's whole length. */
export interface Turn {
  step: number
  action: string
  reasoning: string
  result: string
  milestone: string
  /** The texts of the screen on which the action was chosen, in reading order. */
  screenTexts: string[]
  /** Those of them that the step before did not show. */
  newTexts: string[]
  /** What only its screenshot shows, in a model's words. */
  looks?: string
}

/** Errs on the high side: prose takes about four bytes a token, but ids, numbers and other scripts take fewer. */
export const BYTES_PER_TOKEN = 3
const LOOKS_BYTES = 300

/** One line of at most so many bytes. Nothing in it can pass for the next line of the history. */
export function clip(text: string, bytes: number): string {
  const line = maskForModel(text).replace(/\s+/g, ' ').trim()
  if (Buffer.byteLength(line) <= bytes) return line
  const { read } = new TextEncoder().encodeInto(line, new Uint8Array(Math.max(0, bytes - Buffer.byteLength('…'))))
  return `${line.slice(0, read)}…`
}

/** As many of the texts as fit, each in quotes, and how many were left out. */
export function quoteTexts(texts: string[], bytes: number): string {
  const quoted: string[] = []
  let left = bytes
  for (const text of texts) {
    const next = JSON.stringify(clip(text, Math.max(80, bytes / 4)))
    left -= Buffer.byteLength(next) + 1
    if (left < 0) break
    quoted.push(next)
  }
  const omitted = texts.length - quoted.length
  return [...quoted, ...(omitted > 0 ? [`(+${omitted} more)`] : [])].join(' ')
}

/** How many bytes each part of a turn may take. A part with none is left out. */
interface Detail {
  screen: number
  reasoning: number
  action: number
  /** Whether to repeat the texts that the step before showed too. */
  wholeScreen?: boolean
}

export function describeTurn(turn: Turn, detail: Detail): string {
  const lines = [`Step ${turn.step}`]
  if (detail.screen > 0 && turn.screenTexts.length > 0) lines.push(describeScreen(turn, detail))
  if (turn.looks) lines.push(describeLooks(turn))
  if (detail.reasoning > 0 && turn.reasoning) lines.push(`why: ${clip(turn.reasoning, detail.reasoning)}`)
  lines.push(`did: ${describeOutcome(turn, detail.action)}`)
  return lines.join('\n  ')
}

export function describeLooks({ looks = '' }: Turn): string {
  return `pictured: ${JSON.stringify(clip(looks, LOOKS_BYTES))}`
}

export function describeOutcome({ action, result }: Turn, bytes: number): string {
  return [clip(action, bytes), clip(result, bytes)].filter(Boolean).join(' → ')
}

function describeScreen({ screenTexts, newTexts }: Turn, { screen, wholeScreen }: Detail): string {
  // On another page, a text that the page before also had is news too.
  if (wholeScreen || newTexts.length * 2 >= screenTexts.length) return `saw: ${quoteTexts(screenTexts, screen)}`
  return newTexts.length > 0 ? `saw, new: ${quoteTexts(newTexts, screen)}` : 'saw: no new text'
}
