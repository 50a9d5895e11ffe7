import { Parser } from 'htmlparser2'
import { areaOf, intersect, type Rect, type Size } from './geometry.ts'
import { type Element, isNativeId, type Role, type Screen } from './screen.ts'
import { subtreesOf } from './tree.ts'
import { activePackage, sortWindows } from './windows.ts'

/** How deep the device is asked to read. It drops deeper nodes with no error, so a tree this deep is `cutOff`. */
export const MAX_DEPTH = 200
/** The most that UiAutomator2 can be set to give. */
const REFUSED_DEPTH = 500
const MAX_CHARACTERS = 16_000_000

/** The page source cannot be used, not even in part. */
export class PageSourceError extends Error {
  override readonly name = 'PageSourceError'

  constructor(
    readonly kind: 'malformed' | 'too-big',
    message: string,
  ) {
    super(message)
  }
}

type Attributes = Record<string, string | undefined>

interface XmlNode {
  attributes: Attributes
  children: XmlNode[]
}

/** Reads Appium's page source, or the output of `uiautomator dump`, into the elements that are on the screen. */
export function parseScreen(xml: string): Screen {
  const { root, depth } = readTree(xml)
  const size = displaySize(root)
  const display = { left: 0, top: 0, right: size.width, bottom: size.height }
  const screen: Screen = { package: '', size, elements: [], cutOff: depth >= MAX_DEPTH }
  const windowIds = new Map<Element, string | undefined>()

  function visit({ attributes, children }: XmlNode, siblings: Element[], parent?: Element): void {
    if (attributes.class === 'android.widget.Toast') {
      screen.toast = decodeEntities(attributes.text)
      return
    }
    const bounds = intersect(boundsOf(attributes), display)
    const isShown = areaOf(bounds) > 0 && attributes.displayed !== 'false' && attributes['visible-to-user'] !== 'false'
    const element = isShown ? toElement(attributes, bounds, children.length > 0) : undefined
    if (element) {
      element.parent = parent
      siblings.push(element)
      if (!parent) windowIds.set(element, attributes['window-id'])
    }
    // In a web page, a box with no area can hold children that have some. But a scrolling box that is out of view shows
    // none of them, though those that it has scrolled away keep boxes on the screen.
    // A WebView can report no area while its page shows.
    if (attributes.scrollable === 'true' && areaOf(bounds) === 0 && !attributes.class?.endsWith('WebView')) return
    for (const child of children) visit(child, element?.children ?? siblings, element ?? parent)
  }

  const roots: Element[] = []
  for (const window of root.children) visit(window, roots)
  const windows = sortWindows(roots, size)
  const { content, bars, keyboard } = windows
  const appPackage = activePackage(windows, size)
  const lowest = content.find((window) => window.package === appPackage)
  // Android gives -1 for a window that it cannot name.
  const windowId = lowest && /^\d+$/.exec(windowIds.get(lowest) ?? '')?.[0]
  return { ...screen, package: appPackage, windowId, elements: subtreesOf(content), bars, keyboard }
}

function readTree(xml: string): { root: XmlNode; depth: number } {
  if (xml.length > MAX_CHARACTERS) {
    throw new PageSourceError(
      'too-big',
      `The page source has ${xml.length} characters; the limit is ${MAX_CHARACTERS}.`,
    )
  }
  const open: XmlNode[] = []
  let root: XmlNode | undefined
  let depth = 0

  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        const node = { attributes, children: [] }
        const parent = open.at(-1)
        if (parent) parent.children.push(node)
        else if (root || name !== 'hierarchy') throw malformed('its root is not a single <hierarchy>')
        else root = node
        depth = Math.max(depth, open.length)
        if (depth > REFUSED_DEPTH) {
          throw new PageSourceError('too-big', `The page source is nested deeper than the limit of ${REFUSED_DEPTH}.`)
        }
        open.push(node)
      },
      onclosetag(_name, isImplied) {
        // The parser closes by itself whatever was left open, and reports `<node />` in the same way.
        const closesItself = open.pop()?.children.length === 0 && xml.startsWith('/>', parser.endIndex - 1)
        if (isImplied && !closesItself) throw malformed('it is cut off, or a tag is never closed')
      },
    },
    { xmlMode: true, decodeEntities: false },
  )
  parser.end(xml)
  if (!root) throw malformed('it has no <hierarchy>')
  return { root, depth }
}

function malformed(reason: string): PageSourceError {
  return new PageSourceError('malformed', `The page source cannot be read: ${reason}.`)
}

