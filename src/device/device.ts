import type { Key } from '../plan/script.ts'
import type { Point, Rect } from '../screen/geometry.ts'
import type { Probe } from '../claims/evidence.ts'
import type { Element } from '../screen/screen.ts'

export type Extras = Record<string, string | number | boolean>

export interface Crash {
  /** `exit` is a death that no log explains. */
  kind: 'java' | 'native' | 'anr' | 'exit'
  package: string
  summary: string
  stack: string
}

/** What can be asked of a phone without changing it. The Checker gets no more than this. */
export interface DeviceReader {
  /** The page source, as XML. */
  source(): Promise<string>
  /** A PNG. */
  screenshot(): Promise<Buffer>
  /** Where the soft keyboard is, if it is up. */
  keyboardFrame(): Promise<Rect | undefined>
  /** The app whose toast is showing, where the device can say. */
  toastOwner(): Promise<string | undefined>
  probe(probe: Probe): Promise<string>
}

/** A phone, for one attempt of one test. No method repeats a command that changes the phone. */
export interface Device extends DeviceReader {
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
  /** Logcat since this object was made, and the crashes of any app in it. `quick` spares the slower ways of finding one. */
  log(options?: { quick: boolean }): Promise<{ text: string; crashes: Crash[] }>
  startVideo(): Promise<void>
  /** An MP4. */
  stopVideo(): Promise<Buffer>
}

export class DeviceError extends Error {
  override readonly name = 'DeviceError'
  readonly code = 'ANDROID_DEVICE'

  /**
   * @param kind
   * - `refused`: the phone answered no, and nothing happened (a missing app, a secure screen, a stale field)
   * - `no-reply`: the command may or may not have landed, and the session may still work
   * - `session-lost`: Appium, the on-device server or the device is gone
   */
  constructor(
    readonly kind: 'refused' | 'no-reply' | 'session-lost',
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}
