import { mapTexts } from '../plan/params.ts'
import { redact } from '../trace/secrets.ts'

/**
 * Secrets are masked in every read of the screen, so whatever is matched against one must be masked alike.
 * Else, with the secret "password", a visible "Wrong password" would be found nowhere, and pass as absent.
 */
export function masked<T extends object>(data: T): T {
  return mapTexts(data, (text, field) => (field === 'package' || field === 'argument' ? text : redact(text)))
}
