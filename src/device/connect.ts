import * as apps from './apps.ts'
import { watchCrashBuffer } from './crash-buffer.ts'
import type { Device } from './device.ts'
import { couldNot, unlessRefused } from './faults.ts'
import { hideKeyboard, keyboardFrame } from './keyboard.ts'
import { Logcat } from './logcat.ts'
import { probe } from './probes.ts'
import type { AppiumSession } from './session.ts'
import * as touch from './touch.ts'
import { setText, typeAtCursor } from './typing.ts'
import { Wire } from './wire.ts'

/** The longest that the driver records, in parts of three minutes. */
const VIDEO_SECONDS = 1800
const VIDEO_BIT_RATE = 1_000_000
const VIDEO_TIMEOUT = 120_000

/**
 * A Device on an open session. Its log starts here.
 * @param options.timeout How long a read or a gesture may take, in milliseconds.
 */
export async function connectDevice(session: AppiumSession, options: { timeout?: number } = {}): Promise<Device> {
  const wire = new Wire(session, options.timeout)
  const logcat = new Logcat(wire)
  // A server that withholds the log can still drive the phone; `log()` will give its refusal.
  const [bufferedCrashes] = await Promise.all([
    watchCrashBuffer(session.adb),
    logcat.skipHistory().catch(unlessRefused),
  ])

  return {
    source() {
      logcat.keepUp()
      return wire.get('/source', { doing: 'read the screen' })
    },
    async screenshot() {
      return Buffer.from(await wire.get<string>('/screenshot', { doing: 'take a screenshot' }), 'base64')
    },
    keyboardFrame: () => keyboardFrame(wire),
    probe: (question) => probe(wire, question),
    tap: (point) => touch.tap(wire, point),
    doubleTap: (point) => touch.doubleTap(wire, point),
    longPress: (point) => touch.longPress(wire, point),
    drag: (from, to, { hold }) => touch.drag(wire, from, to, hold),
    press: (key) => touch.press(wire, key),
    setText: (field, text) => setText(wire, field, text),
    typeAtCursor: (text) => typeAtCursor(wire, text),
    hideKeyboard: () => hideKeyboard(wire),
    launch: (appPackage, { activity, extras } = {}) => apps.launch(wire, appPackage, activity, extras),
    stop: (appPackage) => apps.stop(wire, appPackage),
    clearData: (appPackage) => apps.clearData(wire, appPackage),
    setPermissions: (appPackage, action) => apps.setPermissions(wire, appPackage, action),
    openLink: (url) => apps.openLink(wire, url),
    async log({ quick } = { quick: false }) {
      if (quick) return logcat.read()
      const [{ text, crashes }, buffered] = await Promise.all([logcat.read(), bufferedCrashes()])
      const missed = buffered.filter(
        (crash) => !crashes.some((seen) => seen.kind === crash.kind && seen.package === crash.package),
      )
      return { text, crashes: [...crashes, ...missed] }
    },
    startVideo: () => startVideo(wire),
    stopVideo: () => stopVideo(wire),
  }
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
