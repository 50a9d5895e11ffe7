import { z } from 'zod'
import { findAll } from '../../screen/find.ts'
import { matchesToast } from '../../screen/flow-match.ts'
import type { Screen } from '../../screen/screen.ts'
import { isLabelAlone, type Selector } from '../../screen/selector.ts'
import { foldText } from '../../screen/text.ts'
import { isTypedMatch } from '../../screen/typed-text.ts'
import type { Evidence } from '../evidence.ts'
import { defineKind, IS } from '../kind.ts'
import { type Observed, observed, onlyTyped, subjectOf } from '../reading/observed.ts'
import { describeToast, isOwnToast, observePresent } from '../reading/presence.ts'
import { selector } from '../selector-schema.ts'

export const visible = defineKind({
  schema: z.strictObject({
    is: z.literal('visible'),
    target: selector,
    // How many elements had the label, where only a path tells the target from them.
    twins: z.int().optional(),
  }),
  guide: 'the element is on the screen, and has this label. With nextTo, it must belong to that caption or row',
  propose({ target: pointer }, name) {
    const target = name.byLabel(pointer)
    const { path, ...words } = target
    const isByPathAlone = path !== undefined && ['label', 'pattern'].includes(Object.keys(words).join())
    return { target, twins: isByPathAlone ? name.find(words).length : undefined }
  },
  sentences: [`<target> ${IS} (visible|displayed|shown) [on the screen|on screen]`],
  observe({ target, twins = Infinity }, evidence) {
    const observation = observeVisible(evidence, target)
    if (observation.outcome !== 'missing') return observation
    // The layout has changed. While none of the twins has gone, the one that was meant is among them.
    const all = observeVisible(evidence, { ...target, path: undefined })
    return all.outcome === 'holds' && all.cited.length >= twins ? all : observation
  },
})

function observeVisible(evidence: Evidence, target: Selector): Observed {
  const { screen } = evidence
  const matches = findAll(screen, target)
  const shown = matches.filter((element) => !isTypedMatch(element, target))
  if (shown.length > 0) return observePresent(screen, shown, target)
  if (isOwnToast(evidence) && toastHasLabel(screen, target)) return observed('holds', describeToast(screen))
  if (matches.length > 0) return onlyTyped(matches)
  const subject = subjectOf(screen, target, 'read')
  return 'outcome' in subject ? subject : observePresent(screen, [subject])
}

function toastHasLabel({ toast = '' }: Screen, target: Selector): boolean {
  if (target.inFlow) return matchesToast(toast, target)
  return isLabelAlone(target) && foldText(toast) === foldText(target.label)
}
