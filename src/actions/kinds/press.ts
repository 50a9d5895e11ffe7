import { z } from 'zod'
import { oneOf } from '../../screen/grammar/slots.ts'
import { KEYS } from '../controls.ts'
import { defineAction } from '../kind.ts'

export const press = defineAction({
  name: 'press',
  fields: { key: z.enum(KEYS) },
  sentences: ['(Press|Hit) [the] <key> [key|button]'],
  slots: { key: oneOf(KEYS) },
  offer: {},
  perform: ({ key }, { send }) => send((phone) => phone.press(key)),
})
