import type { Values } from '../core/params.ts'
import { stepsIn } from '../plan/script.ts'
import { parseCheck, parseTask } from './parse.ts'
import { leadInOf, type Phrase, phrasesOf, textOf } from './phrases.ts'

/** Something to do, and the claims to judge right after it. */
export interface TaskPart {
  /** Empty when the sentence opens with an expectation. */
  goal: string
  asserts: string[]
  /**
   * Set when `goal` is a check whose end the grammar cannot tell, as in "check that it is paid and archive it".
   * The Planner takes it apart. If it finds no expectation, all of this is one.
   */
  claim?: string
}

const NEXT_STEP = /then|finally|after|[.;!；。\n]/i
const FULL_STOP = /[.!。\n]/
const CONDITION = /^(?:if|unless)\b/i
const LOOP = /^(?:for\s+(?:each|every)|repeat|while|(?:each|every)\s+time)\b/i

/**
 * Splits off the expectations that the grammar knows, in order, so that each is judged at the moment that the sentence
 * gives it: any claim after an explicit lead-in, and a literal check after any lead-in or with "should".
 * Whatever else a sentence expects stays in its goal, for the Planner to find.
 *
 * @example
 * splitExpectations('Tap "Apply", check that the total is $5, then pay')
 * // [{ goal: 'Tap "Apply"', asserts: ['the total is $5'] }, { goal: 'pay', asserts: [] }]
 */
export function splitExpectations(sentence: string): TaskPart[] {
  const phrases = phrasesOf(sentence)
  const parts: TaskPart[] = []
  let goal: Phrase[] = []
  const closeGoal = (): void => {
    if (goal.length > 0) parts.push({ goal: textOf(sentence, goal), asserts: [] })
    goal = []
  }
  for (let index = 0; index < phrases.length; ) {
    const remaining = phrases.slice(index)
    const span = remaining.slice(0, lengthOfCheck(sentence, remaining))
    const place = { opens: index === 0, closes: span.length === remaining.length, afterClaim: index > 0 && !goal[0] }
    const check = isGoverned(goal, span) ? undefined : readCheckSpan(sentence, span, place)
    if (!check) {
      goal.push(...span.slice(0, 1))
      index += 1
      continue
    }
    closeGoal()
    const last = parts.at(-1)
    if (last && !check.claim) last.asserts.push(...check.asserts)
    else parts.push(check)
    index += span.length
  }
  if (parts.length === 0) return [{ goal: sentence, asserts: [] }]
  closeGoal()
  return parts
}

/** The names that a task gives values to, with `Remember T as {name}`. */
export function rememberedIn(sentence: string): string[] {
  const clauses = parseTask(sentence) ?? splitExpectations(sentence).flatMap(({ goal }) => parseTask(goal) ?? [])
  return stepsIn(clauses).flatMap(({ action }) => (action.do === 'remember' ? action.name : []))
}

/** Stands `{name}` in for each value that the task will remember, so that it can be shown before it has run. */
export function withNamesToCome(sentence: string, values: Values): Values {
  return { ...values, ...Object.fromEntries(rememberedIn(sentence).map((name) => [name, `{${name}}`])) }
}

/** A check runs up to the next step, the next check or a literal action. */
function lengthOfCheck(sentence: string, phrases: Phrase[]): number {
  const next = phrases.findIndex((phrase, index) => {
    if (index === 0) return false
    const text = textOf(sentence, [phrase])
    const leadIn = leadInOf(phrase, true)
    const isCheck = leadIn && (leadIn.isExplicit || parseCheck(text.slice(leadIn.length)))
    return NEXT_STEP.test(phrase.joint) || isCheck || parseTask(text)
  })
  return next < 0 ? phrases.length : next
}

/** A check under a condition or in a loop has no one moment to be judged at. */
function isGoverned(goal: Phrase[], [check]: Phrase[]): boolean {
  if (!check || FULL_STOP.test(check.joint)) return false
  const opening = goal.findLastIndex(({ joint }) => FULL_STOP.test(joint))
  const isInLoop = goal.slice(Math.max(opening, 0)).some(({ masked }) => LOOP.test(masked))
  return isInLoop || CONDITION.test(goal.at(-1)?.masked ?? '')
}

function readCheckSpan(
  sentence: string,
  span: Phrase[],
  { opens, closes, afterClaim }: { opens: boolean; closes: boolean; afterClaim: boolean },
): TaskPart | undefined {
  const [first, ...others] = span
  if (!first) return undefined
  const leadIn = leadInOf(first, afterClaim)
  if (leadIn ? leadIn.isQuestion && !closes : !afterClaim && !/\bshould/i.test(first.masked)) return undefined

  const whole = textOf(sentence, span)
  const claim = whole.slice(leadIn?.length)
  if (parseCheck(claim)) return { goal: '', asserts: [claim] }
  const each = [{ ...first, start: first.start + (leadIn?.length ?? 0) }, ...others].map((phrase) =>
    textOf(sentence, [phrase]),
  )
  if (each.every((text) => parseCheck(text))) return { goal: '', asserts: each }

  // One word is no claim: "check that box".
  if (!leadIn?.isExplicit || !/\S\s+\S/.test(each[0] ?? '')) return undefined
  // With no action before it, a check may hold its own: "Check that the total drops when you tap Apply".
  return others.length > 0 || opens ? { goal: whole, asserts: [], claim } : { goal: '', asserts: [claim] }
}
