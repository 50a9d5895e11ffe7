import { selector } from '../../claims/selector-schema.ts'
import { defineAction } from '../kind.ts'

/** A game looks at the finger once a frame, and misses one that is lifted at once. This is as long as a person's tap. */
const DRAWN_HOLD_MS = 100

export const tap = defineAction({
  name: 'tap',
  fields: { target: selector },
  sentences: ['(Tap|Click|Press|Touch) [on] <target:place>'],
  offer: {},
  perform: (_, { send, point, aim, screen }) => {
    const isDrawn = screen.isReadByOcr === true || !aim?.element
    return send((phone) => phone.tap(point, isDrawn ? DRAWN_HOLD_MS : undefined))
  },
})
