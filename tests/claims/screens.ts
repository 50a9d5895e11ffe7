import { button, input, node, screenOf, text, toolbar } from '../screen/build.ts'

export { button, input, node, screenOf, text, toolbar }

export const evidenceOf = (screen, more) => ({ screen, toasts: [], ...more })

/** A caption and its value on one line, with no node around them. */
export const line = (caption, value, top, id) => [
  text(caption, [40, top, 500, top + 70]),
  text(value, [700, top, 1040, top + 70], { id }),
]

function cartRow([name, quantity, price, oldPrice], top) {
  return node(
    'LinearLayout',
    [0, top, 1080, top + 240],
    { id: 'row' },
    text(name, [40, top + 20, 560, top + 90], { id: 'name' }),
    text(price, [40, top + 120, 260, top + 190], { id: 'price' }),
    oldPrice ? text(oldPrice, [280, top + 120, 500, top + 190], { id: 'old_price' }) : [],
    text(quantity, [600, top + 80, 680, top + 160], { id: 'quantity' }),
    button('Remove', [760, top + 60, 1040, top + 180], { id: 'remove' }),
  )
}

export const BACKPACKS = ['Backpack', '2', '$29.99']
export const CAP = ['Cap', '1', '$9.50']

export function cart({
  rows = [BACKPACKS, CAP],
  subtotal = '$59.98',
  total = '$53.98',
  coupon = 'SAVE10',
  more = [],
} = {}) {
  return screenOf(
    toolbar('Cart'),
    node(
      'RecyclerView',
      [0, 260, 1080, 1300],
      { id: 'items' },
      rows.map((row, index) => cartRow(row, 260 + index * 240)),
    ),
    input([40, 1340, 700, 1460], { id: 'coupon', hint: 'Coupon', text: coupon }),
    button('Apply', [740, 1340, 1040, 1460], { enabled: false }),
    line('Subtotal', subtotal, 1540, 'subtotal'),
    line('Discount', '-$6.00', 1630, 'discount'),
    line('Total', total, 1720, 'total'),
    more,
  )
}

export function settings(rows) {
  const items = rows.map(([title, checked, summary], index) => {
    const top = 260 + index * 200
    return node(
      'LinearLayout',
      [0, top, 1080, top + 200],
      { clickable: true },
      text(title, [40, top + 30, 800, top + 100], { id: 'title' }),
      summary ? text(summary, [40, top + 100, 800, top + 160], { id: 'summary' }) : [],
      checked === undefined
        ? []
        : node('Switch', [880, top + 50, 1040, top + 150], { id: 'toggle', checkable: true, checked }),
    )
  })
  return screenOf(toolbar('Settings'), node('RecyclerView', [0, 260, 1080, 2200], {}, items))
}

export const page = (...labels) =>
  screenOf(
    toolbar('Shop'),
    labels.map((label, index) => text(label, [40, 400 + index * 300, 1040, 470 + index * 300], { id: `line${index}` })),
  )

const [LIST_TOP, LIST_BOTTOM, ROW_HEIGHT] = [300, 1500, 200]

/** One view of a scrolling list of `[name, price]`, clipped at its edges as a device clips it. */
export function listView(rows, scrolled) {
  const clip = (left, top, right, bottom) => [left, Math.max(top, LIST_TOP), right, Math.min(bottom, LIST_BOTTOM)]
  const items = rows.map(([name, price], index) => {
    const top = LIST_TOP + index * ROW_HEIGHT - scrolled
    return node(
      'LinearLayout',
      clip(0, top, 1080, top + ROW_HEIGHT),
      { id: 'row' },
      text(name, clip(40, top + 20, 600, top + 90), { id: 'name' }),
      text(price, clip(40, top + 110, 600, top + 180), { id: 'price' }),
      button('Add', clip(800, top + 50, 1040, top + 150)),
    )
  })
  const list = node('RecyclerView', [0, LIST_TOP, 1080, LIST_BOTTOM], { scrollable: true }, items)
  return screenOf(toolbar('Products'), list, button('Add', [40, 1600, 1040, 1750]))
}

/** The list as read from top to bottom, `step` pixels at a time. */
export function surveyed(rows, step = 700) {
  const end = Math.max(0, rows.length * ROW_HEIGHT - (LIST_BOTTOM - LIST_TOP))
  const pages = Array.from({ length: Math.ceil(end / step) + 1 }, (_, index) =>
    listView(rows, Math.min(end, index * step)),
  )
  return evidenceOf(listView(rows, 0), { pages })
}

export const products = (count) =>
  Array.from({ length: count }, (_, index) => [`Mug ${String.fromCharCode(65 + index)}`, `$${index + 5}.00`])
