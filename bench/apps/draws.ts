// Draws mutants in a seeded order, and has the oracle say of each whether it breaks its test.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser } from '../../fixtures/web/browser.ts'
import { type Coverage, coverageOf } from './coverage.ts'
import type { Journal } from './journal.ts'
import { shareOut } from './lanes.ts'
import { drawMutant, type Mutant, mutated } from './mutants.ts'
import { firstBrokenStep } from './oracle.ts'
import { type ListedTest, TESTS } from './specs/index.ts'

export const WANTED = { breaking: 100, harmless: 50 }
/** A few more are drawn, as the oracle's second look may move one to the other sort. */
const DRAWN = { breaking: WANTED.breaking + 4, harmless: WANTED.harmless }
export const PATIENCE = { short: 400, long: 3000 }
/** A mutant that loops for ever has no screen to judge, and is left out. */
const HANG = 30_000

/** One mutant for one test. `breaksAt` is the first step that the oracle could not do, or `null` if it did them all. */
export interface Judged {
  mutant: Mutant
  breaksAt: number | null
}

export interface Draw extends Judged {
  number: number
  test: ListedTest
}

export class Draws {
  readonly #coverage = new Map<ListedTest, Promise<Coverage>>()

  constructor(
    private readonly seed: number,
    private readonly journal: Journal<Judged | 'none'>,
  ) {}

  /** The first mutants of each sort, of these tests, among those judged so far. */
  chosen(tests: ListedTest[]): { draws: Draw[]; isComplete: boolean } {
    const room = { ...DRAWN }
    const draws: Draw[] = []
    const taken = new Set<string>()
    for (const { number, test } of inTurn(tests)) {
      const judged = this.journal.get(number)
      if (!judged || room.breaking + room.harmless === 0) break
      if (judged === 'none') continue
      const sort = judged.breaksAt === null ? 'harmless' : 'breaking'
      const key = JSON.stringify([test.id, judged.mutant])
      if (room[sort] === 0 || taken.has(key)) continue
      room[sort]--
      taken.add(key)
      draws.push({ ...judged, number, test })
    }
    return { draws, isComplete: room.breaking + room.harmless === 0 }
  }

  /** Judges mutants until there are enough, or the time is up. */
  async fill(browsers: Browser[], tests: ListedTest[], hasTime: () => boolean): Promise<void> {
    const turns = inTurn(tests, () => hasTime() && !this.chosen(tests).isComplete)
    await shareOut(browsers, turns, async (browser, { number, test }) => {
      if (this.journal.get(number)) return
      const coverage = this.#coverage.get(test) ?? coverageOf(browser, test, PATIENCE.long)
      this.#coverage.set(test, coverage)
      const mutant = drawMutant(await coverage, `${this.seed} ${number}`)
      const breaksAt = mutant && (await judge(browser, test, mutant, PATIENCE.short))
      this.journal.set(number, mutant && breaksAt !== undefined ? { mutant, breaksAt } : 'none')
    })
  }
}

/** Gives `undefined` if the page hangs. */
export async function judge(
  browser: Browser,
  test: ListedTest,
  mutant: Mutant,
  patience: number,
): Promise<number | null | undefined> {
  const site = await mutated(await test.site(), mutant)
  return Promise.race([
    firstBrokenStep(browser, site, test.steps, { patience }),
    sleep(HANG, undefined, { ref: false }),
  ])
}

/** A number always belongs to the same test, whichever tests are left out. */
function* inTurn(tests: ListedTest[], goesOn = (): boolean => true): Generator<{ number: number; test: ListedTest }> {
  for (let number = 0; tests.length > 0; number++) {
    const test = TESTS[number % TESTS.length]
    if (!test || !tests.includes(test)) continue
    if (!goesOn()) return
    yield { number, test }
  }
}
