import { parseScreen } from '../../src/screen/parse.ts'

const CLASSES = {
  View: 'android.view.View',
  WebView: 'android.webkit.WebView',
  RecyclerView: 'androidx.recyclerview.widget.RecyclerView',
}

/** As Android's serialiser does it: every UTF-16 unit outside ASCII, surrogates too, may be an entity. */
function escapeXml(text) {
  return text.replace(/[^ !#-%(-;=?-~]/g, (unit) => `&#${unit.charCodeAt(0)};`)
}

/** One node of a page source. `id` and `desc` are short for `resource-id` and `content-desc`. */
export function node(kind, [left, top, right, bottom], { id, desc, ...rest } = {}, ...children) {
  const className = CLASSES[kind] ?? `android.widget.${kind}`
  const attributes = {
    class: className,
    package: 'com.example.app',
    bounds: `[${left},${top}][${right},${bottom}]`,
    'resource-id': id && `com.example.app:id/${id}`,
    'content-desc': desc,
    ...rest,
  }
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}="${escapeXml(String(value))}"`)
    .join(' ')
  const inner = children.flat(Infinity).join('\n')
  return inner ? `<${className} ${written}>${inner}</${className}>` : `<${className} ${written} />`
}

export const text = (label, box, more) => node('TextView', box, { text: label, ...more })
export const button = (label, box, more) => node('Button', box, { text: label, clickable: true, ...more })
export const input = (box, more, ...children) => node('EditText', box, { clickable: true, ...more }, ...children)

export function sourceOf(...children) {
  const window = node('FrameLayout', [0, 0, 1080, 2400], {}, ...children)
  return `<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy width="1080" height="2400">${window}</hierarchy>`
}

export const screenOf = (...children) => parseScreen(sourceOf(...children))

export const toolbar = (title) =>
  node(
    'LinearLayout',
    [0, 70, 1080, 230],
    { id: 'toolbar' },
    node('ImageButton', [0, 70, 160, 230], { desc: 'Navigate up', clickable: true }),
    text(title, [200, 110, 700, 190]),
  )

/** The same cart as each kind of toolkit reports it. Rows are 260 px apart, from y=300. */
export const CARTS = {
  'a RecyclerView': (names) =>
    node('RecyclerView', [0, 300, 1080, 2200], { scrollable: true }, cartRows(names, 'LinearLayout')),
  'views in a ScrollView': (names) =>
    node(
      'ScrollView',
      [0, 300, 1080, 2200],
      { scrollable: true },
      node('View', [0, 300, 1080, 2200], {}, cartRows(names, 'View')),
    ),
  'a flat tree': (names) => node('View', [0, 300, 1080, 2200], { scrollable: true }, cartRows(names)),
  'a flat tree with each button under its name': (names) =>
    node(
      'View',
      [0, 300, 1080, 2200],
      { scrollable: true },
      names.map((name, index) => {
        const top = 300 + index * 260
        return [
          text(name, [40, top, 600, top + 50]),
          text('$9.99', [40, top + 55, 300, top + 100]),
          button('Remove', [40, top + 110, 340, top + 210]),
        ]
      }),
    ),
}

function cartRows(names, wrapper) {
  return names.map((name, index) => {
    const top = 300 + index * 260
    const parts = [
      text(name, [40, top + 50, 600, top + 120]),
      text('$9.99', [40, top + 120, 300, top + 180]),
      button('Remove', [740, top + 50, 1040, top + 190]),
    ]
    return wrapper ? node(wrapper, [0, top, 1080, top + 260], {}, parts) : parts
  })
}

/** A copy with fresh elements, without `removed` and what it holds. `copies` leads from each original to its copy. */
export function copyOf(screen, { removed = [], change = () => ({}), size = screen.size } = {}) {
  const copies = new Map()
  for (const element of screen.elements) {
    const parent = copies.get(element.parent)
    if (removed.includes(element) || (element.parent && !parent)) continue
    const copy = { ...element, ...change(element), parent, children: [] }
    parent?.children.push(copy)
    copies.set(element, copy)
  }
  return { screen: { ...screen, size, elements: [...copies.values()] }, copies }
}

export function movedCopyOf(screen, { scale = 1, down = 0 }) {
  const x = (value) => Math.round(value * scale)
  const y = (value) => Math.round(value * scale) + down
  return copyOf(screen, {
    size: { width: x(screen.size.width), height: y(screen.size.height) },
    change: ({ bounds }) => ({
      bounds: { left: x(bounds.left), top: y(bounds.top), right: x(bounds.right), bottom: y(bounds.bottom) },
    }),
  })
}
