import { selector } from '../../claims/selector-schema.ts'
import { defineAction } from '../kind.ts'

export const doubleTap = defineAction({
  name: 'doubleTap',
  fields: { target: selector },
  sentences: ['Double (tap|click) [on] <target:place>'],
  offer: {},
  perform: (_, { send, point }) => send((phone) => phone.doubleTap(point)),
})
