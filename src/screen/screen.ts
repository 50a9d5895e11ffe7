import type { Rect, Size } from './geometry.ts'

export const ROLES = [
  'button',
  'text',
  'input',
  'switch',
  'checkbox',
  'radio',
  'slider',
  'progress',
  'image',
  'list',
  'webview',
  'group',
] as const

export type Role = (typeof ROLES)[number]

/** A node of the page source that has some area on the screen. */
export interface Element {
  role: Role
  className: string
  package: string
  /** The resource id without its `package:id/` prefix; empty when there is none. */
  id: string
  /** The resource id as the device reports it. */
  resourceId: string
  /** What the node shows. A hint that an empty field reports as its text is in `hint` instead. */
  text: string
  description: string
  hint: string
  /** The validation message that a field carries. */
  error?: string
  /** Clipped to the screen. */
  bounds: Rect
  /** Among its siblings, higher is drawn later. Older devices do not report it. */
  drawingOrder?: number
  clickable: boolean
  longClickable: boolean
  scrollable: boolean
  checkable: boolean
  checked: boolean
  enabled: boolean
  focused: boolean
  selected: boolean
  password: boolean
  /** The most characters that a field takes, where it says so. */
  maxLength?: number
  /** Parts of its text are links, which have no nodes. */
  hasLinks?: boolean
  /** Can be swiped or tapped away, as a sheet can. */
  dismissable?: boolean
  /** Set on a number that runs by itself, such as a clock: how it looked after its last change that was no tick. */
  steady?: Pick<Element, 'text' | 'description' | 'bounds'>
  /** Set on a text that is spread over these nodes. It is no node itself. */
  pieces?: Element[]
  /** Set on a text that OCR has read off the screenshot. It is no node of the page source. */
  ocr?: 'sure' | 'doubtful'
  parent?: Element
  children: Element[]
}

/** For a text that is made up, and is no node of the page source. */
export const PLAIN_TEXT = {
  role: 'text',
  className: 'android.widget.TextView',
  id: '',
  resourceId: '',
  description: '',
  hint: '',
  clickable: false,
  longClickable: false,
  scrollable: false,
  checkable: false,
  checked: false,
  enabled: true,
  focused: false,
  selected: false,
  password: false,
} as const

/** One read of the device. */
export interface Screen {
  /** The app that owns the active window. */
  package: string
  /** Names that app's lowest window, where the server says. Each activity has a window of its own. */
  windowId?: string
  size: Size
  /** In tree order, and window by window from the bottom up. The keyboard and the system bars have none. */
  elements: Element[]
  /** The latest toast, which the device goes on reporting for about 3.5 s. */
  toast?: string
  /** Where the soft keyboard is. What it hides whole is not in the tree. */
  keyboard?: Rect
  /** The status and navigation bars, which take the touches on whatever is drawn under them. */
  bars?: Rect[]
  /** The tree has nothing of the page, so its texts come from OCR, which misses some. */
  isReadByOcr?: boolean
  /** The tree reaches the device's depth limit, so deeper nodes may be missing. */
  cutOff: boolean
}

/** Whether a resource id is one of Android's own views, and not a Compose test tag or the id of a web or Flutter node. */
export function isNativeId(resourceId: string): boolean {
  return /^[a-zA-Z_][\w.]*:id\/\S+$/.test(resourceId)
}
