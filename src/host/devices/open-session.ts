import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Adb, runOnDevice } from '../../device/adb.ts'
import { addressOf } from '../../device/address.ts'
import { DeviceError } from '../../device/device.ts'
import { eventually } from '../../device/eventually.ts'
import { unlessRefused } from '../../device/faults.ts'
import { exchange, parseReply } from '../../device/http.ts'
import { Logcat, TAGS_THAT_REPEAT_TYPED_TEXT } from '../../device/logcat.ts'
import type { AppiumSession } from '../../device/session.ts'
import type { Wire } from '../../device/wire.ts'
import { MAX_DEPTH } from '../../screen/parse.ts'
import { messageOf, UsageError } from '../../core/errors.ts'
import { redact } from '../../core/secrets.ts'
import { credentialsIn } from './credentials.ts'
import { installHintFor } from './prepare.ts'

type Capabilities = Record<string, unknown>

/** A first session installs three helper apps, and a grid may queue it. */
const OPEN_TIMEOUT = 300_000
const LIST_TIMEOUT = 5000
const LONGEST_REASON = 4000
const UNLOCK_TIMEOUT = 3000
/** More lines than a phone writes between two polls: logcat is still printing its history. */
const HISTORY_BATCH = 200
const POLL = 100
const SILENT_POLLS = 3

const COMMON: Capabilities = {
  platformName: 'Android',
  'appium:automationName': 'UiAutomator2',
  'appium:noReset': true,
  'appium:suppressKillServer': true,
  // Xiaomi, Oppo and others refuse this setting, and the server works without it.
  'appium:ignoreHiddenApiPolicyError': true,
  // We unlock by ourselves. With this, a phone that refuses the Appium Settings app also gets a session.
  'appium:skipUnlock': true,
  // Leave the phone's own mock location app alone.
  'appium:mockLocationApp': '',
  'appium:adbExecTimeout': 60_000,
  'appium:uiautomator2ServerInstallTimeout': 120_000,
  'appium:uiautomator2ServerLaunchTimeout': 60_000,
  'appium:uiautomator2ServerReadTimeout': 60_000,
  'appium:logcatFilterSpecs': [...TAGS_THAT_REPEAT_TYPED_TEXT.map((tag) => `${tag}:S`), '*:V'],
  // Otherwise each read of a screen with a spinner waits 10 s.
  'appium:settings[waitForIdleTimeout]': 0,
  // Otherwise suggestions and tooltips, which take no focus, are not in the page source; nor are the system bars.
  'appium:settings[enableMultiWindows]': true,
  'appium:settings[snapshotMaxDepth]': MAX_DEPTH,
  'appium:settings[shutdownOnPowerDisconnect]': false,
}

/** @param chosen The user's capabilities, which win over ours. */
export async function openSession(
  serverUrl: string,
  ours: Capabilities,
  chosen: Capabilities = {},
): Promise<AppiumSession> {
  const address = addressOf(serverUrl, credentialsIn(chosen))
  try {
    const body = JSON.stringify({ capabilities: { alwaysMatch: { ...COMMON, ...ours, ...chosen }, firstMatch: [{}] } })
    const request = { method: 'POST', headers: address.headers, body, signal: AbortSignal.timeout(OPEN_TIMEOUT) }
    const { status, text } = await exchange(`${address.base}/session`, request)
    const reply = (parseReply(text)?.value ?? {}) as Partial<AppiumSession> & { message?: string }
    if (!reply.sessionId) throw new Error(reply.message || `it answered HTTP ${status}: ${text}`)
    return { url: serverUrl, sessionId: reply.sessionId, capabilities: reply.capabilities ?? {} }
  } catch (error) {
    const reason = redact(address.scrub(messageOf(error) || String(error))).slice(0, LONGEST_REASON)
    throw new DeviceError(
      'session-lost',
      `Appium at ${address.base} could not open a session: ${reason}${hintFor(reason)}`,
    )
  }
}

/** The session that the driver has just opened with the server on the device, which has an id of its own. */
export async function sessionOnDevice(systemPort: number): Promise<AppiumSession['onDevice']> {
  const url = `http://127.0.0.1:${systemPort}`
  const request = { method: 'GET', headers: {}, signal: AbortSignal.timeout(LIST_TIMEOUT) }
  const answer = await exchange(`${url}/sessions`, request).catch(() => undefined)
  const sessions = answer && parseReply(answer.text)?.value
  const sessionId: unknown = Array.isArray(sessions) && sessions.length === 1 && sessions[0]?.id
  return typeof sessionId === 'string' ? { url, sessionId } : undefined
}

function hintFor(reason: string): string {
  const installHint = installHintFor(reason)
  if (installHint) return `\n${installHint}`
  if (/instrumentation process|UiAutomation.*already/i.test(reason)) {
    return '\nClose any other tool that is driving the device, such as Appium Inspector or Maestro.'
  }
  return ''
}

/** Wakes the phone and dismisses a lock screen that needs only a swipe. */
export async function unlock(wire: Wire, serial: string): Promise<void> {
  const intent = { doing: `wake ${serial}` }
  if (!(await wire.mobile<boolean>('isLocked', {}, intent).catch(unlessRefused))) return
  await wire.mobile('unlock', {}, intent)
  if (await eventually(async () => !(await wire.mobile<boolean>('isLocked', {}, intent)), UNLOCK_TIMEOUT)) return
  throw new UsageError(
    `${serial} is locked with a PIN, pattern or password. Unlock it, or set its screen lock to None or Swipe.`,
  )
}

/** Writes a line to the phone's log, and gives it. All that logcat prints before that line is history. */
export async function markLog(adb: Adb): Promise<string> {
  const mark = `Opening session ${randomUUID()}`
  await runOnDevice(adb, ['log', '-t', 'vitest-android', mark]).catch(unlessRefused)
  return mark
}

/**
 * Logcat begins with all that the phone remembers, old crashes included. Waits for that to pass, and drops it.
 * Says whether there is a log at all: a phone that logs is never silent.
 */
export async function dropLogHistory(wire: Wire, mark?: string): Promise<boolean> {
  const logcat = new Logcat(wire)
  let total = 0
  for (let polls = 0; polls < 50; polls++) {
    // A cloud's gateway may refuse with any status, and no WebDriver reply.
    const lines = await logcat.skipHistory().catch(() => undefined)
    if (lines === undefined) return false
    if (mark && lines.some((line) => line.includes(mark))) return true
    total += lines.length
    if (polls >= (total > 0 ? 1 : SILENT_POLLS) && lines.length < HISTORY_BATCH) break
    await sleep(POLL)
  }
  return total > 0
}

/**
 * Answers "… isn't responding" with Wait, and says whether it was there. No test has run in this session, so it is not
 * about one; later, with no adb, nothing could tell whose it is.
 */
export async function dismissOldAnr(wire: Wire): Promise<boolean> {
  const intent = { doing: 'put away a dialog' }
  const query = { using: 'id', value: 'android:id/aerr_wait' }
  const found = await wire.post<Record<string, string>[] | null>('/elements', query, intent).catch(unlessRefused)
  const [button] = Object.values(found?.[0] ?? {})
  if (button) await wire.post(`/element/${button}/click`, {}, intent).catch(unlessRefused)
  return button !== undefined
}
