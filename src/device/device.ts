import type { Controls } from '../actions/controls.ts'
import type { Rect } from '../screen/geometry.ts'
import type { PhoneFacts, Probe } from '../claims/evidence.ts'
import type { AppiumSession } from './session.ts'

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
  /** A screenshot and other requests do not wait for each other. */
  readonly shootsBesideReads?: boolean
  /** Where the soft keyboard is, if it is up. */
  keyboardFrame(): Promise<Rect | undefined>
  /** The app whose toast is showing, where the device can say. */
  toastOwner(): Promise<string | undefined>
  probe(probe: Probe): Promise<string>
  fact<Name extends keyof PhoneFacts>(name: Name): Promise<PhoneFacts[Name]>
}

/** A phone, for one attempt of one test. */
export interface Device extends DeviceReader, Controls {
  /** Logcat since this object was made, and the crashes of any app in it. `quick` spares the slower ways of finding one. */
  log(options?: { quick: boolean }): Promise<{ text: string; crashes: Crash[] }>
  /** Undoes what `state` changed. Give the phone's session if it may have been replaced since. */
  putBack(session?: AppiumSession): Promise<void>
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
