import type { CheckEntry } from '../../recording/entry.ts'
import { errorsOn, newErrorsOn } from '../../screen/errors.ts'
import { isBuried } from '../../screen/hit.ts'
import { isOnScreen, markScreen } from '../../screen/mark.ts'
import { findAll } from '../../screen/match.ts'
import type { Finding, Predicate } from '../../screen/predicate.ts'
import { amountsBeside, namesBeside } from '../../screen/predicates/company.ts'
import { evaluate } from '../../screen/predicates/evaluate.ts'
import { listElementNames } from '../../screen/predicates/observation.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { quote } from '../../screen/text.ts'
import type { Problem } from '../../trace/record.ts'
import type { Perception } from '../perception.ts'

// Predicates see only what they were written for, and only at one moment. These look beside them, and just after.

type RecordedErrors = Pick<CheckEntry, 'errors'>
type RecordedAmounts = Pick<CheckEntry, 'amountsBeside'>

export function errorsToRecord(screen: Screen): RecordedErrors {
  const errors = errorsOn(screen).map((text) => ({ text }))
  return errors.length > 0 ? { errors } : {}
}

/** "Message sent" above "Error 500" is not what a model once passed. */
export function unrecordedError(screen: Screen, { errors = [] }: RecordedErrors): Problem | undefined {
  const fresh = newErrorsOn(
    screen,
    errors.map(({ text }) => text),
  )
  if (fresh.length === 0) return undefined
  const message = 'What was recorded is there, but so is an error that the screen did not have then.'
  return { reason: 'unclear-evidence', message, seen: fresh.map(quote).join(', ') }
}

export function amountsToRecord(screen: Screen, read: Element[]): RecordedAmounts {
  const { length } = amountsBeside(screen, read)
  return length > 0 ? { amountsBeside: length } : {}
}

/** "$149.00" is no longer the price once "Now $119.00" stands beside it. */
export function unrecordedAmount(screen: Screen, read: Element[], recorded: RecordedAmounts): Problem | undefined {
  const beside = amountsBeside(screen, read)
  if (beside.length <= (recorded.amountsBeside ?? 0)) return undefined
  const message = 'The recorded amount is there, but beside another that was not there then.'
  return { reason: 'unclear-evidence', message, seen: listElementNames(beside) }
}

/**
 * Among several predicates, a value whose row has a name is recorded with that name. So one that has only an id stood
 * alone, and if its row has a name now, "Sold out" may be said of another product than the one that the check is about.
 */
export function unrecordedOwner(screen: Screen, read: Element[], { predicates }: CheckEntry): Problem | undefined {
  if (predicates.length === 1) return undefined
  const owners = predicates
    .flatMap((predicate) =>
      predicate.is === 'shows' && Object.keys(predicate.target).join() === 'id'
        ? findAll(screen, predicate.target)
        : [],
    )
    .flatMap((value) => (value.role === 'input' ? [] : namesBeside(screen, value)))
    .filter((name) => !read.includes(name))
  if (owners.length === 0) return undefined
  const message = 'The recorded value is there, but in a row that may be about something else.'
  return { reason: 'unclear-evidence', message, seen: listElementNames(owners) }
}

/** What a page shows now in place of what the predicates saw on it then. Another page says nothing about them. */
export function lapsesOf(predicates: Predicate[], then: Screen, now: Screen): string[] {
  const { anchors } = markScreen(then)
  if (!isOnScreen(now, { package: then.package, anchors: anchors.slice(0, 1) })) return []
  return predicates.flatMap((predicate) => {
    // The rows in view can refute a claim about each row, but not a count.
    const findingOn = (screen: Screen): Finding =>
      evaluate(predicate, { screen, toasts: [], pages: predicate.is === 'count' ? [] : [screen] })
    const { outcome, seen, cited } = findingOn(now)
    const hasVanished = outcome === 'missing' && (predicate.is === 'visible' || predicate.is === 'screenContains')
    const hasChanged = outcome === 'differs' && !cited.some((element) => isBuried(now, element))
    return (hasVanished || hasChanged) && findingOn(then).outcome === 'holds' ? [seen] : []
  })
}

/** Some apps show success at once, and take it back a moment later. */
export function takenBack(
  { standing, lastPassedOn }: Perception,
  dwellEnds: number,
  screen: Screen,
): Problem | undefined {
  for (const { sentence, observation, predicates } of standing) {
    if (observation.startedAt >= dwellEnds) continue
    // An error that a later check has passed beside is one that the spec expects.
    const errors = newErrorsOn(screen, errorsOn((lastPassedOn ?? observation).screen))
    const seen = [...errors.map(quote), ...lapsesOf(predicates, observation.screen, screen)]
    if (seen.length > 0)
      return {
        reason: 'claim-false',
        message: `Just after "${sentence}" had passed, the app showed: ${seen.join(', ')}.`,
      }
  }
  return undefined
}
