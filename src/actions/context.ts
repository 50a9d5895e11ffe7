import type { Point, Rect } from '../screen/geometry.ts'
import type { Element, Screen } from '../screen/screen.ts'
import type { Selector } from '../screen/selector.ts'
import type { Controls } from './controls.ts'

/** Where an action is about to be done. */
export interface Scene {
  screen: Screen
  /** Where its target can be touched. A target that is only drawn has no element. */
  aim?: { point: Point; box: Rect; element?: Element }
}

/** All that an action works with. The validator has already found its target, and checked that it can be touched. */
export interface ActionContext extends Scene {
  /** The point of `aim`, for an action that always has a target. */
  readonly point: Point
  /** In ms. */
  timeouts: { target: number; check: number }
  send: (command: (phone: Controls) => Promise<unknown>) => Promise<unknown>
  /** Reads the screen until it is as wanted, for up to `ms`. Says whether it was. */
  until: (isWanted: (screen: Screen, hasChanged: boolean) => boolean, ms: number) => Promise<boolean>
  /** The screen once it is at rest. */
  settle: () => Promise<Screen>
  /** Waits for another target, as the validator did for the action's own. */
  find: (target: Selector, options?: { scrolls: boolean }) => Promise<NonNullable<Scene['aim']>>
  /** Gives the target the focus, sends keys, and gives the field as it was and as it is. A drawn field has no element. */
  editAtCursor: (
    keys: (phone: Controls, field?: Element) => Promise<unknown>,
  ) => Promise<{ before?: Element; after?: Element }>
  /** Replaces the target's text, or types at the cursor if there is no target, and reads the text back. */
  type: (text: string) => Promise<void>
  turnWheel: (wheel: Element, way: 'up' | 'down') => Promise<unknown>
  turnWheelTo: (wheel: Element, label: string) => Promise<void>
  /** Keeps the target's text as `{name}`, for the rest of the test. */
  remember: (target: Selector, name: string) => Promise<void>
  /** Ends the screen recording that the test has started and, with a name, starts another. */
  film: (name?: string) => Promise<void>
  hideKeyboard: () => Promise<unknown>
  /** Brings an app to the front, and waits for it. */
  launch: (appPackage: string) => Promise<void>
  /** The app under test, for an action that needs one. */
  readonly appPackage: string
  /** Sets a permission of the app under test, for the rest of the test. */
  setPermission: (permission: string, action: 'grant' | 'revoke') => Promise<void>
  /** A file by its path from the spec's folder. */
  readFile: (path: string) => Promise<Buffer>
  /** Starts the app under test anew, and waits for it. */
  restart: (options: { clear: boolean }) => Promise<void>
  /** It cannot be done, which is no fault of the app's. */
  refuse: (message: string) => never
  warn: (title: string) => void
  /** The app did not answer as it must, which fails the test. */
  fail: (problem: { message: string; expected?: string; seen?: string }) => never
}
