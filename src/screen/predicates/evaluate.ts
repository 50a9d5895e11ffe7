import type { Evidence, Finding, Predicate, Probe } from '../predicate.ts'
import { describePredicate, describeProbe } from './describe.ts'
import { observeBefore, observeCount, observeEvery, observeGone, observeSorted } from './lists.ts'
import { listTexts, type Observation, observed } from './observation.ts'
import { observeContains, observeLacks, observeNotVisible, observeToast, observeVisible } from './presence.ts'
import { observeNumber, observeShows, observeState } from './subjects.ts'
import { mentions } from './values.ts'

/** Judges a predicate, with its parameters filled in. Where the evidence allows two readings, it is `unclear`. */
export function evaluate(predicate: Predicate, evidence: Evidence): Finding {
  return { ...observe(predicate, evidence), expected: describePredicate(predicate) }
}

/** Whether it needs `evidence.pages` when the screen scrolls. */
export function needsWholeList({ is }: Predicate): boolean {
  return is === 'gone' || is === 'count' || is === 'every' || is === 'sorted'
}

/** Whether it must go on holding for a while: an error may come late, and a switch may spring back. */
export function needsDwell(predicate: Predicate): boolean {
  if (predicate.is === 'state') return predicate.state === 'on' || predicate.state === 'off'
  if (predicate.is === 'count') return !predicate.compare.startsWith('>')
  return predicate.is === 'notVisible' || predicate.is === 'gone' || predicate.is === 'screenLacks'
}

function observe(predicate: Predicate, evidence: Evidence): Observation {
  const { screen } = evidence
  switch (predicate.is) {
    case 'visible':
      return observeVisible(evidence, predicate.target)
    case 'notVisible':
      return observeNotVisible(evidence, predicate.target)
    case 'gone':
      return observeGone(evidence, predicate.target)
    case 'state':
      return observeState(screen, predicate.target, predicate.state)
    case 'shows':
      return observeShows(screen, predicate.target, predicate.text)
    case 'number':
      return observeNumber(screen, predicate.target, predicate.compare, predicate.value)
    case 'count':
      return observeCount(evidence, predicate.target, predicate.compare, predicate.value)
    case 'every':
      return observeEvery(evidence, predicate.target, predicate.text, predicate.inWord)
    case 'before':
      return observeBefore(screen, predicate.target, predicate.other)
    case 'sorted':
      return observeSorted(evidence, predicate.target, predicate.order)
    case 'screenContains':
      return observeContains(evidence, predicate.text)
    case 'screenLacks':
      return observeLacks(evidence, predicate.text)
    case 'toast':
      return observeToast(evidence, predicate.text)
    case 'probe':
      return observeProbe(evidence, predicate.probe, predicate.text)
  }
}

function observeProbe({ probes = [] }: Evidence, probe: Probe, text: string): Observation {
  const answer = probes.findLast(
    (asked) => asked.probe.name === probe.name && (asked.probe.argument ?? '') === (probe.argument ?? ''),
  )
  if (!answer) return observed('unclear', `${describeProbe(probe)} was not read`)
  const line = answer.output.split('\n').find((candidate) => mentions(candidate, text))
  const holds = line !== undefined || mentions(answer.output, text)
  return observed(
    holds ? 'holds' : 'differs',
    `${describeProbe(probe)} reads ${listTexts([(line ?? answer.output).trim()])}`,
  )
}
