import { z } from 'zod'
import { defineAction } from '../kind.ts'
import { ON_THE_PHONE } from '../phone-controls.ts'

export const phoneClipboard = defineAction({
  name: 'phoneClipboard',
  fields: { text: z.string() },
  sentences: ["Set the phone's clipboard to <text>"],
  ...ON_THE_PHONE,
  perform: ({ text }, { send }) => send((phone) => phone.state.setClipboard(text)),
})
