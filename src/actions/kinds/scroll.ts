import { z } from 'zod'
import { selector } from '../../claims/selector-schema.ts'
import { oneOf } from '../../screen/grammar/slots.ts'
import { isWheel } from '../../screen/rows.ts'
import { DIRECTIONS } from '../../screen/scrollers.ts'
import { defineAction } from '../kind.ts'
import { scrollerFor, strokeOf, wouldSwipeRow } from '../strokes.ts'

/** `direction` is where the content is wanted from. */
export const scroll = defineAction({
  name: 'scroll',
  fields: { direction: z.enum(DIRECTIONS), target: selector.optional() },
  sentences: ['Scroll <direction> [(on|in) <target>]'],
  slots: { direction: oneOf(DIRECTIONS) },
  offer: { guide: 'brings in content from that direction ("down" shows what is below), by half a screen' },
  purpose: 'scroll',
  refusal: (action, scene) =>
    wouldSwipeRow(action, scene)
      ? {
          reason: 'action-refused',
          message: 'Nothing here scrolls sideways, and the stroke would swipe a row of the list.',
        }
      : undefined,
  stroke: strokeOf,
  perform(action, context) {
    const { direction } = action
    const scroller = scrollerFor(action, context)
    const isVertical = direction === 'up' || direction === 'down'
    if (scroller && isWheel(scroller) && isVertical) return context.turnWheel(scroller, direction)
    const { from, to } = strokeOf(action, context)
    return context.send((phone) => phone.drag(from, to, { hold: true }))
  },
})
