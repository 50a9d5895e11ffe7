import { selector } from '../../claims/selector-schema.ts'
import { defineAction } from '../kind.ts'

export const longPress = defineAction({
  name: 'longPress',
  fields: { target: selector },
  sentences: ['(Long (press|tap|click)|(Press|Tap) and hold) [on] <target:place>'],
  offer: {},
  perform: (_, { send, point }) => send((phone) => phone.longPress(point)),
})
