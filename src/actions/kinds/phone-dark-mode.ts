import { z } from 'zod'
import { oneOf } from '../../screen/grammar/slots.ts'
import { defineAction } from '../kind.ts'
import { ON_THE_PHONE } from '../phone-controls.ts'

// Models are not offered it: they could use it to reach a goal about the app's own dark mode, and hide a broken switch.
export const phoneDarkMode = defineAction({
  name: 'phoneDarkMode',
  fields: { on: z.boolean() },
  sentences: ["(Turn|Switch) (the phone's dark (mode|theme) <on>|<on> the phone's dark (mode|theme))"],
  slots: { on: oneOf({ on: true, off: false }) },
  ...ON_THE_PHONE,
  perform: ({ on }, { send }) => send((phone) => phone.state.setDarkMode(on)),
})
