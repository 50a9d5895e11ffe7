import { z } from 'zod'
import { mentions } from '../../screen/occurrence.ts'
import type { Screen } from '../../screen/screen.ts'
import { foldText, quote } from '../../screen/text.ts'
import { defineKind } from '../kind.ts'
import { listTexts, notFound, observed } from '../reading/observed.ts'
import { describeToast, holdersOf, isOwnToast, nearMissOf, observePresent, ownTextsOf } from '../reading/presence.ts'

/** For literal checks. A model is not offered it, because a part of a label says nothing of the rest. */
export const screenContains = defineKind({
  schema: z.strictObject({ is: z.literal('screenContains'), text: z.string() }),
  sentences: ['(the|) screen (contains|should contain) [the text|text] <text:name>'],
  observe({ text }, evidence) {
    const { screen } = evidence
    const shown = holdersOf(screen, text)
    if (shown.length > 0) return observePresent(screen, shown, { containing: text })
    if (isOwnToast(evidence) && mentions(screen.toast ?? '', text)) return observed('holds', describeToast(screen))
    return (
      nearMissOf(screen, text, ['in-word']) ?? notFound(screen, `no text has ${quote(text)}${nearText(screen, text)}`)
    )
  },
})

/** Texts that differ from the wanted one only in their digits: most likely the same line with another value. */
function nearText(screen: Screen, text: string): string {
  const shapeOf = (value: string): string => foldText(value).replace(/\d+/g, '0')
  const shape = shapeOf(text)
  const near = screen.elements.flatMap(ownTextsOf).filter((own) => own !== '' && shapeOf(own).includes(shape))
  return near.length > 0 ? `; the nearest are ${listTexts([...new Set(near)])}` : ''
}