function displaySize({ attributes, children }: XmlNode): Size {
  const width = Number(attributes.width)
  const height = Number(attributes.height)
  const size = width > 0 && height > 0 ? { width, height } : { width: 0, height: 0 }
  // Some devices leave the system bars out of the size that they state, though their windows reach under them.
  for (const window of children) {
    const { right, bottom } = boundsOf(window.attributes)
    size.width = Math.max(size.width, right)
    size.height = Math.max(size.height, bottom)
  }
  return size
}

function boundsOf(attributes: Attributes): Rect {
  const found = /^\[(-?\d+),(-?\d+)\]\[(-?\d+),(-?\d+)\]$/.exec(attributes.bounds ?? '')
  const [, left = 0, top = 0, right = 0, bottom = 0] = found ?? []
  return { left: Number(left), top: Number(top), right: Number(right), bottom: Number(bottom) }
}

const NAMED_ENTITIES: Attributes = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }

/** Android writes an emoji as two entities, one for each surrogate, which XML libraries drop or garble. */
function decodeEntities(value = ''): string {
  if (!value.includes('&')) return value
  return value.replace(/&(?:#(\d{1,7}|x[\da-f]{1,6})|(\w{2,4}));/gi, (entity, number?: string, name?: string) => {
    if (name) return NAMED_ENTITIES[name] ?? entity
    const code = Number(`0${number}`)
    return code <= 0x10ffff ? String.fromCodePoint(code) : entity
  })
}

function toElement(attributes: Attributes, bounds: Rect, hasChildren: boolean): Element {
  const role = roleOf(attributes, hasChildren)
  const resourceId = decodeEntities(attributes['resource-id'])
  const description = decodeEntities(attributes['content-desc'])
  const error = decodeEntities(attributes.error)
  // Some vendors' switches have a state without saying so. A web page's may say neither.
  const isNativeSwitch = role === 'switch' && isNativeId(resourceId)
  const password = attributes.password === 'true'
  let text = decodeEntities(attributes.text)
  let hint = decodeEntities(attributes.hint)

  const showsHint = attributes['showing-hint'] ? attributes['showing-hint'] === 'true' : text === hint
  if (role === 'input' && showsHint) {
    hint ||= text
    text = ''
  }
  // A password field shows its last character for a moment.
  if (password && text.includes('•')) text = '•'.repeat(text.length)

  return {
    role,
    className: decodeEntities(attributes.class),
    package: attributes.package ?? '',
    id: resourceId.replace(/^[\w.]+:id\//, ''),
    resourceId,
    text,
    description,
    hint,
    error: error || undefined,
    bounds,
    drawingOrder: Number(attributes['drawing-order']) || undefined,
    clickable: attributes.clickable === 'true',
    longClickable: attributes['long-clickable'] === 'true',
    scrollable: attributes.scrollable === 'true',
    checkable: attributes.checkable === 'true' || isNativeSwitch,
    checked: attributes.checked === 'true',
    enabled: attributes.enabled !== 'false',
    focused: attributes.focused === 'true',
    selected: attributes.selected === 'true',
    password,
    maxLength: Math.max(0, Number(attributes['max-text-length'])) || undefined,
    hasLinks: attributes['text-has-clickable-span'] === 'true' || undefined,
    dismissable: attributes.dismissable === 'true' || undefined,
    children: [],
  }
}

const ROLE_BY_CLASS: [RegExp, Role][] = [
  [/(EditText|AutoCompleteTextView|SearchAutoComplete)$/, 'input'],
  [/(Switch|SwitchCompat|SwitchMaterial|ToggleButton)$/, 'switch'],
  [/(CheckBox|CheckedTextView)$/, 'checkbox'],
  [/RadioButton$/, 'radio'],
  [/(SeekBar|RatingBar|Slider)$/, 'slider'],
  [/(ProgressBar|ProgressIndicator)$/, 'progress'],
  [/WebView$/, 'webview'],
  [/(RecyclerView|ListView|GridView|ScrollView|ViewPager)$/, 'list'],
]

/** Compose, Flutter and web pages report most nodes as plain views, so behaviour counts as much as class. */
function roleOf(attributes: Attributes, hasChildren: boolean): Role {
  const className = attributes.class ?? ''
  const byClass = ROLE_BY_CLASS.find(([pattern]) => pattern.test(className))
  if (byClass) return byClass[1]
  if (attributes.checkable === 'true') return 'switch'
  if (attributes.scrollable === 'true' && hasChildren && !className.endsWith('Spinner')) return 'list'
  if (attributes.clickable === 'true' || className.endsWith('Button')) return 'button'
  if (/Image(View)?$/.test(className)) return 'image'
  if (attributes.text || className.endsWith('TextView')) return 'text'
  return attributes['content-desc'] && !hasChildren ? 'text' : 'group'
}
