// What the soak's tests do in the shop, and what must be true of the phone if they pass.
import { money } from '../../fixtures/apps/shop/products.ts'

const EMAIL = 'ada@example.com'
const SIGN_IN_TAPS = ['Account', 'Sign in', 'Email', 'Password', 'Sign in']

export interface Step {
  call: 'task' | 'assert'
  /** `{password}` is a secret. */
  sentence: string
}

export interface Scenario {
  steps: Step[]
  /** What the test claims of the shop at its end. */
  claimed: { product: string; quantity: number; coupon?: string; user?: string }
  /** All the taps that the steps call for, by label. */
  taps: string[]
  /** A bug of the shop that makes one of the claims false. */
  bug?: string
  /** The setting that the test changes, as `settingsOf` names it. */
  changes?: string
}

interface Change {
  setting: string
  sentence: string
  /** It comes just before the last check. */
  isLate?: boolean
}

export const CHANGES: Change[] = [
  { setting: 'system/user_rotation', sentence: 'Rotate the phone to landscape', isLate: true },
  { setting: 'darkMode', sentence: "Turn the phone's dark mode on" },
  { setting: 'online', sentence: 'Take the phone offline' },
  { setting: 'system/font_scale', sentence: "Set the phone's font size to 130%" },
  { setting: 'clipboard', sentence: `Set the phone's clipboard to "Gift wrap"` },
  { setting: 'permissions', sentence: 'Deny the "camera" permission' },
]

const task = (sentence: string): Step => ({ call: 'task', sentence })
const assert = (sentence: string): Step => ({ call: 'assert', sentence })

export function buy(product: string, quantity: number): Scenario {
  const taps = [product, ...Array<string>(quantity - 1).fill('Increase quantity'), 'Add to cart', 'Cart']
  return {
    steps: [...taps.map((label) => task(`Tap "${label}"`)), assert(`#quantity shows "Qty: ${quantity}"`)],
    claimed: { product, quantity },
    taps,
    bug: 'dead-add-to-cart',
  }
}

export function useCoupon(product: string, price: number): Scenario {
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

export function askFor(product: string, purpose: string): Scenario {
  return {
    steps: [task(`Put one ${product} in the cart and open it${purpose}`), assert('#quantity shows "Qty: 1"')],
    claimed: { product, quantity: 1 },
    taps: [product, 'Add to cart', 'Cart'],
    bug: 'dead-add-to-cart',
  }
}

export function buyAgain(product: string, quantity: number): Scenario {
  return {
    steps: [
      task(`Tap text matching /^${product}$/, then remember #name as {chosen}`),
      task(`Repeat ${quantity - 1} times: tap id matching /increase$/`),
      task('Tap "Add to cart", then tap "Cart"'),
      assert('there are 1 #line'),
      assert('#name shows {chosen}'),
      assert(`#quantity shows text matching /^Qty: ${quantity}$/`),
    ],
    claimed: { product, quantity },
    taps: [product, ...Array<string>(quantity - 1).fill('Increase quantity'), 'Add to cart', 'Cart'],
    bug: 'dead-add-to-cart',
  }
}

/** The password also goes into an ordinary field, so that it is on the screen when the last check fails. */
export function signIn(product: string, price: number): Scenario {
  return {
    steps: [
      task('Tap "Account", then tap #sign_in'),
      task(`Type "${EMAIL}" into "Email", then type {password} into "Password", then tap #submit`),
      task(`Tap "Products", then tap "${product}", then tap "Add to cart", then tap "Cart"`),
      task('Type "SAVE10" into #coupon, then tap "Apply"'),
      task('Type {password} into #coupon, then hide the keyboard'),
      assert(`"Total" shows "${money(price - Math.round(price / 10))}"`),
    ],
    claimed: { product, quantity: 1, coupon: 'SAVE10', user: EMAIL },
    taps: [...SIGN_IN_TAPS, 'Products', product, 'Add to cart', 'Cart', 'Coupon', 'Apply', 'Coupon'],
    bug: 'wrong-total',
  }
}

export function withChange(scenario: Scenario, { setting, sentence, isLate }: Change): Scenario {
  return { ...scenario, steps: scenario.steps.toSpliced(isLate ? -1 : 0, 0, task(sentence)), changes: setting }
}
