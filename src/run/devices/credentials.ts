import { unescape } from 'node:querystring'
import { secret } from '../../trace/secrets.ts'

/** As in `accessKey`, `securityToken`, `client_secret` and `appium:keystorePassword`. */
const NAMES_A_CREDENTIAL = /(key|token|secret|password|passcode|credentials?|authorization)$/i

/** A secret is masked on the screen too, and a debug keystore's password is "android". */
const SHORTEST_SECRET = 12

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
    if (credential.length >= SHORTEST_SECRET) secret(credential)
  }
}
