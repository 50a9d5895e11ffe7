// A test of a third-party app. Each step has a sentence for the product and, apart from it, the same for the oracle.
import type { Direction } from '../../fixtures/ui/geometry.ts'
import type { Site } from '../../fixtures/web/site.ts'

/** The elements that match `css` and have this whole text, or what matches `inner` in their parents. */
export interface Target {
  css: string
  text?: string
  inner?: string
}

export type Act =
  | { kind: 'tap' | 'scroll'; target: Target }
  | { kind: 'fill' | 'choose'; target: Target; text: string }
  | { kind: 'swipe'; target: Target; direction: Direction }
  | { kind: 'enter' | 'restart' }

/**
 * An expression for the page, which may use oracle-page.js; or the text of the open `alert()`, or that none is; or how
 * that text starts, for a claim that does not quote it.
 */
export type Question = string | { alert: string | null } | { alertStarts: string }

export type Step =
  | { kind: 'task'; sentence: string; acts: Act[]; done?: Question }
  | { kind: 'check'; sentence: string; question: Question }

export interface AppTest {
  name: string
  /** Whether its sentences are free, and so replayed from a recording. */
  isFree: boolean
  site(): Promise<Site>
  steps: Step[]
}

export interface AppSpec {
  /** The spec's own file, beside which its recordings are kept. */
  file: string
  /** The paths of the files whose code may be mutated. */
  code: RegExp
  tests: AppTest[]
}

export function literal(name: string, site: AppTest['site'], ...steps: Step[]): AppTest {
  return { name, isFree: false, site, steps }
}

export function free(name: string, site: AppTest['site'], ...steps: Step[]): AppTest {
  return { name, isFree: true, site, steps }
}

/** A free sentence names an outcome, so `done` asks whether that was reached. */
export function task(sentence: string, acts: Act[], done?: Question): Step {
  return { kind: 'task', sentence, acts, done }
}

export function check(sentence: string, question: Question): Step {
  return { kind: 'check', sentence, question }
}

export const at = (css: string, text?: string, inner?: string): Target => ({ css, text, inner })

export const tap = (target: Target): Act => ({ kind: 'tap', target })
export const fill = (target: Target, text: string): Act => ({ kind: 'fill', target, text })
export const choose = (target: Target, text: string): Act => ({ kind: 'choose', target, text })
export const swipe = (target: Target, direction: Direction): Act => ({ kind: 'swipe', target, direction })
export const enter: Act = { kind: 'enter' }
export const restart: Act = { kind: 'restart' }

/** A person can read the whole of one. */
export const seen = (target: Target): string => `oracle.seen(${JSON.stringify(target)})`
/** A person can see no part of any. */
export const gone = (target: Target): string => `oracle.gone(${JSON.stringify(target)})`
/** The first one is, for example, `:checked`. */
export const is = (target: Target, state: string): string =>
  `oracle.find(${JSON.stringify(target)})[0]?.matches(${JSON.stringify(state)})`
/** These are the texts of all that a person can read, in order. */
export const texts = (css: string, expected: string[]): string =>
  `oracle.texts(${JSON.stringify(css)}).join('|') === ${JSON.stringify(expected.join('|'))}`
export const all = (...questions: string[]): string => questions.map((each) => `(${each})`).join(' && ')
