import { z } from 'zod'
import { selector } from '../../claims/selector-schema.ts'
import { oneOf } from '../../screen/grammar/slots.ts'
import { DIRECTIONS } from '../../screen/scrollers.ts'
import { defineAction } from '../kind.ts'
import { strokeOf } from '../strokes.ts'

/** `direction` is where the finger goes. */
export const swipe = defineAction({
  name: 'swipe',
  fields: { direction: z.enum(DIRECTIONS), target: selector.optional() },
  sentences: ['Swipe <direction> [(on|in) <target:place>]'],
  slots: { direction: oneOf(DIRECTIONS) },
  offer: { guide: 'a quick stroke of the finger that way, for pagers, drawers and swiping a row' },
  purpose: 'scroll',
  stroke: strokeOf,
  perform(action, context) {
    const { from, to } = strokeOf(action, context)
    return context.send((phone) => phone.drag(from, to, { hold: false }))
  },
})
