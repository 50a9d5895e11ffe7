import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { findAll } from '../../screen/find.ts'
import type { Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { foldText } from '../../screen/text.ts'
import type { Evidence } from '../evidence.ts'
import { defineKind } from '../kind.ts'
import { isTypedMatch, type Observation, observed, subjectOf } from '../reading/observation.ts'
import { describeToast, isOwnToast, observePresent, onlyTyped } from '../reading/presence.ts'
import { selector } from '../selector-schema.ts'

export const visible = defineKind({
  schema: z.strictObject({ is: z.literal('visible'), target: selector }),
  guide: 'the element is on the screen, and has this label. With nextTo, it must belong to that caption or row',
  propose: ({ target }, name) => ({ is: 'visible', target: name.byLabel(target) }),
  describe: ({ target }) => `${describeSelector(target)} is visible`,
  observe: ({ target }, evidence) => observeVisible(evidence, target),
})

function observeVisible(evidence: Evidence, target: Selector): Observation {
  const { screen } = evidence
  const matches = findAll(screen, target)
  const shown = matches.filter((element) => !isTypedMatch(element, target))
  if (shown.length > 0) return observePresent(screen, shown)
  if (isOwnToast(evidence) && toastHasLabel(screen, target)) return observed('holds', describeToast(screen))
  if (matches.length > 0) return onlyTyped(matches)
  const subject = subjectOf(screen, target, 'read')
  return 'outcome' in subject ? subject : observePresent(screen, [subject])
}

function toastHasLabel({ toast = '' }: Screen, { label, ...rest }: Selector): boolean {
  const isLabelAlone = label !== undefined && Object.values(rest).every((field) => field === undefined)
  return isLabelAlone && foldText(toast) === foldText(label)
}
