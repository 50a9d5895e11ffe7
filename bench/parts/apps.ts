import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { globSync } from 'tinyglobby'
import { CACHE } from '../../fixtures/web/packages.ts'
import { type Draw, Draws, type Judged, judge, PATIENCE, WANTED } from '../apps/draws.ts'
import { Journal } from '../apps/journal.ts'
import { shareOut, withBrowsers } from '../apps/lanes.ts'
import { describeMisses, isAtFreeClaim, isFalseAlarm, isFalsePass, isRedEarly, type Trial } from '../apps/misses.ts'
import { mutated } from '../apps/mutants.ts'
import { SPECS, TESTS } from '../apps/specs/index.ts'
import { type Lane, Stage, type Verdict } from '../apps/stage.ts'
import { type Figure, type PartResult, sum } from '../figure.ts'

/** More phones than this only wait for the one browser. */
const MOST_PHONES = 4
const SHORT = { check: 1200, target: 2000, dwell: 300 }
const ORACLE_FILES = [
  'bench/apps/specs/*.ts',
  'bench/apps/{oracle*,spec.ts,mutants.ts,coverage.ts}',
  'fixtures/web/sites.ts',
]
const PRODUCT_FILES = ['src/**', 'fixtures/**', 'bench/apps/**']

export interface AppsOptions {
  seed: number
  phones: number
  /** Starts nothing new after this long. The same command then goes on from there. */
  minutes?: number
}

type Result = Pick<Trial, 'verdict' | 'breaksAt'>

/** Replays the third-party apps' specs with no model, on the apps as they are and then on mutants of them. */
export async function apps({ seed, phones, minutes = Infinity }: AppsOptions): Promise<PartResult> {
  const end = Date.now() + minutes * 60_000
  const hasTime = (): boolean => Date.now() < end
  const draws = new Draws(seed, new Journal<Judged | 'none'>(journalFor(`oracle-${seed}`, ORACLE_FILES)))
  const results = new Journal<Result>(journalFor(`product-${seed}`, PRODUCT_FILES))
  const green = (): typeof TESTS => TESTS.filter(({ id }) => results.get(id)?.verdict.outcome === 'passed')

  await withBrowsers(Math.min(phones, MOST_PHONES), async (browsers) => {
    const stage = await Stage.start(browsers, { model: false, recordings: 'frozen' })
    try {
      await shareOut(stage.lanes, TESTS, async (lane, test) => {
        if (results.get(test.id) || !hasTime()) return
        results.set(test.id, { verdict: await stage.play(lane, test, await test.site()), breaksAt: null })
      })
      await draws.fill(browsers, green(), hasTime)
      await shareOut(stage.lanes, draws.chosen(green()).draws, async (lane, draw) => {
        if (!results.get(draw.number) && hasTime()) results.set(draw.number, await tryMutant(stage, lane, draw))
      })
    } finally {
      await stage.stop()
    }
  })

  const chosen = draws.chosen(green())
  const trials = chosen.draws.flatMap((draw) => {
    const result = results.get(draw.number)
    return result ? { ...draw, ...result } : []
  })
  const plain = TESTS.flatMap(({ id }) => {
    const result = results.get(id)
    return result ? { id, verdict: result.verdict } : []
  })
  if (plain.length < TESTS.length || !chosen.isComplete || trials.length < chosen.draws.length) {
    throw new Error(
      `${plain.length} tests and ${trials.length} mutants have run. Give the same command again to go on.`,
    )
  }
  const faults = plain.flatMap(({ id, verdict: { stop, refuted, wrongTaps } }) =>
    [stop?.message, refuted?.message, ...wrongTaps].flatMap((fault) =>
      fault ? `WITH NO MUTANT: "${id}"\n${fault}`.replace(/\n+/g, '\n    ') : [],
    ),
  )
  return {
    figures: figuresOf(
      plain.map(({ verdict }) => verdict),
      trials,
    ),
    remarks: [...faults, ...trials.flatMap(describeMisses), `Seed ${seed}. To measure afresh, delete ${results.path}`],
    details: trials.map(({ test, ...trial }) => ({ test: test.id, ...trial })),
  }
}

/** Short waits keep a run cheap. Where the two disagree, a wait may be the cause, so each is given its time. */
async function tryMutant(stage: Stage, lane: Lane, draw: Draw): Promise<Result> {
  const { test, mutant } = draw
  const site = await mutated(await test.site(), mutant)
  const trial = { ...draw, verdict: await stage.play(lane, test, site, SHORT) }
  if (isFalseAlarm(trial) || isRedEarly(trial)) {
    const { wrongTaps, refuted } = trial.verdict
    trial.verdict = await stage.play(lane, test, site)
    trial.verdict.refuted ??= refuted
    if (trial.verdict.wrongTaps.length === 0) trial.verdict.wrongTaps = wrongTaps
  }
  if (isFalsePass(trial)) {
    const breaksAt = await judge(lane.browser, test, mutant, PATIENCE.long)
    if (breaksAt !== undefined) trial.breaksAt = breaksAt
  }
  return { verdict: trial.verdict, breaksAt: trial.breaksAt }
}

/** Results hold only for the files that they came from. */
function journalFor(name: string, patterns: string[]): string {
  const cwd = join(import.meta.dirname, '../..')
  const hash = createHash('sha256')
  for (const file of globSync(patterns, { cwd }).sort()) hash.update(readFileSync(join(cwd, file)))
  return join(CACHE, 'results', `${name}-${hash.digest('hex').slice(0, 12)}.jsonl`)
}

function figuresOf(plain: Verdict[], trials: Trial[]): Figure[] {
  const breaking = trials.filter(({ breaksAt }) => breaksAt !== null).length
  const harmless = trials.length - breaking
  const [passes, alarms] = [trials.filter(isFalsePass), trials.filter(isFalseAlarm)]
  const wrongTaps = sum([...plain, ...trials.map(({ verdict }) => verdict)].map((each) => each.wrongTaps.length))
  const green = plain.filter(({ stop, refuted }) => !stop && !refuted).length
  const atClaims = '  of which at a recorded free claim'
  return [
    { key: 'apps', label: 'Third-party apps', value: SPECS.length },
    {
      key: 'appTestsGreen',
      label: 'Tests that are green with no mutant',
      value: green,
      target: { atLeast: TESTS.length },
    },
    {
      key: 'breakingMutants',
      label: 'Mutants that break their test',
      value: breaking,
      target: { atLeast: WANTED.breaking },
    },
    {
      key: 'appFalsePasses',
      label: 'False passes',
      value: passes.length,
      target: { atMost: Math.floor(breaking * 0.01) },
    },
    { key: 'appFalsePassesAtClaims', label: atClaims, value: passes.filter(isAtFreeClaim).length },
    { key: 'harmlessMutants', label: 'Harmless mutants', value: harmless, target: { atLeast: WANTED.harmless } },
    {
      key: 'appFalseAlarms',
      label: 'False alarms',
      value: alarms.length,
      target: { atMost: Math.floor(harmless * 0.03) },
    },
    { key: 'appFalseAlarmsAtClaims', label: atClaims, value: alarms.filter(isAtFreeClaim).length },
    { key: 'appWrongTaps', label: 'Wrong taps', value: wrongTaps, target: { atMost: 0 } },
  ]
}
