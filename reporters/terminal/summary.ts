import colors from 'tinyrainbow'
import type { AndroidMeta } from '../../src/trace/meta.ts'
import type { Outcome, Source, StepRecord } from '../../src/trace/record.ts'
import { describeUsage, stepsOf, titleOf } from '../steps.ts'
import { printableLine } from './printable.ts'

const SOURCES: Source[] = ['literal', 'replayed', 'healed', 'live']
const OUTCOME_COLORS: Record<Outcome, (text: string) => string> = {
  failed: colors.red,
  broken: colors.red,
  inconclusive: colors.yellow,
  unchecked: colors.yellow,
  passed: colors.green,
}
const LABEL_WIDTH = 11
const LISTED = 10

export interface PhoneTest {
  name: string
  meta: AndroidMeta
  isSkipped: boolean
}

/** Unchecked tests may be skipped, but a run that checked nothing at all must not look like a success. */
export function failsForCheckingNothing(tests: PhoneTest[]): boolean {
  const counted = tests.filter(({ meta, isSkipped }) => !(isSkipped && meta.outcome === 'passed'))
  return counted.length > 0 && counted.every(({ meta }) => meta.outcome === 'unchecked')
}

/** The closing lines. A run with no phone test has none. */
export function summarise(phoneTests: PhoneTest[], hooks: AndroidMeta[]): string[] {
  if (phoneTests.length === 0) return []
  const tests = phoneTests.map((test) => ({ ...test, steps: stepsOf(test.meta.attempts.at(-1)) }))
  const steps = tests.flatMap((test) => test.steps)
  const attempts = [...tests.map(({ meta }) => meta), ...hooks].flatMap((meta) => meta.attempts)
  const listSteps = (describe: (step: StepRecord) => string[]): string[] =>
    tests.flatMap(({ name, steps }) => steps.flatMap(describe).map((text) => `${name}: ${text}`))

  return [
    ...row('Checks', tallyVerdicts(tests.flatMap(({ meta }) => meta.checks.map(({ verdict }) => verdict)))),
    ...row('Steps', tallySources(steps)),
    ...row('Model', describeUsage(attempts)),
    ...list(
      'Healed',
      listSteps((step) => (step.source === 'healed' ? [titleOf(step)] : [])),
    ),
    ...list(
      'Repaired',
      listSteps((step) => (step.repaired ? [titleOf(step)] : [])),
    ),
    ...list(
      'Flaky',
      tests.flatMap(({ name, meta }) => (meta.flaky ? [`${name}: passed on attempt ${meta.attempts.length}`] : [])),
    ),
    ...list(
      'Warnings',
      listSteps(({ events }) => events.flatMap(({ kind, title }) => (kind === 'warning' ? [title] : []))),
    ),
    ...list('Needs model', listSteps(whyItNeedsAModel)),
  ]
}

function whyItNeedsAModel(step: StepRecord): string[] {
  const why = step.needsModel ?? (step.problem?.reason === 'no-model' ? 'no model and no recording' : undefined)
  return why ? [`${titleOf(step)} (${why})`] : []
}

function tallyVerdicts(verdicts: Outcome[]): string {
  const tallies = Object.entries(OUTCOME_COLORS).flatMap(([outcome, color]) => {
    const amount = verdicts.filter((verdict) => verdict === outcome).length
    return amount > 0 ? [colors.bold(color(`${amount} ${outcome}`))] : []
  })
  return tallies.join(colors.dim(' | ')) || 'none'
}

function tallySources(steps: StepRecord[]): string {
  // Nobody worked an unchecked step out, whatever source it would have had.
  const done = steps.filter(({ outcome }) => outcome !== 'unchecked')
  const tallies = SOURCES.flatMap((source) => {
    const amount = done.filter((step) => step.source === source).length
    return amount > 0 ? [`${amount} ${source}`] : []
  })
  return tallies.join(colors.dim(' | ')) || 'none'
}

function row(label: string, ...lines: string[]): string[] {
  return lines.map((line, index) => `${colors.dim((index === 0 ? label : '').padStart(LABEL_WIDTH))}  ${line}`)
}

function list(label: string, items: string[]): string[] {
  const lines = [...new Set(items)].map(printableLine)
  const more = lines.length > LISTED ? [`and ${lines.length - LISTED} more`] : []
  return row(label, ...lines.slice(0, LISTED), ...more)
}
