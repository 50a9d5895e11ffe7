import { z } from 'zod'
import { quote } from '../../screen/text.ts'
import { defineAction } from '../kind.ts'

export const stop = defineAction({
  name: 'stop',
  fields: { package: z.string() },
  describe: (action) => `Stop ${quote(action.package)}`,
  offer: {},
  worksAnywhere: true,
  perform: (action, { send }) => send((phone) => phone.stop(action.package)),
})
