/** One step in three forms: a free sentence, a literal one, and the element that a hand-written script finds. */
export interface Step {
  free: string
  literal: string
  selector: string
  /** The script types this, expects it, or with neither clicks. */
  types?: string
  expects?: string
  /** For the scripted model: a part of the target's line in the element list. */
  listed: string
  /** For the scripted model: an element that shows that the step has worked. */
  effect: { id?: string; text: string }
}

export interface Scenario {
  /** The link to its first screen. Opening it is not timed. */
  start?: string
  steps: Step[]
}

const id = (name: string): string => `id=com.example.shop:id/${name}`
const title = (text: string): Step['effect'] => ({ text })

function tap(free: string, label: string, selector: string, effect: Step['effect']): Step {
  return { free, literal: `Tap "${label}"`, selector, listed: `"${label}"`, effect }
}

function type(free: string, hint: string, field: string, text: string): Step {
  const literal = `Type "${text}" into "${hint}"`
  return { free, literal, selector: id(field), types: text, listed: `#${field}`, effect: { id: field, text } }
}

function check(free: string, field: string, text: string): Step {
  const literal = `#${field} shows "${text}"`
  return { free, literal, selector: id(field), expects: text, listed: `#${field}`, effect: { id: field, text } }
}

const BUY_TWO = [
  tap('Look at the backpack', 'Backpack', 'android=new UiSelector().text("Backpack")', title('Product details')),
  tap('Ask for one more', 'Increase quantity', id('increase'), { id: 'quantity', text: '2' }),
  tap('Put them in the cart', 'Add to cart', id('add_to_cart'), { id: 'cart_badge', text: '2' }),
  tap('Go to the cart', 'Cart', id('cart'), title('Your cart')),
]

/** It ends where it began, so it can be repeated. Seven of its ten taps open another screen. */
export const ROUND_OF_TAPS = [
  ...BUY_TWO,
  tap('Take them out again', 'Remove', id('remove'), { id: 'empty', text: 'Your cart is empty' }),
  tap('Return to the product', 'Navigate up', '~Navigate up', title('Product details')),
  tap('Return to the catalogue', 'Navigate up', '~Navigate up', title('Shop')),
  tap('Go to the account page', 'Account', id('tab_account'), title('Your account')),
  tap('Go to the order history', 'Orders', id('tab_orders'), title('Order history')),
  tap('Go to the catalogue', 'Products', id('tab_catalogue'), title('Shop')),
]

export const SCENARIOS = {
  taps: { steps: ROUND_OF_TAPS },
  buying: { steps: BUY_TWO },
  typing: {
    start: 'shop://checkout',
    steps: [
      type('Give the name "Ada Lovelace"', 'Full name', 'full_name', 'Ada Lovelace'),
      type('Give the address "1 Main Street"', 'Address', 'address', '1 Main Street'),
      type('Give the ZIP code "94016"', 'ZIP code', 'zip', '94016'),
    ],
  },
  coupon: {
    steps: [
      ...BUY_TWO,
      check('the subtotal is $59.98', 'subtotal', '$59.98'),
      type('Give the coupon "SAVE10"', 'Coupon', 'coupon', 'SAVE10'),
      tap('Redeem it', 'Apply', id('apply'), { id: 'discount', text: '-$6.00' }),
      check('the total is $53.98', 'total', '$53.98'),
    ],
  },
} satisfies Record<string, Scenario>

/** `bare` is the script with no screenshots. */
export const FORMS = ['script', 'bare', 'literal', 'free'] as const
export type Form = (typeof FORMS)[number]

/** What a model is asked to do with no recording, by this plugin and by Midscene. */
export const SAME_TASK = {
  goal: 'Put two backpacks in the cart and open it',
  steps: BUY_TWO,
  check: check('the total is $59.98', 'total', '$59.98'),
}

/** A screen on the way through that task, and where a tap leads on from it. */
export interface Frame {
  /** In base 64. */
  png: string
  target?: { x: number; y: number; width: number; height: number }
}
