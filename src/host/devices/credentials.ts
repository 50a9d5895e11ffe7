import { unescape } from 'node:querystring'
import { addSecret } from '../../core/secrets.ts'

/** As in `accessKey`, `securityToken`, `client_secret` and `appium:keystorePassword`. */
const NAMES_A_CREDENTIAL = /(key|token|secret|password|passcode|credentials?|authorization)$/i

/** The password of every debug keystore. It is public, and a part of most class names. */
const DEBUG_PASSWORD = 'android'
/** A shorter one is masked only where it stands as it was written. */
const SHORTEST_UNMISTAKABLE = 12
const SHORTEST_SECRET = 6

/** The credentials at any depth of a server's options: the values that are named so, and the passwords in URLs. */
export function credentialsIn(value: unknown, name = ''): string[] {
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([key, inner]) => credentialsIn(inner, Array.isArray(value) ? name : key))
  }
  if (typeof value !== 'string' || value.trim() === '') return []
  if (NAMES_A_CREDENTIAL.test(name)) return [value]
  const password = URL.canParse(value) ? new URL(value).password : ''
  return password ? [password, unescape(password)] : []
}

/** A cloud repeats its key in errors and links, and the on-device server writes every capability to logcat. */
export function maskCredentials(server: object | undefined): void {
  for (const credential of credentialsIn(server)) {
    if (credential === DEBUG_PASSWORD || credential.length < SHORTEST_SECRET) continue
    addSecret({ value: credential, isInferred: credential.length < SHORTEST_UNMISTAKABLE })
  }
}
