import { z } from 'zod'
import { point } from '../../claims/selector-schema.ts'
import { distance } from '../../screen/geometry.ts'
import { SLOTS } from '../../screen/grammar/slots.ts'
import type { Tokens } from '../../screen/grammar/tokens.ts'
import type { TargetPoint } from '../../screen/selector.ts'
import type { Scene } from '../context.ts'
import { defineAction } from '../kind.ts'
import { pixelAt } from '../points.ts'
import { slopOf, type Stroke } from '../strokes.ts'

/** The device answers only when the finger has lifted, and must do so within 20 s. */
const LONGEST_MS = 15_000

const percent = z.number().min(0).max(100)
const offered = z.object({ x: percent, y: percent })

function readTime(tokens: Tokens): number | undefined {
  const ms = SLOTS.duration.read(tokens)
  if (ms && ms > LONGEST_MS) tokens.mistake ??= `A swipe can take up to ${LONGEST_MS / 1000} seconds.`
  return ms
}

export const swipeTime = { ...SLOTS.duration, read: readTime }

function strokeOf({ from, to }: { from: TargetPoint; to: TargetPoint }, { screen }: Scene): Stroke {
  return { from: pixelAt(screen, from), to: pixelAt(screen, to) }
}

export const swipeBetween = defineAction({
  name: 'swipeBetween',
  fields: { from: point, to: point, ms: z.number().min(0).max(LONGEST_MS).optional() },
  sentences: ['Swipe from [the point] <from:point> to [the point] <to:point> [(over|in) <ms>]'],
  slots: { ms: swipeTime },
  offer: {
    fields: { from: offered, to: offered },
    guide:
      'a stroke between two points {x, y}, in percent of the screen. Only where swipe cannot say it, as from an edge',
  },
  mayOnlyRedraw: true,
  stroke: strokeOf,
  perform(action, context) {
    const { from, to } = strokeOf(action, context)
    if (distance(from, to) < slopOf(context.screen))
      context.refuse('The points are so close that the swipe would be a tap.')
    return context.send((phone) => phone.drag(from, to, { hold: false, ms: action.ms }))
  },
})
