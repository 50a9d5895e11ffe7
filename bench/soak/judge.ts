import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { AndroidMeta } from '../../src/trace/meta.ts'
import type { Case } from './plan.ts'
import type { Stage, Truth } from './stage.ts'

interface VitestResult {
  title: string
  status: string
  failureMessages: string[]
  meta: { android?: AndroidMeta }
}

interface AllureResult {
  name: string
  status: string
  start: number
  stop: number
}

export interface Judgement {
  /** Allure's statuses, counted by the fault that the test met. */
  statuses: Record<string, Record<string, number>>
  falsePasses: string[]
  doubledActions: string[]
  lostResults: string[]
  /** A healthy app was blamed, or a test that nothing disturbed was not green. */
  falseAlarms: string[]
}

/** Holds what Vitest and Allure say of each test against what its phone went through. */
export function judge(root: string, cases: Case[], stage: Stage): Judgement {
  const { testResults } = readJson<{ testResults: { assertionResults: VitestResult[] }[] }>(join(root, 'results.json'))
  const inVitest = testResults.flatMap(({ assertionResults }) => assertionResults)
  const inAllure = readdirSync(join(root, 'allure-results'))
    .filter((name) => name.endsWith('-result.json'))
    .map((name) => readJson<AllureResult>(join(root, 'allure-results', name)))
  const found: Judgement = { statuses: {}, falsePasses: [], doubledActions: [], lostResults: [], falseAlarms: [] }

  for (const planned of cases) {
    const { name, bug } = planned
    const result = inVitest.find(({ title }) => title === name)
    const [report, ...copies] = inAllure.filter((each) => each.name === name)
    const agreed = report?.status === 'passed' ? 'passed' : 'failed'
    if (!result?.meta.android || !report || copies.length > 0 || result.status !== agreed) {
      found.lostResults.push(`${name}: ${result?.status} in Vitest, ${report?.status} in Allure`)
      continue
    }
    const truth = stage.truths.get(name) ?? { faults: [], taps: [] }
    const outages = stage.outages.filter(({ from, to }) => from <= report.stop && to >= report.start)
    const faults = [...new Set([...truth.faults, ...outages.map(({ fault }) => fault)])]
    const isAppWrong = bug !== undefined || faults.includes('app crash')
    const story = `${name} (${[bug ?? 'no bug', ...faults].join(', ')}) was ${report.status}`

    for (const met of faults.length > 0 ? faults : [bug ? 'only a bug' : 'nothing']) {
      const counts = (found.statuses[met] ??= {})
      counts[report.status] = (counts[report.status] ?? 0) + 1
    }
    if (report.status === 'passed' && (isAppWrong || !isAsClaimed(planned, truth))) found.falsePasses.push(story)
    if (hasExtraTap(planned, truth)) found.doubledActions.push(`${story}, and tapped ${truth.taps.join(', ')}`)
    const mayBeRed = isAppWrong || (report.status === 'broken' && faults.length > 0)
    if (report.status !== 'passed' && !mayBeRed) found.falseAlarms.push(`${story}: ${result.failureMessages[0]}`)
  }
  return found
}

function isAsClaimed({ claimed: { product, quantity, coupon } }: Case, { shop }: Truth): boolean {
  return isDeepStrictEqual(shop?.cart, [{ product, quantity }]) && shop?.coupon === coupon
}

/** A tap on anything that the steps do not name is one too many as well. */
function hasExtraTap(planned: Case, truth: Truth): boolean {
  const count = (taps: string[], label: string): number => taps.filter((each) => each === label).length
  return truth.taps.some((label) => count(truth.taps, label) > count(planned.taps, label))
}

function readJson<T>(path: string): T {
  return JSON.parse(readFileSync(path, 'utf8')) as T
}
