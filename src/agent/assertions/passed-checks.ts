import { cueDoubtAbout, outlineOf } from '../../claims/doubt.ts'
import type { Evidence } from '../../claims/evidence.ts'
import { evaluate, isAbsence, KINDS, type Predicate, readsOf } from '../../claims/predicate.ts'
import { isBuried } from '../../screen/exposure.ts'
import { isSamePage } from '../../screen/mark.ts'
import { mentions } from '../../screen/occurrence.ts'
import type { Screen } from '../../screen/screen.ts'
import type { Problem } from '../../trace/record.ts'
import type { Observation, Perception } from '../perception/perception.ts'

interface Pass {
  sentence: string
  observation: Observation
  /** What must still hold at the end of the dwell. */
  lasting: Predicate[]
  /** Words that take the pass back if they appear by then. */
  cues: string[]
}

/** What has passed since the app was last touched. Some apps show success at once, and take it back a moment later. */
export class PassedChecks {
  private state = { since: 0, passes: [] as Pass[], labels: new Set<string>() }

  constructor(private readonly perception: Perception) {}

  /** The labels that checks have found and passed on. */
  get labels(): Set<string> {
    return this.current().labels
  }

  add(pass: Pass): void {
    this.current().passes.push(pass)
  }

  /** What on the test's last screen contradicts a pass that came before the end of the dwell. */
  async takenBackOn(screen: Screen): Promise<Problem | undefined> {
    const { passes } = this.current()
    for (const { sentence, observation, lasting, cues } of passes) {
      if (this.perception.dwell().hasPassed(observation.startedAt)) continue
      // An error that was on the screen when a later check passed is one that the spec expects.
      const expected = (passes.at(-1)?.observation ?? observation).screen
      const toasts = screen.toast === expected.toast ? [] : await this.toastWith(cues, screen)
      const doubt = cueDoubtAbout([], { screen, toasts }, { cues, outline: outlineOf([], inView(expected)) })
      const seen = [...(doubt ? [doubt.seen] : []), ...lapsesOf(lasting, observation.screen, screen)]
      if (seen.length === 0) continue
      const message = `Just after "${sentence}" had passed, the app showed: ${seen.join(', ')}.`
      return { reason: 'claim-false', message }
    }
    return undefined
  }

  /** Only a toast with a cue is worth asking the phone whose it is. */
  private async toastWith(cues: string[], screen: Screen): Promise<string[]> {
    const { toast = '' } = screen
    if (!cues.some((cue) => mentions(toast, cue))) return []
    await this.perception.noteToast(screen)
    return this.perception.toasts.list().includes(toast) ? [toast] : []
  }

  private current(): PassedChecks['state'] {
    const since = this.perception.disturbedAt
    if (this.state.since !== since) this.state = { since, passes: [], labels: new Set() }
    return this.state
  }
}

/** What a page shows now in place of what the predicates saw on it then. Another page says nothing about them. */
export function lapsesOf(predicates: Predicate[], then: Screen, now: Screen): string[] {
  if (!isSamePage(then, now) || then.isReadByOcr !== now.isReadByOcr) return []
  return predicates.flatMap((predicate) => {
    const { outcome, seen, cited } = evaluate(predicate, inView(now, predicate))
    const hasVanished = outcome === 'missing' && readsOf(predicate) === 'element' && !isAbsence(predicate)
    const hasChanged = outcome === 'differs' && !cited.some((element) => isBuried(now, element))
    return (hasVanished || hasChanged) && evaluate(predicate, inView(then, predicate)).outcome === 'holds' ? [seen] : []
  })
}

/** The rows in view can refute a claim about each row, but not a count or a place. */
function inView(screen: Screen, predicate?: Predicate): Evidence {
  return { screen, toasts: [], pages: predicate && KINDS[predicate.is].needsEveryRow ? [] : [screen] }
}
