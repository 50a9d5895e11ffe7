import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { AndroidMeta } from '../../src/trace/meta.ts'
import type { Case, Runner } from './plan.ts'
import { filesOf } from './project.ts'
import type { Stage, Truth } from './stage.ts'

interface RunnerResult {
  title: string
  status: string
  failureMessages: string[]
  meta?: { android?: AndroidMeta }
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

/** Holds what its runner and Allure say of each test against what its phone went through. */
export function judge(root: string, cases: Case[], stage: Stage): Judgement {
  const written = [...new Set(cases.map(({ runner }) => runner))].map((runner) => readResults(root, runner))
  const inRunners = written.flatMap(({ own }) => own)
  const inAllure = written.flatMap(({ allure }) => allure)
  const found: Judgement = { statuses: {}, falsePasses: [], doubledActions: [], lostResults: [], falseAlarms: [] }

  for (const planned of cases) {
    const { name, bug, runner } = planned
    const result = inRunners.find(({ title }) => title === name)
    const [report, ...copies] = inAllure.filter((each) => each.name === name)
    const agreed = report?.status === 'passed' ? 'passed' : 'failed'
    if (!result?.meta?.android || !report || copies.length > 0 || result.status !== agreed) {
      found.lostResults.push(`${name}: ${result?.status} in ${runner}, ${report?.status} in Allure`)
      continue
    }
    const truth = stage.truths.get(name) ?? { faults: [], taps: [] }
    const outages = stage.outages.filter(({ from, to }) => from <= report.stop && to >= report.start)
    const faults = [...new Set([...truth.faults, ...outages.map(({ fault }) => fault)])]
    const isAppWrong = bug !== undefined || faults.includes('app crash')
    const story = `${name} (${[runner, bug ?? 'no bug', ...faults].join(', ')}) was ${report.status}`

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

function readResults(root: string, runner: Runner): { own: RunnerResult[]; allure: AllureResult[] } {
  const { results, allure } = filesOf(runner)
  const { testResults } = readJson<{ testResults: { assertionResults: RunnerResult[] }[] }>(join(root, results))
  return {
    own: testResults.flatMap(({ assertionResults }) => assertionResults),
    allure: readdirSync(join(root, allure))
      .filter((name) => name.endsWith('-result.json'))
      .map((name) => readJson<AllureResult>(join(root, allure, name))),
  }
}

function isAsClaimed(
  { claimed: { product, quantity, coupon, user }, changes }: Case,
  { shop, changed }: Truth,
): boolean {
  if (changes && !changed?.includes(changes)) return false
  return isDeepStrictEqual(shop?.cart, [{ product, quantity }]) && shop?.coupon === coupon && shop?.user === user
}

/** A tap on anything that the steps do not name is one too many as well. */
function hasExtraTap(planned: Case, truth: Truth): boolean {
  const count = (taps: string[], label: string): number => taps.filter((each) => each === label).length
  return truth.taps.some((label) => count(truth.taps, label) > count(planned.taps, label))
}

function readJson<T>(path: string): T {
  return JSON.parse(readFileSync(path, 'utf8')) as T
}
