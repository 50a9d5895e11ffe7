import type { DecimalMark } from '../claims/amounts.ts'
import type { Surroundings } from '../claims/doubt.ts'
import type { Predicate } from '../claims/predicate.ts'
import type { ScreenMark, ScriptStep } from '../plan/script.ts'
import type { Selector } from '../screen/selector.ts'

export const RECORDING_MODES = ['auto', 'read-only', 'update', 'frozen', 'off'] as const
export type RecordingMode = (typeof RECORDING_MODES)[number]

interface Sentence {
  /** As written, with its `{placeholders}`. */
  sentence: string
  /** Parameters that shaped the entry without appearing in it, so that it holds for these values alone. */
  only?: Record<string, string>
  /** Its sentence leans on what came before it, as "the product" does, so no other test may use it. */
  thisTestOnly?: boolean
}

interface Guarded extends Sentence, Surroundings {
  /** From format 1, in place of an outline: the error messages that its screen had. */
  errors?: { text: string }[]
}

export interface TaskEntry extends Guarded {
  kind: 'task'
  /** Each has its `screen`; the first tells where the task starts. */
  steps: ScriptStep[]
  /** False before the task and true after it. A literal task has none. */
  effect?: Predicate[]
  /** Where the task ends. */
  screen?: ScreenMark
  /** Expectations that the Planner found in the sentence, judged as asserts after the task. */
  asserts?: string[]
  /** With `asserts`: the part of the sentence that the steps carry out. Empty when it opens with an expectation. */
  goal?: string
  /** With `asserts`: what the sentence asks for after them. It has an entry of its own. */
  rest?: string
}

interface ReadsAmounts {
  /** How many other amounts stood on the lines of those that are read. One more puts a replay in doubt. */
  amountsBeside?: number
}

export interface CheckEntry extends Guarded, ReadsAmounts {
  kind: 'check'
  screen: ScreenMark
  /** All must hold. */
  predicates: Predicate[]
  /** It stopped holding just after it was recorded, as "Copied!" does. Any other claim must last. */
  fleeting?: boolean
}

/** How to read one value of an `extract` answer off the screen. */
export interface FieldReader {
  /** Its place in the answer, as in `total` or `items[].name`; empty when the answer is the value itself. */
  path: string
  /** Under a `[]`, each match gives one item. */
  target: Selector
  as: 'text' | 'number' | 'state'
  /** For a number that could be read two ways, on a page that does not tell. */
  decimal?: DecimalMark
}

export interface ExtractEntry extends Sentence, ReadsAmounts {
  kind: 'extract'
  screen: ScreenMark
  fields: FieldReader[]
}

export type Entry = TaskEntry | CheckEntry | ExtractEntry

/** A learned pop-up: whenever this screen shows, these steps put it away. */
export interface LearnedRule {
  name: string
  when: ScreenMark
  /** Where its title says too little: all that the pop-up may say, in lower case and with 0 for any number. */
  says?: string[]
  /** Where its title is enough: words that would mean that it reports a problem this time. */
  cues?: string[]
  steps: ScriptStep[]
}

/** A control that the Explorer found for some recorded step. */
export interface KnownControl extends Pick<ScriptStep, 'picture'> {
  foundAs: string
  screen: ScreenMark
  target: Selector
}

export interface TestKey {
  /** The spec file's absolute path. */
  file: string
  /** Suite and test names, joined with ` > `. */
  test: string
}

export interface EntryKey extends TestKey {
  kind: Entry['kind']
  sentence: string
  /** Counts the uses of this kind and sentence within the test, from 1. */
  occurrence: number
}

export interface Lookup {
  own?: Entry
  /** The same sentence as learned elsewhere in the suite. One is usable if it starts from the present screen. */
  elsewhere: Entry[]
}

/** What one attempt of a test did with recordings. */
export interface TestRecordings extends TestKey {
  /** Every sentence that it reached, in order; `learned` is set when there is something new to store. */
  steps: { kind: Entry['kind']; sentence: string; occurrence: number; learned?: Entry }[]
  rules: LearnedRule[]
  /** It ran to its end and passed, so entries that it did not reach are obsolete. */
  complete: boolean
}

/** The run's recordings as the agent sees them. */
export interface Recordings {
  lookup(key: EntryKey): Promise<Lookup>
  rules(): Promise<LearnedRule[]>
  controls(): Promise<KnownControl[]>
  save(test: TestRecordings): Promise<void>
}

/** A recording file cannot be used; the message has its path and the cure. */
export class RecordingError extends Error {
  override readonly name = 'RecordingError'
  readonly code = 'ANDROID_RECORDING'
}
