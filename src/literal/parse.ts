import { ACTION_SENTENCES } from '../actions/action.ts'
import { type Clause, hasFlow, type ScriptStep, stepsIn } from '../plan/script.ts'
import { CHECK_SENTENCES, type Predicate } from '../claims/predicate.ts'
import { SLOTS } from '../screen/grammar/slots.ts'
import { UsageError } from '../core/errors.ts'
import { readTarget } from '../screen/grammar/targets.ts'
import type { Selector } from '../screen/selector.ts'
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
  // The conditions and loops that govern what comes next, outermost first.
  let governors: Clause[] = []
  let open: Clause | undefined
  const add = (clause: Clause): Clause => {
    const parent = governors.at(-1)
    if (parent) parent.inner = [...(parent.inner ?? []), clause]
    else clauses.push(clause)
    return clause
  }
  for (;;) {
    for (let head = readHead(tokens); head; head = readHead(tokens)) {
      // An `If` ends the one before it, unless that has no action yet.
      const last = governors.at(-1)
      if (head.when && last?.when && (last.steps.length > 0 || last.inner)) governors.pop()
      open = add(head)
      governors.push(open)
    }
    if (tokens.take('wait until', 'wait till')) {
      const predicate = CHECK_SENTENCES.read(tokens)
      if (!predicate) return undefined
      add({ until: { predicate, ...readWithin(tokens) }, steps: [] })
      open = undefined
    } else {
      const step = readStep(tokens)
      if (!step) return undefined
      open ??= add({ steps: [] })
      open.steps.push(step)
    }
    if (tokens.end()) return clauses

    const mark = tokens.take(',', ';', '.')
    const word = tokens.take('and then', 'then', 'and')
    if (!mark && !word) return undefined
    if (governors.length > 0 && mark === '.') [governors, open] = [[], undefined]
  }
}

/** The actions of a literal task that has no condition, and neither loops, waits nor remembers. */
export function parseSteps(sentence: string): ScriptStep[] | undefined {
  const clauses = parseTask(sentence)
  return clauses && !hasFlow(clauses) && !clauses.some(({ when }) => when) ? stepsIn(clauses) : undefined
}

/** `If <check>,`, `While <check>,` or `Repeat 3 times:`, each of which governs the rest of its own sentence. */
function readHead(tokens: Tokens): Clause | undefined {
  return tokens.attempt(() => {
    const word = tokens.take('if', 'while', 'repeat')
    if (word === 'repeat') {
      const times = tokens.take('twice') ? 2 : tokens.number()
      tokens.take('times', 'time')
      return Number.isInteger(times) && tokens.take(':', ',') ? { times, steps: [] } : undefined
    }
    const check = word && CHECK_SENTENCES.read(tokens)
    tokens.take(', then', ',', ':', 'then')
    return check && (word === 'if' ? { when: check, steps: [] } : { whileTrue: check, steps: [] })
  })
}

/** The target that a text wholly is, such as `#total`. */
export function parseTarget(text: string): Selector | undefined {
  const tokens = tokensOf(text)
  const target = readTarget(tokens)
  return target && tokens.end() ? target : undefined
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
