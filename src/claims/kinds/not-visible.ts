import { z } from 'zod'
import { findAll } from '../../screen/find.ts'
import { matchesToast } from '../../screen/flow-match.ts'
import { alternativesOf, type Selector } from '../../screen/selector.ts'
import { quote } from '../../screen/text.ts'
import { isTypedMatch } from '../../screen/typed-text.ts'
import type { Evidence } from '../evidence.ts'
import { defineKind, IS_NOT } from '../kind.ts'
import { type Observed, observed, onlyTyped, partialMatchOf } from '../reading/observed.ts'
import { inDialog, observeAbsent, observeUnwanted, observeUnwantedToast } from '../reading/presence.ts'
import { selector } from '../selector-schema.ts'

export const notVisible = defineKind({
  schema: z.strictObject({ is: z.literal('notVisible'), target: selector, inDialog }),
  guide: 'nothing on the screen has this label, or with nextTo, nothing in that row. It takes no elements',
  propose: ({ target }, name) => ({ target: name.absent(target) }),
  sentences: [`<target> ${IS_NOT} (visible|displayed|shown) [on the screen|on screen]`],
  observe: (predicate, evidence) => observeNotVisible(evidence, predicate),
  isAbsence: () => true,
})

function observeNotVisible(evidence: Evidence, absence: { target: Selector; inDialog?: boolean }): Observed {
  const { target } = absence
  const { screen } = evidence
  if (target.or) {
    const each = alternativesOf(target).map((one) => observeNotVisible(evidence, { ...absence, target: one }))
    const worst = each.find(({ outcome }) => outcome === 'differs') ?? each.find(({ outcome }) => outcome !== 'holds')
    return worst ?? (each[0] as Observed)
  }
  const matches = findAll(screen, target)
  const shown = matches.filter((element) => !isTypedMatch(element, target))
  if (shown.length > 0) return observeUnwanted(screen, shown)
  if (matches.length > 0) return onlyTyped(matches)
  if (target.inFlow) {
    const toast = evidence.toasts.find((one) => matchesToast(one, target))
    return toast === undefined ? observeAbsent(screen, absence) : observed('differs', `a toast said ${quote(toast)}`)
  }
  return observeUnwantedToast(evidence, target) ?? partialMatchOf(screen, target) ?? observeAbsent(screen, absence)
}
