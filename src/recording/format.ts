import { z } from 'zod'
import { actionSchema } from '../actions/action.ts'
import { NEW_TEXT } from '../claims/doubt.ts'
import { OUTLINE } from '../claims/outline.ts'
import { predicateSchema as predicate } from '../claims/predicate.ts'
import { decimal } from '../claims/reading/numbers.ts'
import { selector } from '../claims/selector-schema.ts'
import type { ScreenMark, ScriptStep } from '../plan/script.ts'
import type { Entry, FieldReader, LearnedRule, TaskEntry } from './entry.ts'
import { fromFormat1 } from './format-1.ts'

// Every object is strict: a misspelt field, if ignored, would loosen what is checked.
// Fields are written in the order in which they stand here.

export const FORMAT_VERSION = 2

/** Makes the compiler point here when a recorded type gains a field. */
type FieldsOf<T> = Record<keyof T, z.ZodType>

export interface StoredEntry {
  occurrence: number
  entry: Entry
}

/** A spec's entries by test name, each test's in the order in which it reaches them. */
export type Tests = ReadonlyMap<string, StoredEntry[]>

/** One kind of recording file. */
export interface FileFormat<T> {
  empty: T
  schema: z.ZodType<T>
  toData(content: T): object
}

const text = z.string()

const screen = z.strictObject({
  package: text,
  anchors: z.array(selector),
  fallbacks: z.array(text).optional(),
} satisfies FieldsOf<ScreenMark>)

const step = z.strictObject({
  reads: z.array(z.strictObject({ name: text, target: selector, pattern: text })).optional(),
  action: actionSchema,
  screen: screen.optional(),
  bounds: text.optional(),
  keepsText: z.boolean().optional(),
  timeout: z.number().nonnegative().optional(),
  burst: z.boolean().optional(),
  foundAs: text.optional(),
  picture: z.strictObject({ x: z.number(), y: z.number(), width: z.number(), png: z.base64() }).optional(),
} satisfies FieldsOf<ScriptStep>)

const field = z.strictObject({
  path: text,
  target: selector,
  as: z.enum(['text', 'number', 'state']),
  decimal,
} satisfies FieldsOf<FieldReader>)

const values = z
  .record(text, text)
  .transform((byName) => Object.fromEntries(Object.entries(byName).toSorted(([a], [b]) => compare(a, b))))

const errors = z.array(z.strictObject({ text })).optional()

const amountsBeside = z.int().positive().optional()

const heading = {
  sentence: text,
  occurrence: z.int().positive().optional(),
  only: values.optional(),
  thisTestOnly: z.boolean().optional(),
}

const surroundings = {
  cues: z.array(text).optional(),
  rowCues: z.array(text).optional(),
  newText: z.enum(NEW_TEXT).optional(),
  outline: text.regex(OUTLINE, 'It is not as it was written').optional(),
}

const entry = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('task'),
    ...heading,
    steps: z.array(step),
    effect: z.array(predicate).optional(),
    screen: screen.optional(),
    goal: text.optional(),
    asserts: z.array(text).optional(),
    rest: text.optional(),
    errors,
    ...surroundings,
  } satisfies FieldsOf<TaskEntry & { occurrence: number }>),
  // With no predicates, a check could not fail.
  z.strictObject({
    kind: z.literal('check'),
    ...heading,
    screen,
    predicates: z.array(predicate).min(1),
    fleeting: z.boolean().optional(),
    amountsBeside,
    errors,
    ...surroundings,
  }),
  z.strictObject({ kind: z.literal('extract'), ...heading, screen, fields: z.array(field).min(1), amountsBeside }),
])

const KINDS = ['task', 'check', 'extract'] as const

/** In the file, `task: Sign in` stands for the kind and the sentence. */
function spellOutKind(data: unknown): unknown {
  if (typeof data !== 'object' || data === null) return data
  const kind = KINDS.find((name) => name in data)
  if (!kind) return data
  const { [kind]: sentence, ...rest } = data as Record<string, unknown>
  return { ...rest, kind, sentence }
}

const storedEntry = z
  .preprocess(spellOutKind, entry)
  .transform(({ occurrence = 1, ...rest }): StoredEntry => ({ occurrence, entry: rest }))

const rule = z.strictObject({
  name: text,
  when: screen,
  says: z.array(text).optional(),
  cues: z.array(text).optional(),
  steps: z.array(step),
} satisfies FieldsOf<LearnedRule>)

const version = z.literal([1, FORMAT_VERSION])

/** What tells one entry of a test from the others. */
export function slotOf({ kind, sentence }: Pick<Entry, 'kind' | 'sentence'>, occurrence: number): string {
  return `${kind} ${occurrence} ${sentence}`
}

export function slotOfStored(stored: StoredEntry): string {
  return slotOf(stored.entry, stored.occurrence)
}

/** A list in which no name stands twice. A merge can leave two, and taking either would be a guess. */
function distinct<T>(item: z.ZodType<T>, nameOf: (item: T) => string, error: string): z.ZodType<T[]> {
  const areDistinct = (all: T[]): boolean => new Set(all.map(nameOf)).size === all.length
  return z.array(item).refine(areDistinct, { error, when: ({ issues }) => issues.length === 0 })
}

const test = z.strictObject({
  test: text,
  entries: distinct(storedEntry, slotOfStored, 'A sentence is recorded twice'),
})

export const SPEC_FORMAT: FileFormat<Tests> = {
  empty: new Map(),
  schema: z
    .strictObject({ version, tests: distinct(test, (one) => one.test, 'A test is recorded twice') })
    .transform((file) => {
      const current = (stored: StoredEntry): StoredEntry =>
        file.version === 1 ? { ...stored, entry: normalEntry(fromFormat1(stored.entry)) } : stored
      return new Map(file.tests.map((one) => [one.test, one.entries.map(current)]))
    }),
  toData: (tests) => ({
    tests: [...tests]
      .toSorted(([a], [b]) => compare(a, b))
      .map(([name, entries]) => ({ test: name, entries: entries.map(toEntryData) })),
  }),
}

export const RULES_FORMAT: FileFormat<LearnedRule[]> = {
  empty: [],
  schema: z.strictObject({ version, rules: z.array(rule) }).transform(({ rules }) => rules),
  toData: (rules) => ({ rules: rules.toSorted((a, b) => compare(JSON.stringify(a), JSON.stringify(b))) }),
}

function toEntryData({ occurrence, entry: { kind, sentence, ...rest } }: StoredEntry): object {
  return { [kind]: sentence, occurrence: occurrence > 1 ? occurrence : undefined, ...rest }
}

/** By code unit, so that the order is the same in every locale. */
function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b)
}

/** A copy as it would be read back, with its fields in their order. @throws ZodError if it could not be read back */
export function normalEntry(learned: Entry): Entry {
  return entry.parse(withoutUndefined(learned))
}

/** As `normalEntry`. */
export function normalRule(learned: LearnedRule): LearnedRule {
  return rule.parse(withoutUndefined(learned))
}

function withoutUndefined(value: object): unknown {
  return JSON.parse(JSON.stringify(value))
}
