import { DeviceError } from './device.ts'
import { redact } from '../core/secrets.ts'

type Kind = DeviceError['kind']

export const SERVER_DIED = 'the UiAutomator2 server on the device crashed or was killed'
export const WENT_OFFLINE = 'the device went offline'
export const PERMISSION_IS_FIXED = "it is not the user's to give or take"

const LONGEST_ANSWER = 800

const NEEDS_SECURITY_SETTING =
  'the phone does not let adb do this. In Developer options, turn on "USB debugging (Security settings)" ' +
  'or "Disable permission monitoring"'

/** Appium calls nearly every fault `unknown error`, so its words have to tell them apart. The first match wins. */
const KNOWN_FAULTS: [RegExp, Kind, string][] = [
  [/^invalid session id|session is either terminated/, 'session-lost', 'the Appium session has ended'],
  [/instrumentation process is not running|ECONNREFUSED/, 'session-lost', SERVER_DIED],
  [/device (offline|unauthorized|('.*' )?not found)|no devices|find a connected Android/, 'session-lost', WENT_OFFLINE],
  [/socket hang up|ECONNRESET|EPIPE/, 'no-reply', 'the connection to the device broke before it answered'],
  [/timeout of \d+ms exceeded|timed out after \d+ms'/, 'no-reply', 'the device did not answer in time'],
  [
    /waiting for the root AccessibilityNodeInfo/,
    'refused',
    'there is no active window: the app may be frozen or still starting',
  ],
  [
    /unable to capture screen|'secure' flag/,
    'refused',
    'the screen is secure (FLAG_SECURE), so Android gives no picture of it',
  ],
  [
    /INJECT_EVENTS|(GRANT|REVOKE)_RUNTIME_PERMISSIONS|CLEAR_APP_USER_DATA|WRITE_SECURE_SETTINGS/,
    'refused',
    NEEDS_SECURITY_SETTING,
  ],
  // Android's words vary: not a changeable type, managed by a role, fixed by policy, unknown.
  [/ pm (grant|revoke) .*exited with code/, 'refused', PERMISSION_IS_FIXED],
  [
    /resolve the launchable activity|Cannot activate/,
    'refused',
    'it is not installed, or has no single launcher activity (set `app.activity`)',
  ],
  [/Activity class .* does not exist/, 'refused', 'the app is not installed, or has no such activity'],
  [/unable to resolve Intent/i, 'refused', 'no installed app handles it'],
  [/Permission Denial: starting Intent/, 'refused', 'the activity is not exported'],
  [
    /Unknown input method|Unknown id: io\.appium\.settings/,
    'refused',
    'the keyboard of the Appium Settings app is not installed',
  ],
  [/^(no such element|stale element reference)/, 'refused', 'the element is no longer on the screen'],
  [
    /Screen rotation cannot be changed/,
    'refused',
    'the screen did not turn. The app in front may keep one orientation',
  ],
  [/Cannot set the element to/, 'refused', 'the element does not take text'],
  [/^unknown (command|method)|Unsupported execute method/, 'refused', 'this Appium server does not have that command'],
]

export interface Intent {
  /** Completes "Could not …". */
  doing: string
  /** The command changes the phone, so after an unexplained error it may have landed. */
  changes?: boolean
  /** The command carries the user's text, which Appium's own messages repeat. */
  confidential?: boolean
}

/** Puts an error reply of Appium in plain words. */
export function faultOf(reply: { error: string; message: string }, intent: Intent): DeviceError {
  const said = `${reply.error}: ${reply.message}`
  const known = KNOWN_FAULTS.find(([pattern]) => pattern.test(said))
  if (known) return couldNot(intent, known[1], known[2])

  const mayHaveLanded = intent.changes && reply.error !== 'invalid argument'
  const shown = intent.confidential ? reply.error : shorten(redact(said).replace(/\s+/g, ' '))
  return couldNot(intent, mayHaveLanded ? 'no-reply' : 'refused', `Appium answered "${shown}"`)
}

/** Appium quotes the whole command first, and what the device said to it last. */
function shorten(answer: string): string {
  const half = LONGEST_ANSWER / 2
  return answer.length > LONGEST_ANSWER ? `${answer.slice(0, half)} … ${answer.slice(-half)}` : answer
}

export function couldNot({ doing }: Intent, kind: Kind, cause: string, options?: ErrorOptions): DeviceError {
  return new DeviceError(kind, `Could not ${doing}: ${cause}.`, options)
}

/** For a `catch`: a device cloud may withhold a command that we can do without. */
export function unlessRefused(error: unknown): undefined {
  if (error instanceof DeviceError && error.kind === 'refused') return undefined
  throw error
}
