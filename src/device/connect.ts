import * as apps from './apps.ts'
import { watchCrashBuffer } from './crash-buffer.ts'
import type { Crash, Device } from './device.ts'
import { crashesOnScreen } from './error-dialogs.ts'
import { couldNot, unlessRefused } from './faults.ts'
import { FieldFinder } from './field-finder.ts'
import { hideKeyboard, keyboardFrame } from './keyboard.ts'
import { Logcat } from './logcat.ts'
import { askDevice } from './on-device.ts'
import { setPermissions } from './permissions.ts'
import { probe } from './probes.ts'
import { ProcessWatch } from './process-watch.ts'
import type { AppiumSession } from './session.ts'
import { PhoneState } from './state/phone-state.ts'
import { toastOwner } from './toasts.ts'
import * as touch from './touch.ts'
import { setText, typeAtCursor } from './typing.ts'
import { Wire } from './wire.ts'

/** The longest that the driver records, in parts of three minutes. */
const VIDEO_SECONDS = 1800
const VIDEO_BIT_RATE = 1_000_000
const VIDEO_TIMEOUT = 120_000
const NO_LOG = "There is no logcat: the server refuses it, or the phone's logging is switched off."

/**
 * A Device on an open session. Its log starts here.
 * @param options.timeout How long a read or a gesture may take, in milliseconds.
 * @param options.appPackage The app whose process is watched where there is no logcat.
 * @param options.depth How many hooks have made changes to the phone that are to outlast this device's.
 */
export async function connectDevice(
  session: AppiumSession,
  options: { timeout?: number; appPackage?: string; depth?: number } = {},
): Promise<Device> {
  const wire = new Wire(session, options.timeout)
  const fieldFinder = new FieldFinder(wire)
  const logcat = new Logcat(wire)
  const state = new PhoneState(wire, options.depth, async (appPackage): Promise<void> => watch?.release(appPackage))
  const [bufferedCrashes, history] = await Promise.all([
    watchCrashBuffer(session.adb),
    session.hasNoLog ? undefined : logcat.skipHistory().catch(unlessRefused),
  ])
  const watch = history === undefined ? new ProcessWatch(wire, options.appPackage) : undefined
  async function end(how: typeof apps.stop, appPackage: string): Promise<void> {
    await watch?.release(appPackage)
    await how(wire, appPackage)
  }

  return {
    source() {
      if (watch) watch.keepUp()
      else logcat.keepUp()
      return askDevice(wire, { path: '/source' }, { doing: 'read the screen' })
    },
    screenshot: () => screenshot(wire),
    shootsBesideReads: session.onDevice !== undefined,
    keyboardFrame: () => keyboardFrame(wire),
    toastOwner: () => toastOwner(wire),
    probe: (question) => probe(wire, question),
    tap: (point, hold) => touch.tap(wire, point, hold),
    doubleTap: (point) => touch.doubleTap(wire, point),
    longPress: (point) => touch.longPress(wire, point),
    drag: (from, to, how) => touch.drag(wire, from, to, how),
    pinch: (centre, from, to) => touch.pinch(wire, centre, from, to),
    press(key) {
      if (key === 'back') watch?.expectReturn()
      return touch.press(wire, key)
    },
    setText: (field, text, how) => setText(wire, fieldFinder, field, text, how),
    typeAtCursor: (text) => typeAtCursor(wire, text),
    hideKeyboard: () => hideKeyboard(wire),
    async launch(appPackage, how) {
      if (how?.anew) await watch?.release(appPackage)
      await apps.launch(wire, appPackage, how)
      watch?.noteLaunch(appPackage)
    },
    stop: (appPackage) => end(apps.stop, appPackage),
    clearData: (appPackage) => end(apps.clearData, appPackage),
    kill: (appPackage) => end(apps.kill, appPackage),
    async setPermissions(appPackage, action) {
      if (action === 'revoke') await watch?.release(appPackage)
      await setPermissions(wire, appPackage, action)
    },
    state,
    fact: (name) => state.read(name),
    putBack: (now) => state.putBack(now),
    openLink(url, options) {
      watch?.expectReturn()
      return apps.openLink(wire, url, options)
    },
    async log({ quick } = { quick: false }) {
      const [{ text, crashes }, ...others] = await Promise.all([
        watch ? { text: NO_LOG, crashes: [] } : logcat.read(),
        quick ? [] : bufferedCrashes(),
        quick ? [] : crashesOnScreen(session.adb),
        watch?.read(quick) ?? [],
      ])
      return { text, crashes: others.reduce(withThoseMissed, crashes) }
    },
    startVideo: () => startVideo(wire),
    stopVideo: () => stopVideo(wire),
  }
}

function withThoseMissed(known: Crash[], more: Crash[]): Crash[] {
  const isKnown = (crash: Crash): boolean =>
    known.some((seen) => seen.kind === crash.kind && seen.package === crash.package)
  return [...known, ...more.filter((crash) => !isKnown(crash))]
}

async function screenshot(wire: Wire): Promise<Buffer> {
  return Buffer.from(await askDevice<string>(wire, { path: '/screenshot' }, { doing: 'take a screenshot' }), 'base64')
}

async function startVideo(wire: Wire): Promise<void> {
  const options = { forceRestart: true, timeLimit: VIDEO_SECONDS, bitRate: VIDEO_BIT_RATE }
  await wire.post('/appium/start_recording_screen', { options }, { doing: 'start the screen recording' })
}

async function stopVideo(wire: Wire): Promise<Buffer> {
  const call = { doing: 'fetch the screen recording', timeout: VIDEO_TIMEOUT }
  const video = await wire.post<string>('/appium/stop_recording_screen', { options: {} }, call)
  if (!video) throw couldNot(call, 'refused', 'nothing was recorded')
  return Buffer.from(video, 'base64')
}
