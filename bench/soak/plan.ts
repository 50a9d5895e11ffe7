import { money, PRODUCTS } from '../../fixtures/apps/shop/products.ts'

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
/** A fault is set off by a step before the last, and may strike as late as the step after that. In ms. */
const LATEST_STRIKE = 700

type DeviceFault = keyof typeof FAULT_SHARES
export type ModelFault = (typeof MODEL_FAULTS)[number]

export interface Step {
  call: 'task' | 'assert'
  sentence: string
}

/** What a test claims of the shop at its end. */
interface Claimed {
  product: string
  quantity: number
  coupon?: string
}

export interface Case {
  name: string
  steps: Step[]
  claimed: Claimed
  /** All the taps that the steps call for, by label. */
  taps: string[]
  /** A bug of the shop that makes one of the claims false. */
  bug?: string
  /** It strikes `delay` ms after step number `step` begins. `chance` settles the fault's particulars. */
  fault?: { kind: DeviceFault; step: number; delay: number; chance: number }
  /** The model answers `after` requests of this test, and then fails `times` times. */
  modelFault?: { kind: ModelFault; after: number; times: number }
}

type Scenario = Pick<Case, 'steps' | 'claimed' | 'taps' | 'bug'>

/** The same seed gives the same tests and faults. */
export function planCases(seed: number, count: number): Case[] {
  const random = randomFrom(seed)
  const below = (limit: number): number => Math.floor(random() * limit)
  const pick = <T>(items: readonly T[]): T => items[below(items.length)] as T

  return Array.from({ length: count }, (_, index) => {
    const name = `errand ${index + 1}`
    const { name: product, price } = pick(PRODUCTS.slice(0, 4))
    const kind = pick(['literal', 'coupon', 'replayed', 'live'] as const)
    const { bug, ...scenario } = {
      literal: () => buy(product, 1 + below(3)),
      coupon: () => useCoupon(product, price),
      replayed: () => askFor(product, ''),
      // A sentence of its own has no recording, and tells the scripted model which test is asking.
      live: () => askFor(product, ` for ${name}`),
    }[kind]()
    const fault = faultAt(random() * 100)
    const hasModelFault = kind === 'live' && random() < 0.6
    return {
      name,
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

const task = (sentence: string): Step => ({ call: 'task', sentence })
const assert = (sentence: string): Step => ({ call: 'assert', sentence })

function buy(product: string, quantity: number): Scenario {
  const taps = [product, ...Array<string>(quantity - 1).fill('Increase quantity'), 'Add to cart', 'Cart']
  return {
    steps: [...taps.map((label) => task(`Tap "${label}"`)), assert(`#quantity shows "Qty: ${quantity}"`)],
    claimed: { product, quantity },
    taps,
    bug: 'dead-add-to-cart',
  }
}

function useCoupon(product: string, price: number): Scenario {
  return {
    steps: [
      task(`Tap "${product}", then tap "Add to cart", then tap "Cart"`),
      task('Type "SAVE10" into "Coupon", then tap "Apply"'),
      assert(`"Total" shows "${money(price - Math.round(price / 10))}"`),
    ],
    claimed: { product, quantity: 1, coupon: 'SAVE10' },
    taps: [product, 'Add to cart', 'Cart', 'Coupon', 'Apply'],
    bug: 'wrong-total',
  }
}

function askFor(product: string, purpose: string): Scenario {
  return {
    steps: [task(`Put one ${product} in the cart and open it${purpose}`), assert('#quantity shows "Qty: 1"')],
    claimed: { product, quantity: 1 },
    taps: [product, 'Add to cart', 'Cart'],
    bug: 'dead-add-to-cart',
  }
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
