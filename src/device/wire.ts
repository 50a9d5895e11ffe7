import type { Rect } from '../screen/geometry.ts'
import { TimedOut } from '../core/deadline.ts'
import { secretValues } from '../core/secrets.ts'
import { listDevices } from './adb.ts'
import { type Address, addressOf } from './address.ts'
import type { DeviceError } from './device.ts'
import { couldNot, faultOf, type Intent, SERVER_DIED, WENT_OFFLINE } from './faults.ts'
import { type Answer, exchange, parseReply } from './http.ts'
import type { AppiumSession } from './session.ts'

/** Longer than the 10 s after which the device itself reports that it has no active window. */
const DEFAULT_TIMEOUT = 20_000

export interface WireCall extends Intent {
  timeout?: number
}

export interface WireRect {
  x: number
  y: number
  width: number
  height: number
}

export function rectOf({ x, y, width, height }: WireRect): Rect {
  return { left: x, top: y, right: x + width, bottom: y + height }
}

/** Speaks W3C WebDriver to an open session. Each call is one request, which is never repeated. */
export class Wire {
  readonly #address: Address

  constructor(
    readonly session: AppiumSession,
    readonly timeout = DEFAULT_TIMEOUT,
    /** Who is at the other end, for messages. */
    private readonly peer = 'Appium',
  ) {
    this.#address = addressOf(session.url)
  }

  get<T>(path: string, call: WireCall): Promise<T> {
    return this.#send('GET', path, undefined, call)
  }

  post<T = unknown>(path: string, body: object, call: WireCall): Promise<T> {
    return this.#send('POST', path, body, call)
  }

  /** One of the driver's `mobile:` commands. */
  mobile<T = unknown>(name: string, args: object, call: WireCall): Promise<T> {
    return this.post('/execute/sync', { script: `mobile: ${name}`, args: [args] }, call)
  }

  async deleteSession(): Promise<void> {
    await this.#send('DELETE', '', undefined, { doing: 'close the Appium session' })
  }

  async #send<T>(method: string, path: string, body: object | undefined, call: WireCall): Promise<T> {
    const { base, headers } = this.#address
    const timeout = call.timeout ?? this.timeout
    const signal = AbortSignal.timeout(timeout)
    let response: Answer
    try {
      const allHeaders = { ...headers, ...logPolicy() }
      const url = `${base}/session/${this.session.sessionId}${path}`
      response = await exchange(url, { method, headers: allHeaders, signal, body: body && JSON.stringify(body) })
    } catch (error) {
      if (!signal.aborted) throw this.#networkFault(error, call)
      const cause = new TimedOut(timeout)
      throw couldNot(call, 'no-reply', `the device did not answer within ${timeout / 1000} s`, { cause })
    }

    const reply = parseReply(response.text)
    if (reply && response.status < 300) return reply.value as T
    const { error, message = '' } = (reply?.value ?? {}) as { error?: string; message?: string }
    if (!error) throw this.#gatewayFault(response.status, call)
    throw await this.#tellOfflineApart(faultOf({ error, message: this.#address.scrub(message) }, call), call)
  }

  #networkFault(error: unknown, call: WireCall): DeviceError {
    const code = (error as NodeJS.ErrnoException).code ?? ''
    const neverArrived = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH)$/.test(code)
    return neverArrived
      ? couldNot(call, 'session-lost', `${this.peer} at ${this.#address.base} is gone (${code})`)
      : couldNot(call, 'no-reply', `the connection to ${this.peer} broke before it answered`)
  }

  /** The answer came from a proxy or a grid, not from Appium. */
  #gatewayFault(status: number, call: WireCall): DeviceError {
    const kind = [401, 403, 404].includes(status) ? 'session-lost' : 'no-reply'
    return couldNot(call, kind, `${this.#address.base} answered HTTP ${status} with no WebDriver reply`)
  }

  /** Appium reports an unplugged device as a crash of its server. */
  async #tellOfflineApart(fault: DeviceError, call: WireCall): Promise<DeviceError> {
    const { adb } = this.session
    if (!adb || !fault.message.includes(SERVER_DIED)) return fault
    const devices = await listDevices(adb).catch(() => [])
    const isOnline = devices.some(({ serial, state }) => serial === adb.serial && state === 'device')
    return isOnline ? fault : couldNot(call, 'session-lost', WENT_OFFLINE)
  }
}

/** Asks Appium to keep a request and its reply out of its log. A secret that is typed comes back in later reads too. */
export function logPolicy(): Record<string, string> {
  return secretValues().length > 0 ? { 'x-appium-is-sensitive': 'true' } : {}
}
