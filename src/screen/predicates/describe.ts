import { describeSelector } from '../describe.ts'
import type { Comparison, Predicate, Probe } from '../predicate.ts'
import { quote } from '../text.ts'

const COMPARISON_WORDS: Record<Comparison, string> = {
  '=': 'exactly',
  '<': 'less than',
  '<=': 'at most',
  '>': 'more than',
  '>=': 'at least',
}

/** A predicate as a claim, in the literal grammar where that covers it: `"Total" shows "$53.98"`. */
export function describePredicate(predicate: Predicate): string {
  switch (predicate.is) {
    case 'screenContains':
      return `the screen contains ${quote(predicate.text)}`
    case 'screenLacks':
      return `the screen does not contain ${quote(predicate.text)}`
    case 'toast':
      return `a toast says ${quote(predicate.text)}`
    case 'probe':
      return `${describeProbe(predicate.probe)} has ${quote(predicate.text)}`
    case 'visible':
    case 'notVisible':
    case 'gone':
    case 'shows':
    case 'state':
    case 'number':
    case 'count':
    case 'every':
    case 'sorted':
    case 'before':
      return describeTargeted(predicate)
  }
}

export function describeProbe({ name, argument }: Probe): string {
  return `the device's ${name}${argument ? ` ${argument}` : ''}`
}

function describeTargeted(predicate: Extract<Predicate, { target: unknown }>): string {
  const target = describeSelector(predicate.target)
  switch (predicate.is) {
    case 'visible':
      return `${target} is visible`
    case 'notVisible':
      return `${target} is not visible`
    case 'gone':
      return `${target} is nowhere in the list`
    case 'state':
      return `${target} is ${predicate.state}`
    case 'shows':
      return `${target} shows ${quote(predicate.text)}`
    case 'number':
      return `${target} shows ${COMPARISON_WORDS[predicate.compare]} ${predicate.value}`
    case 'count':
      return `the list has ${COMPARISON_WORDS[predicate.compare]} ${predicate.value} of ${target}`
    case 'every':
      return `every ${target} contains ${quote(predicate.text)}`
    case 'before':
      return `${target} comes before ${describeSelector(predicate.other)}`
    case 'sorted':
      return `the list is sorted by ${target}, ${predicate.order}`
  }
}
