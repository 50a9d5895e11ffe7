import { setTimeout as sleep } from 'node:timers/promises'
import { addressOf } from '../../device/address.ts'
import { DeviceError } from '../../device/device.ts'
import { unlessRefused } from '../../device/faults.ts'
import { Logcat } from '../../device/logcat.ts'
import type { AppiumSession } from '../../device/session.ts'
import type { Wire } from '../../device/wire.ts'
import { MAX_DEPTH } from '../../screen/parse.ts'
import { messageOf, UsageError } from '../../trace/errors.ts'
import { redact } from '../../trace/secrets.ts'
import { credentialsIn } from './credentials.ts'
import { installHintFor } from './prepare.ts'

type Capabilities = Record<string, unknown>

/** A first session installs three helper apps, and a grid may queue it. */
const OPEN_TIMEOUT = 300_000
const UNLOCK_TIMEOUT = 3000
/** More lines than a phone writes between two polls: logcat is still printing its history. */
const HISTORY_BATCH = 200
const POLL = 100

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
  // The on-device server logs each request, typed text included.
  'appium:logcatFilterSpecs': ['appium:S', '*:V'],
  // Otherwise each read of a screen with a spinner waits 10 s.
  'appium:settings[waitForIdleTimeout]': 0,
  'appium:settings[snapshotMaxDepth]': MAX_DEPTH,
  'appium:settings[shutdownOnPowerDisconnect]': false,
}

/** WebdriverIO is slow to load, so call this early. */
export function loadWebdriverIO(): Promise<typeof import('webdriverio')> {
  // It reads these once, as it loads, and would send even loopback requests to the proxy.
  const { HTTP_PROXY, HTTPS_PROXY, NO_PROXY = '' } = process.env
  if ((HTTP_PROXY || HTTPS_PROXY) && !NO_PROXY.includes('127.0.0.1')) {
    process.env.NO_PROXY = [NO_PROXY, '127.0.0.1'].filter(Boolean).join(',')
  }
  return import('webdriverio')
}

/** A server's URL as the options that WebdriverIO takes. */
export function connectionTo(serverUrl: string): Record<string, unknown> {
  const { base, headers } = addressOf(serverUrl)
  const url = new URL(base)
  return {
    protocol: url.protocol.replace(':', ''),
    hostname: url.hostname,
    port: Number(url.port || (url.protocol === 'https:' ? 443 : 80)),
    path: url.pathname,
    headers,
  }
}

/** @param chosen The user's capabilities, which win over ours. */
export async function openSession(
  serverUrl: string,
  ours: Capabilities,
  chosen: Capabilities = {},
): Promise<AppiumSession> {
  const { remote } = await loadWebdriverIO()
  const address = addressOf(serverUrl, credentialsIn(chosen))
  try {
    const { sessionId, capabilities } = await remote({
      ...connectionTo(serverUrl),
      capabilities: { ...COMMON, ...ours, ...chosen, 'wdio:enforceWebDriverClassic': true },
      connectionRetryCount: 0,
      connectionRetryTimeout: OPEN_TIMEOUT,
      logLevel: 'silent',
    })
    return { url: serverUrl, sessionId, capabilities: { ...capabilities } }
  } catch (error) {
    const reason = redact(address.scrub(messageOf(error)))
    throw new DeviceError(
      'session-lost',
      `Appium at ${address.base} could not open a session: ${reason}${hintFor(reason)}`,
    )
  }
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
  const deadline = Date.now() + UNLOCK_TIMEOUT
  while (await wire.mobile<boolean>('isLocked', {}, intent)) {
    if (Date.now() > deadline) {
      throw new UsageError(
        `${serial} is locked with a PIN, pattern or password. Unlock it, or set its screen lock to None or Swipe.`,
      )
    }
    await sleep(POLL)
  }
}

/** Logcat begins with all that the phone remembers, old crashes included. Waits for that to pass, and drops it. */
export async function dropLogHistory(wire: Wire): Promise<void> {
  const logcat = new Logcat(wire)
  for (let polls = 0; polls < 50; polls++) {
    const lines = (await logcat.skipHistory().catch(unlessRefused)) ?? 0
    if (polls > 0 && lines < HISTORY_BATCH) return
    await sleep(POLL)
  }
}
