import { randomInt } from 'node:crypto'

const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('')
const DIGITS = '0123456789'.split('')
const CITIES = ['Accra', 'Bergen', 'Cusco', 'Dublin', 'Hanoi', 'Kyoto', 'Lisbon', 'Nairobi', 'Ottawa', 'Perth']
const COUNTRIES = ['Brazil', 'Canada', 'Egypt', 'Finland', 'Ghana', 'India', 'Japan', 'Kenya', 'Peru', 'Spain']
const COLORS = ['black', 'blue', 'green', 'indigo', 'olive', 'orange', 'pink', 'red', 'teal', 'yellow']

const pick = (items: string[]): string => items[randomInt(items.length)] ?? ''
const several = (length: number, one: () => string): string => Array.from({ length }, one).join('')
const text = (length: number): string => several(length, () => pick(LETTERS))
const syllables = (): string => several(3, () => pick('bdklmnrstv'.split('')) + pick('aeiou'.split('')))
const name = (): string => syllables().replace(/^./, (first) => first.toUpperCase())

/** Values for Maestro's `inputRandom…` commands. */
export const random = {
  text,
  /** With no leading zero, which a number field would drop. */
  digits: (length: number): string => pick(DIGITS.slice(1)) + several(length - 1, () => pick(DIGITS)),
  email: (): string => `${text(12)}@example.com`,
  name: (): string => `${name()} ${name()}`,
  city: (): string => pick(CITIES),
  country: (): string => pick(COUNTRIES),
  color: (): string => pick(COLORS),
}
