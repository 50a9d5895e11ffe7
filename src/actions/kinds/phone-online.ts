import { z } from 'zod'
import { defineAction } from '../kind.ts'
import { ON_THE_PHONE } from '../phone-controls.ts'

export const phoneOnline = defineAction({
  name: 'phoneOnline',
  fields: { on: z.boolean() },
  sentences: [
    ['(Take|Put) the phone offline', { on: false }],
    ['(Bring|Take|Put) the phone [back] online', { on: true }],
  ],
  offer: { guide: "the phone's own Wi-Fi and mobile data, if the goal says so" },
  ...ON_THE_PHONE,
  perform: ({ on }, { send }) => send((phone) => phone.state.setOnline(on)),
})
