import type { Reason } from '../../src/trace/record.ts'

const CRASH = 'The app crashed'
const WRONG = 'The app is wrong'
const TARGET = 'A target could not be used'
const UNFINISHED = 'A task was not completed'
const UNCHECKED = 'Unchecked'
const FAULT = 'Device or model fault'

const CATEGORY_OF: Record<Reason, string> = {
  'app-crashed': CRASH,
  'claim-false': WRONG,
  'no-effect': WRONG,
  'unclear-evidence': 'Inconclusive',
  'no-baseline': 'Inconclusive',
  'target-missing': TARGET,
  'target-ambiguous': TARGET,
  'target-covered': TARGET,
  'target-disabled': TARGET,
  'target-moving': TARGET,
  'row-gone': TARGET,
  'wrong-screen': TARGET,
  'text-not-taken': UNFINISHED,
  'action-refused': UNFINISHED,
  'gave-up': UNFINISHED,
  'going-in-circles': UNFINISHED,
  'goal-not-met': UNFINISHED,
  stopped: UNFINISHED,
  'no-model': UNCHECKED,
  'not-reached': UNCHECKED,
  'out-of-budget': 'Out of budget',
  'bad-recording': 'A recording cannot be read',
  'model-fault': FAULT,
  'device-fault': FAULT,
}

/** Allure's rules for failure categories. They go by the `reason` label, never by the words of a message. */
export function categoryRules(): object[] {
  const byReason = Object.entries(CATEGORY_OF).map(([reason, name]) => ({
    name,
    matchers: { labels: { reason: `^${reason}$` } },
    groupByMessage: false,
  }))
  return [...byReason, { name: 'Flaky', matchers: { flaky: true }, groupByMessage: false }]
}
