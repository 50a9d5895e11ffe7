import { selector } from '../../claims/selector-schema.ts'
import { defineAction } from '../kind.ts'

export const tap = defineAction({
  name: 'tap',
  fields: { target: selector },
  sentences: ['(Tap|Click|Press|Touch) [on] <target:place>'],
  offer: {},
  perform: (_, { send, point }) => send((phone) => phone.tap(point)),
})
