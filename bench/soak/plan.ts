import { PRODUCTS } from '../../fixtures/apps/shop/products.ts'
import { askFor, buy, buyAgain, CHANGES, type Scenario, signIn, useCoupon, withChange } from './scenarios.ts'

/** Each fault, with how many of 100 tests meet it. Those that stall a phone for long are rare. */
const FAULT_SHARES = {
  'lost reply': 9,
  'cut page source': 6,
  'slow page source': 5,
  'hung page source': 1.5,
  'server killed': 5,
  offline: 3,
  'Appium killed': 1.5,
  'app crash': 5,
}
const MODEL_FAULTS = ['429', '500', 'hang', 'disconnect', 'nonsense'] as const
const BUGGY_SHARE = 0.2
const JEST_SHARE = 0.2
const CHANGING_SHARE = 0.35
/** A fault is set off by a step before the last, and may strike as late as the step after that. In ms. */
const LATEST_STRIKE = 700

export type Runner = 'Vitest' | 'Jest'
type DeviceFault = keyof typeof FAULT_SHARES
export type ModelFault = (typeof MODEL_FAULTS)[number]

export interface Case extends Scenario {
  name: string
  runner: Runner
  /** It strikes `delay` ms after step number `step` begins. `chance` settles the fault's particulars. */
  fault?: { kind: DeviceFault; step: number; delay: number; chance: number }
  /** The model answers `after` requests of this test, and then fails `times` times. */
  modelFault?: { kind: ModelFault; after: number; times: number }
}

/** The same seed gives the same tests and faults. */
export function planCases(seed: number, count: number): Case[] {
  const random = randomFrom(seed)
  const below = (limit: number): number => Math.floor(random() * limit)
  const pick = <T>(items: readonly T[]): T => items[below(items.length)] as T

  return Array.from({ length: count }, (_, index) => {
    const name = `errand ${index + 1}`
    const { name: product, price } = pick(PRODUCTS.slice(0, 4))
    const kind = pick(['literal', 'coupon', 'loops', 'secret', 'replayed', 'live'] as const)
    const plain = {
      literal: () => buy(product, 1 + below(3)),
      coupon: () => useCoupon(product, price),
      loops: () => buyAgain(product, 2 + below(3)),
      secret: () => signIn(product, price),
      replayed: () => askFor(product, ''),
      // A sentence of its own has no recording, and tells the scripted model which test is asking.
      live: () => askFor(product, ` for ${name}`),
    }[kind]()
    const { bug, ...scenario } = random() < CHANGING_SHARE ? withChange(plain, pick(CHANGES)) : plain
    const fault = faultAt(random() * 100)
    const hasModelFault = kind === 'live' && random() < 0.6
    return {
      name,
      runner: index < count * (1 - JEST_SHARE) ? 'Vitest' : 'Jest',
      ...scenario,
      bug: random() < BUGGY_SHARE ? bug : undefined,
      fault: fault && {
        kind: fault,
        step: below(scenario.steps.length - 1),
        delay: below(LATEST_STRIKE),
        chance: random(),
      },
      modelFault: hasModelFault ? { kind: pick(MODEL_FAULTS), after: below(5), times: pick([1, 1, 2, 9]) } : undefined,
    }
  })
}

function faultAt(place: number): DeviceFault | undefined {
  let end = 0
  for (const [fault, share] of Object.entries(FAULT_SHARES)) {
    end += share
    if (place < end) return fault as DeviceFault
  }
  return undefined
}

/** The Park–Miller generator. Its first outputs follow a small seed closely, so they are dropped. */
function randomFrom(seed: number): () => number {
  const modulus = 2 ** 31 - 1
  let state = (seed % (modulus - 1)) + 1
  const next = (): number => (state = (state * 48_271) % modulus) / modulus
  for (let dropped = 0; dropped < 4; dropped++) next()
  return next
}
