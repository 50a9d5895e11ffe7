import type { CheckOptions, LaunchOptions, TaskOptions, VerifyOptions } from '../agent/calls.ts'
import { EXPLORER_TIERS, PERMISSION_POLICIES, PROFILES, VERIFICATION_LEVELS } from '../agent/settings.ts'
import { UsageError } from '../core/errors.ts'
import { Secret } from '../core/secrets.ts'

// A runner does not type-check a spec, and a misspelt `assert` option would drop its checks without a word.
// These rules are not written with zod, which would add its load time to every spec file.

interface Rule {
  expected: string
  accepts(value: unknown): boolean
}

type Rules<Options> = Record<keyof Options, Rule>

const isText = (value: unknown): boolean => typeof value === 'string' && value.trim() !== ''
const isPlain = (value: unknown): boolean => ['string', 'number', 'boolean'].includes(typeof value)
const isRecord = (value: unknown): value is object => typeof value === 'object' && !!value && !Array.isArray(value)

function oneOf(values: readonly string[]): Rule {
  return {
    expected: `one of ${values.map((value) => `'${value}'`).join(', ')}`,
    accepts: (value) => values.some((valid) => valid === value),
  }
}

const flag: Rule = { expected: 'true or false', accepts: (value) => typeof value === 'boolean' }
const claims: Rule = {
  expected: 'a list of sentences',
  accepts: (value) => Array.isArray(value) && value.every(isText),
}

export const CHECK_RULES: Rules<CheckOptions> = {
  params: {
    expected: 'an object whose values are text, numbers, booleans or secrets, and none undefined',
    accepts: (params) =>
      isRecord(params) && Object.values(params).every((one) => isPlain(one) || one instanceof Secret),
  },
  timeout: {
    expected: 'a number of milliseconds',
    accepts: (value) => typeof value === 'number' && value >= 0 && value < 2 ** 31,
  },
}

export const VERIFY_RULES: Rules<VerifyOptions> = { ...CHECK_RULES, repair: flag }

export const TASK_RULES: Rules<TaskOptions> = {
  ...CHECK_RULES,
  verify: claims,
  assert: claims,
  profile: oneOf(PROFILES),
  explorer: oneOf(EXPLORER_TIERS),
  verification: oneOf(VERIFICATION_LEVELS),
  maxActions: { expected: 'a whole number above 0', accepts: (value) => Number.isInteger(value) && Number(value) > 0 },
}

export const LAUNCH_RULES: Rules<LaunchOptions> = {
  clear: flag,
  restart: flag,
  extras: {
    expected: 'an object whose values are text, numbers or booleans',
    accepts: (extras) => isRecord(extras) && Object.values(extras).every(isPlain),
  },
  permissions: oneOf(PERMISSION_POLICIES),
}

export function checkSentence(name: string, sentence: unknown): void {
  if (!isText(sentence)) throw new UsageError(`${name}() needs a sentence as its first argument.`)
}

export function checkOptions(name: string, options: unknown, rules: Record<string, Rule>): void {
  if (options === undefined) return
  const valid = Object.keys(rules).join(', ')
  if (!isRecord(options)) throw new UsageError(`${name}() takes its options as an object with: ${valid}.`)
  for (const [key, value] of Object.entries(options)) {
    const rule = Object.hasOwn(rules, key) ? rules[key] : undefined
    if (!rule) throw new UsageError(`${name}() has no option "${key}". The valid ones are: ${valid}.`)
    if (value !== undefined && !rule.accepts(value)) {
      throw new UsageError(`The option "${key}" of ${name}() must be ${rule.expected}.`)
    }
  }
}
