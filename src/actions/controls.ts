import type { Point } from '../screen/geometry.ts'
import type { Element } from '../screen/screen.ts'

export const KEYS = ['back', 'home', 'enter', 'recents'] as const
export type Key = (typeof KEYS)[number]

export type Extras = Record<string, string | number | boolean>

/** The commands that change a phone. None of them is ever repeated. */
export interface Controls {
  tap(point: Point): Promise<void>
  doubleTap(point: Point): Promise<void>
  longPress(point: Point): Promise<void>
  /** `hold` rests the finger before it lifts, so that a list moves by the distance and does not fling. */
  drag(from: Point, to: Point, options: { hold: boolean }): Promise<void>
  /** Replaces the text of a field from the latest read. */
  setText(field: Element, text: string): Promise<void>
  typeAtCursor(text: string): Promise<void>
  press(key: Key): Promise<void>
  /** Does nothing when no keyboard is up. */
  hideKeyboard(): Promise<void>
  /** Brings an app to the front, starting it if need be. */
  launch(appPackage: string, options?: { activity?: string; extras?: Extras }): Promise<void>
  stop(appPackage: string): Promise<void>
  clearData(appPackage: string): Promise<void>
  /** Grants or revokes all the runtime permissions that the app declares. */
  setPermissions(appPackage: string, action: 'grant' | 'revoke'): Promise<void>
  openLink(url: string): Promise<void>
}
