import { holdsMask, holdsSecret, type KnownSecret } from '../trace/secrets.ts'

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
  'outline',
  'newText',
  'side',
  'path',
  'decimal',
  'locale',
])

const PLACEHOLDER = /(?<!\{)\{[\p{L}_][\p{L}\p{N}_]*\}/gu

/** Whether any text in the data has a known secret, or a mask, which would name another secret in the next run. */
export function leaksSecret(data: unknown): boolean {
  const sentence = typeof data === 'object' && data !== null && 'sentence' in data ? String(data.sentence) : ''
  return textsIn(data).some((written) => {
    // `{password}` gives nothing away, even if that is the password.
    const text = written.replace(PLACEHOLDER, (name) => (holdsSecret(name) ? '{}' : name))
    return holdsMask(text) || holdsSecret(text, (found) => !isHarmless(found, text, sentence))
  })
}

/**
 * A password that nobody marked as secret may be spelled out in the spec's own sentence, or be a word of the app's, as
 * "password" is in "Wrong email or password". To refuse those would leave a step unchecked and hide nothing.
 */
function isHarmless({ value, isInferred }: KnownSecret, text: string, sentence: string): boolean {
  return isInferred && (sentence.includes(value) || (/^\p{L}+$/u.test(value) && text !== value))
}

function textsIn(data: unknown): string[] {
  if (typeof data === 'string') return [data]
  if (typeof data !== 'object' || data === null) return []
  return Object.entries(data).flatMap(([field, value]) => {
    // The names under `only` are the user's, and may well be `key` or `state`.
    if (field === 'only' && value) return textsIn(Object.values(value))
    return NOT_WORDS.has(field) ? [] : textsIn(value)
  })
}
