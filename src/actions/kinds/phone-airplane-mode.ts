import { z } from 'zod'
import { oneOf } from '../../screen/grammar/slots.ts'
import { defineAction } from '../kind.ts'
import { ON_THE_PHONE } from '../phone-controls.ts'

export const phoneAirplaneMode = defineAction({
  name: 'phoneAirplaneMode',
  fields: { on: z.boolean() },
  sentences: ["(Turn|Switch) (the phone's airplane mode <on>|<on> the phone's airplane mode)"],
  slots: { on: oneOf({ on: true, off: false }) },
  ...ON_THE_PHONE,
  perform: ({ on }, { send }) => send((phone) => phone.state.setAirplaneMode(on)),
})
