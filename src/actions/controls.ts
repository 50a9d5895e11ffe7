import type { Point } from '../screen/geometry.ts'
import type { Element } from '../screen/screen.ts'
import type { PhoneControls } from './phone-controls.ts'

export const KEYS = ['back', 'home', 'enter', 'recents'] as const
export type Key = (typeof KEYS)[number]

export type Extras = Record<string, string | number | boolean>

export interface StartOptions {
  activity?: string
  extras?: Extras
  /** Stops the app first. */
  anew?: boolean
}

export interface DragOptions {
  /** Rests the finger before it lifts, so that a list moves by the distance and does not fling. */
  hold: boolean
  /** Begins with a long press. */
  picksUp?: boolean
  /** How long the finger travels. */
  ms?: number
}

/** The commands that change a phone. None of them is ever repeated. */
export interface Controls {
  /** @param hold How long the finger stays down, in ms. */
  tap(point: Point, hold?: number): Promise<void>
  doubleTap(point: Point): Promise<void>
  longPress(point: Point): Promise<void>
  drag(from: Point, to: Point, options: DragOptions): Promise<void>
  /** Two fingers, left and right of the centre, move from one distance from it to another. */
  pinch(centre: Point, from: number, to: number): Promise<void>
  /** Replaces the text of a field from the latest read. `ifFocused` has it refused unless the field has the focus by now. */
  setText(field: Element, text: string, options?: { ifFocused?: boolean }): Promise<void>
  typeAtCursor(text: string): Promise<void>
  /** @param key One of ours, or a code of Android's `KeyEvent`. */
  press(key: Key | number): Promise<void>
  /** Does nothing when no keyboard is up. */
  hideKeyboard(): Promise<void>
  /** Brings an app to the front, starting it if need be. */
  launch(appPackage: string, options?: StartOptions): Promise<void>
  stop(appPackage: string): Promise<void>
  /** Ends the process of an app in the background, and leaves its screens to be restored. */
  kill(appPackage: string): Promise<void>
  clearData(appPackage: string): Promise<void>
  /** Grants or revokes all the runtime permissions that the app declares. */
  setPermissions(appPackage: string, action: 'grant' | 'revoke'): Promise<void>
  /** `inBrowser` passes over the app that would take the link. */
  openLink(url: string, options?: { inBrowser?: boolean }): Promise<void>
  state: PhoneControls
}
