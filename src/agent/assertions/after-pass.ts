// Predicates see one moment. These look at the moments just after it.
import { cueDoubtAbout, outlineOf } from '../../claims/doubt.ts'
import type { Evidence } from '../../claims/evidence.ts'
import { evaluate, isAbsence, type Predicate, readsOf } from '../../claims/predicate.ts'
import { isBuried } from '../../screen/exposure.ts'
import { isOnScreen, markScreen } from '../../screen/mark.ts'
import type { Screen } from '../../screen/screen.ts'
import type { Problem } from '../../trace/record.ts'
import type { Perception } from '../perception/perception.ts'

/** What a page shows now in place of what the predicates saw on it then. Another page says nothing about them. */
export function lapsesOf(predicates: Predicate[], then: Screen, now: Screen): string[] {
  if (!isSamePage(then, now)) return []
  return predicates.flatMap((predicate) => {
    const { outcome, seen, cited } = evaluate(predicate, inView(now, predicate))
    const hasVanished = outcome === 'missing' && readsOf(predicate) === 'element' && !isAbsence(predicate)
    const hasChanged = outcome === 'differs' && !cited.some((element) => isBuried(now, element))
    return (hasVanished || hasChanged) && evaluate(predicate, inView(then, predicate)).outcome === 'holds' ? [seen] : []
  })
}

/** Some apps show success at once, and take it back a moment later. */
export function takenBack(
  { standing, lastPassedOn }: Perception,
  dwellEnds: number,
  screen: Screen,
): Problem | undefined {
  for (const { sentence, observation, predicates, cues } of standing) {
    if (observation.startedAt >= dwellEnds) continue
    // An error that a later check has passed beside is one that the spec expects.
    const outline = outlineOf([], inView((lastPassedOn ?? observation).screen))
    const doubt = cueDoubtAbout([], inView(screen), { cues, outline })
    const seen = [...(doubt ? [doubt.seen] : []), ...lapsesOf(predicates, observation.screen, screen)]
    if (seen.length > 0) {
      return {
        reason: 'claim-false',
        message: `Just after "${sentence}" had passed, the app showed: ${seen.join(', ')}.`,
      }
    }
  }
  return undefined
}

/** An app that moves on by itself, as from "Thank you" to its home page, changes its title. */
function isSamePage(then: Screen, now: Screen): boolean {
  return isOnScreen(now, { package: then.package, anchors: markScreen(then).anchors.slice(0, 1) })
}

/** The rows in view can refute a claim about each row, but not a count or a place. */
function inView(screen: Screen, predicate?: Predicate): Evidence {
  return { screen, toasts: [], pages: predicate?.is === 'count' || predicate?.is === 'position' ? [] : [screen] }
}
