import { splitExpectations, type TaskPart } from '../../literal/expectations.ts'
import { parseCheck, parseTask } from '../../literal/parse.ts'
import { leadInOf, type Phrase, phrasesOf, textOf } from '../../literal/phrases.ts'
import type { AttemptRecordings } from '../recordings/attempt-recordings.ts'

/** Each run of phrases costs a look-up, so a longer sentence goes straight to the Planner. */
const MOST_PHRASES = 16

type Piece = { goal: string } | { assert: string }

/** A task's goals and expectations, as far as the grammar and this test's recordings tell them apart. */
export async function partsOf(recordings: AttemptRecordings, sentence: string): Promise<TaskPart[]> {
  if (parseTask(sentence) || (await recordings.holds('task', sentence))) return [{ goal: sentence, asserts: [] }]
  const parts: TaskPart[] = []
  for (const part of splitExpectations(sentence)) {
    const isKnown = !part.goal || parseTask(part.goal) || (await recordings.holds('task', part.goal))
    const pieces = isKnown ? undefined : await recordedPieces(recordings, part.goal)
    if (!pieces?.some((piece) => 'assert' in piece)) {
      parts.push(part)
      continue
    }
    for (const piece of [...pieces, ...part.asserts.map((assert) => ({ assert }))]) {
      if ('goal' in piece || parts.length === 0) parts.push({ goal: 'goal' in piece ? piece.goal : '', asserts: [] })
      if ('assert' in piece) parts.at(-1)?.asserts.push(piece.assert)
    }
  }
  return parts
}

/**
 * A format 1 file holds "Pay. The cart should be empty" as a task and a check, each under its own words.
 * They serve only if together they cover the whole sentence, so no expectation can be left out.
 */
function recordedPieces(recordings: AttemptRecordings, sentence: string): Promise<Piece[] | undefined> {
  const phrases = phrasesOf(sentence)
  const tried = new Map<string, Promise<Piece[] | undefined>>()

  async function cover(from: number, afterGoal: boolean): Promise<Piece[] | undefined> {
    if (from === phrases.length) return []
    for (let to = phrases.length; to > from; to -= 1) {
      const span = phrases.slice(from, to)
      const piece = await pieceFor(recordings, sentence, span, { afterGoal, afterClaim: from > 0 && !afterGoal })
      if (!piece) continue
      const key = `${to} ${'goal' in piece}`
      if (!tried.has(key)) tried.set(key, cover(to, 'goal' in piece))
      const others = await tried.get(key)
      if (others) return [piece, ...others]
    }
    return undefined
  }
  return phrases.length > MOST_PHRASES ? Promise.resolve(undefined) : cover(0, false)
}

async function pieceFor(
  recordings: AttemptRecordings,
  sentence: string,
  span: Phrase[],
  { afterGoal, afterClaim }: { afterGoal: boolean; afterClaim: boolean },
): Promise<Piece | undefined> {
  const text = textOf(sentence, span)
  const leadIn = span[0] && leadInOf(span[0], afterClaim)
  const claim = text.slice(leadIn?.length)
  if ((leadIn && !leadIn.isQuestion && parseCheck(claim)) || (await recordings.holds('check', claim)))
    return { assert: claim }
  return !afterGoal && (parseTask(text) || (await recordings.holds('task', text))) ? { goal: text } : undefined
}
