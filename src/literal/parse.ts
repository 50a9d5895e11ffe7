import { ACTION_SENTENCES } from '../actions/action.ts'
import type { Clause, ScriptStep } from '../plan/script.ts'
import { CHECK_SENTENCES, type Predicate } from '../claims/predicate.ts'
import { SLOTS } from '../screen/grammar/slots.ts'
import { UsageError } from '../core/errors.ts'
import { Tokens } from '../screen/grammar/tokens.ts'

const MAX_SENTENCE_LENGTH = 4000

/** Throws a `UsageError` for anything but a sentence of a usable length. */
export function checkSentence(sentence: unknown): void {
  if (typeof sentence !== 'string') {
    const given = sentence === null ? 'null' : typeof sentence
    throw new UsageError(`A task or a claim is a sentence in a string, such as 'Tap "Save"', but got ${given}.`)
  }
  if (sentence.length > MAX_SENTENCE_LENGTH) {
    throw new UsageError(
      `The sentence "${sentence.slice(0, 40)}…" has ${sentence.length} characters, and the limit is ${MAX_SENTENCE_LENGTH}. Split it into steps, or pass long text in params.`,
    )
  }
  if (!/[^\s\p{Cf}]/u.test(sentence)) throw new UsageError('The sentence is blank. Say what to do or what to check.')
}

/** The steps of a task that wholly matches the literal grammar, with its `{placeholders}` kept. */
export function parseTask(sentence: string): Clause[] | undefined {
  const tokens = tokensOf(sentence)
  const clauses: Clause[] = []
  let open: Clause | undefined
  for (;;) {
    if (tokens.take('if')) {
      const when = CHECK_SENTENCES.read(tokens)
      if (!when) return undefined
      tokens.take(', then', ',', 'then')
      open = { when, steps: [] }
    }
    const step = readStep(tokens)
    if (!step) return undefined
    open ??= { steps: [] }
    if (open.steps.length === 0) clauses.push(open)
    open.steps.push(step)
    if (tokens.end()) return clauses

    const mark = tokens.take(',', ';', '.')
    const word = tokens.take('and then', 'then', 'and')
    if (!mark && !word) return undefined
    // An `If` governs the actions up to the end of its own sentence.
    if (open.when && mark === '.') open = undefined
  }
}

/** The predicate of a claim that wholly matches the literal grammar, with its `{placeholders}` kept. */
export function parseCheck(sentence: string): { predicate: Predicate; timeout?: number } | undefined {
  const tokens = tokensOf(sentence)
  tokens.take('that')
  const predicate = CHECK_SENTENCES.read(tokens)
  const wait = readWithin(tokens)
  return predicate && tokens.end() ? { predicate, ...wait } : undefined
}

function tokensOf(sentence: string): Tokens {
  if (sentence.length > MAX_SENTENCE_LENGTH) checkSentence(sentence)
  return new Tokens(sentence)
}

function readStep(tokens: Tokens): ScriptStep | undefined {
  tokens.take('please')
  const action = ACTION_SENTENCES.read(tokens)
  return action && { action, ...readWithin(tokens) }
}

function readWithin(tokens: Tokens): { timeout: number } | undefined {
  const timeout = tokens.attempt(() => tokens.take('within', ', within') && SLOTS.duration.read(tokens))
  return timeout === undefined ? undefined : { timeout }
}
