import { existsSync, readFileSync } from 'node:fs'
import { holdsMask, holdsSecret, isPlainWord, type KnownSecret } from '../core/secrets.ts'
import type { TestKey } from './entry.ts'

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
  'fallbacks',
  'newText',
  'side',
  'path',
  'decimal',
  'locale',
])

const PLACEHOLDER = /(?<!\{)\{[\p{L}_][\p{L}\p{N}_]*\}/gu

/**
 * Whether any text in the data has a known secret, or a mask, which would name another secret in the next run.
 * @param isSpelledOut whether the user has written this password where the recording's readers see it anyway
 */
export function leaksSecret(
  data: unknown,
  isSpelledOut = (password: string) => sentenceOf(data).includes(password),
): boolean {
  return textsIn(data).some((written) => {
    // `{password}` gives nothing away, even if that is the password.
    const text = written.replace(PLACEHOLDER, (name) => (holdsSecret(name) ? '{}' : name))
    return holdsMask(text) || holdsSecret(text, (found) => !isHarmless(found, text, isSpelledOut))
  })
}

/** A sentence or a test's name may have got its password from the environment. Only the spec's own text tells. */
export function isSpelledOutIn({ file, test }: TestKey, password: string): boolean {
  // `run --save` writes its spec afterwards, with the sentence as the test's name.
  return (existsSync(file) ? readFileSync(file, 'utf8') : test).includes(password)
}

function sentenceOf(data: unknown): string {
  return typeof data === 'object' && data !== null && 'sentence' in data ? String(data.sentence) : ''
}

/**
 * A password that nobody marked as secret may be spelled out in the spec, or be a word of the app's, as
 * "password" is in "Wrong email or password". To refuse those would leave a step unchecked and hide nothing.
 */
function isHarmless(found: KnownSecret, text: string, isSpelledOut: (password: string) => boolean): boolean {
  return (isPlainWord(found) && text !== found.value) || (found.isInferred && isSpelledOut(found.value))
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
