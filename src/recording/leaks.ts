import { holdsMask, holdsSecret } from '../trace/secrets.ts'

// Keywords and geometry. A secret such as "text" or "1080" is in them only by chance.
const NOT_WORDS = new Set([
  'kind',
  'do',
  'is',
  'as',
  'role',
  'state',
  'compare',
  'order',
  'direction',
  'key',
  'bounds',
  'png',
])

const PLACEHOLDER = /(?<!\{)\{[\p{L}_][\p{L}\p{N}_]*\}/gu

/** Whether any text in the data has a known secret, or a mask, which would name another secret in the next run. */
export function leaksSecret(data: unknown, isSentence = false): boolean {
  if (typeof data === 'string') {
    // `{password}` gives nothing away, even if that is the password.
    const text = data.replace(PLACEHOLDER, (name) => (holdsSecret(name) ? '{}' : name))
    return holdsMask(text) || holdsSecret(text, ({ isInferred }) => !(isInferred && isSentence))
  }
  if (typeof data !== 'object' || data === null) return false
  return Object.entries(data).some(([field, value]) => {
    // The names under `only` are the user's, and may well be `key` or `state`.
    if (field === 'only' && value) return leaksSecret(Object.values(value))
    // A sentence is in the spec anyway, and may well say "wrong" where that is the password.
    return !NOT_WORDS.has(field) && leaksSecret(value, field === 'sentence')
  })
}
