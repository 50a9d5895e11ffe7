// A recording holds `{item}` wherever a predicate has the parameter's exact text. A predicate that has it in another
// spelling would go on testing today's value when the parameter is given a new one.

import { escapeRegExp, placeholdersOf, toTemplate } from '../plan/params.ts'
import type { Predicate } from '../screen/predicate.ts'
import { mentions } from '../screen/predicates/values.ts'
import { quote } from '../screen/text.ts'
import { carries, type Claim, testedTexts } from './prove-words.ts'

/** Writes the parameters in their own case wherever case does not count. */
export function respelled(predicate: Predicate, parameters: string[]): Predicate {
  const caseless = ['label', 'containing', ...(predicate.is === 'shows' ? [] : ['text'])]
  const respell = (text: string, value: string): string =>
    mentions(text, value) ? text.replace(new RegExp(escapeRegExp(value), 'giu'), () => value) : text
  return JSON.parse(JSON.stringify(predicate), (field, value: unknown) =>
    typeof value === 'string' && caseless.includes(field) ? parameters.reduce(respell, value) : value,
  ) as Predicate
}

/** Why the predicates would not follow a parameter to a new value; undefined when they would. */
export function objectToParameters(claim: Claim, predicates: Predicate[], parameters: string[]): string | undefined {
  const texts = predicates.flatMap(testedTexts)
  const usesOf = (text: string, value: string): number => placeholdersOf(toTemplate(text, { value })).length
  for (const value of parameters) {
    if (parameters.indexOf(value) !== parameters.lastIndexOf(value) && usesOf(claim.text, value) > 1) {
      return `Two parameters are both ${quote(value)}, so a predicate cannot tell which one it tests; propose none.`
    }
    const stale = texts.find((text) => carries(text, value) && usesOf(text, value) === 0)
    if (stale !== undefined) {
      return `${quote(value)} is a parameter and may change, but ${quote(stale)} spells it differently; use it exactly as written, in a label or with number.`
    }
  }
  return undefined
}
