import type { Evidence } from '../../claims/evidence.ts'
import { evaluate, type Predicate } from '../../claims/predicate.ts'
import type { ScreenMark } from '../../plan/script.ts'
import { findAll } from '../../screen/find.ts'
import { markScreen } from '../../screen/mark.ts'
import type { Screen } from '../../screen/screen.ts'

/**
 * The screen to record beside predicates. What they are about is no anchor of it, bar its title:
 * a missing error must read as a failure on the right screen, not as the wrong screen.
 */
export function settingOf(predicates: Predicate[], evidence: Evidence, before?: Screen): ScreenMark {
  const { screen } = evidence
  const mark = markScreen(screen, before)
  const subjects = new Set(predicates.flatMap((predicate) => evaluate(predicate, evidence).cited))
  const anchors = mark.anchors.filter(
    (anchor, index) => index === 0 || !findAll(screen, anchor).some((element) => subjects.has(element)),
  )
  return { ...mark, anchors }
}
