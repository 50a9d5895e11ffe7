// Maestro's values in the words of our sentences. The compiler uses these, and so does a flow whose value is a script's.
import { UsageError } from '../../core/errors.ts'

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth']
const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' }
const ORIENTATIONS = new Map([
  ['portrait', 'portrait'],
  ['landscapeleft', 'landscape'],
  ['landscaperight', 'landscape right'],
  ['upsidedown', 'upside down'],
])

export function number(value: string): number {
  const parsed = value.trim() === '' ? Number.NaN : Number(value.replaceAll('_', ''))
  if (!Number.isFinite(parsed)) throw new UsageError(`expected a number, but got "${value}"`)
  return parsed
}

/** An `index`, which counts from 0, or from -1 for the last. */
export function ordinal(index: string): string {
  const place = Math.trunc(number(index))
  if (place === -1) return 'last'
  const nth = place < 0 ? -place : place + 1
  const word = ORDINALS[nth - 1] ?? `${nth}${SUFFIXES[new Intl.PluralRules('en', { type: 'ordinal' }).select(nth)]}`
  return place < 0 ? `${word} last` : word
}

/** In pixels, or in per cent if either number says so. */
export function point(value: string): string {
  const [, x, y] = /^\s*(\d+(?:\.\d+)?)\s*%?\s*,\s*(\d+(?:\.\d+)?)\s*%?\s*$/.exec(value) ?? []
  const unit = value.includes('%') ? '%' : ''
  if (!x || !y || (unit && Math.max(Number(x), Number(y)) > 100)) {
    throw new UsageError(`expected a point on the screen, such as "50%, 80%" or "100, 200", but got "${value}"`)
  }
  return `${x}${unit}, ${y}${unit}`
}

export function orientation(value: string): string {
  const words = ORIENTATIONS.get(value.toLowerCase().replaceAll('_', ''))
  if (words) return words
  throw new UsageError(`expected PORTRAIT, LANDSCAPE_LEFT, LANDSCAPE_RIGHT or UPSIDE_DOWN, but got "${value}"`)
}

/** On Android, Maestro revokes a permission for every value but "allow". */
export function permission(value: string): 'Grant' | 'Deny' {
  return value === 'allow' ? 'Grant' : 'Deny'
}
