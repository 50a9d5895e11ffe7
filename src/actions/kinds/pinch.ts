import { z } from 'zod'
import { selector } from '../../claims/selector-schema.ts'
import { centreOf, sizeOf } from '../../screen/geometry.ts'
import { oneOf } from '../../screen/grammar/slots.ts'
import { defineAction } from '../kind.ts'

const WAYS = ['in', 'out'] as const
/** How far each finger is from the middle, as shares of the width. The far one is clear of the Back gesture. */
const [NEAR, FAR] = [0.12, 0.36]

export const pinch = defineAction({
  name: 'pinch',
  fields: { way: z.enum(WAYS), target: selector.optional() },
  sentences: ['Pinch <way> [on <target:place>]'],
  slots: { way: oneOf(WAYS) },
  offer: { guide: '"out" moves two fingers apart, which zooms in, and "in" brings them together' },
  purpose: 'scroll',
  mayOnlyRedraw: true,
  perform({ way }, { screen, aim, send }) {
    const whole = { left: 0, top: 0, right: screen.size.width, bottom: screen.size.height }
    const centre = aim?.point ?? centreOf(whole)
    const { left, right } = aim?.element?.bounds ?? whole
    const width = Math.max(2 * Math.min(centre.x - left, right - centre.x), sizeOf(whole).width / 10)
    const [from, to] = way === 'out' ? [NEAR, FAR] : [FAR, NEAR]
    return send((phone) => phone.pinch(centre, width * from, width * to))
  },
})
