import { z } from 'zod'
import { selector } from '../../claims/selector-schema.ts'
import { oneOf } from '../../screen/grammar/slots.ts'
import { type Direction, DIRECTIONS } from '../../screen/scrollers.ts'
import type { Scene } from '../context.ts'
import { defineAction } from '../kind.ts'
import { signOf, type Stroke, strokeFrom } from '../strokes.ts'
import { swipeTime } from './swipe-between.ts'

/** How far from the screen's edge the finger lifts, as a share of the screen. */
const MARGIN = 0.1

function strokeOf({ direction }: { direction: Direction }, { screen, aim }: Scene): Stroke {
  const from = aim?.point ?? { x: 0, y: 0 }
  const isVertical = direction === 'up' || direction === 'down'
  const [start, length] = isVertical ? [from.y, screen.size.height] : [from.x, screen.size.width]
  const room = signOf(direction) > 0 ? length - start : start
  return strokeFrom(screen, from, direction, room - length * MARGIN)
}

/** Unlike `Swipe left on T`, it starts at the target itself, whatever row or list that is in. */
export const swipeFrom = defineAction({
  name: 'swipeFrom',
  fields: { direction: z.enum(DIRECTIONS), target: selector, ms: z.number().nonnegative().optional() },
  sentences: ['Swipe <direction> from <target:place> [over <ms>]'],
  slots: { direction: oneOf(DIRECTIONS), ms: swipeTime },
  purpose: 'scroll',
  stroke: strokeOf,
  perform(action, context) {
    const { from, to } = strokeOf(action, context)
    return context.send((phone) => phone.drag(from, to, { hold: false, ms: action.ms }))
  },
})
