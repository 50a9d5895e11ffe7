import { maskQuotes, quotesIn } from '../screen/quotes.ts'
import { amountsIn } from './amounts.ts'

/** What a claim spells out to the character: its quoted texts, its amounts of money, and its decimals and versions. */
export function valuesSpelledIn(claim: string): string[] {
  const amounts = amountsIn(maskQuotes(claim)).filter(({ unit, text }) => /\p{Sc}/u.test(unit) || /\d[.,]\d/.test(text))
  return [...quotesIn(claim), ...amounts].map(({ text }) => text).filter((text) => text.trim() !== '')
}
