import { doubtAbout } from '../../claims/doubt.ts'
import type { CheckEntry, TaskEntry } from '../../recording/entry.ts'
import { doubtAboutFormat1, FORMAT_1_CUES } from '../../recording/format-1.ts'
import type { Problem } from '../../trace/record.ts'
import type { Watched } from './watch.ts'

/** Why a recording that holds is still no pass. */
export function doubtAboutReplay(
  entry: CheckEntry | TaskEntry,
  { evidence, evaluation }: Watched,
): Problem | undefined {
  const predicates = entry.kind === 'check' ? entry.predicates : (entry.effect ?? [])
  const doubt =
    entry.outline === undefined
      ? doubtAboutFormat1(entry, evidence.screen, evaluation.cited)
      : doubtAbout(predicates, evidence, entry, entry.kind === 'check' ? 'page' : 'evidence')
  return (
    doubt && {
      reason: 'unclear-evidence',
      message: `What was recorded holds, but no model has seen this. ${doubt.message}`,
      seen: doubt.seen,
    }
  )
}

/** The words that would take the pass back if they came just after it. */
export function cuesOf({ outline, cues = [] }: CheckEntry | TaskEntry): string[] {
  return outline === undefined ? FORMAT_1_CUES : cues
}
