import { z } from 'zod'
import { defineAction } from '../kind.ts'

export const stopApp = defineAction({
  name: 'stopApp',
  fields: { clear: z.boolean() },
  sentences: [
    ['(Stop|Force stop) (the|) (app|application) and clear its data', { clear: true }],
    ['(Stop|Force stop) (the|) (app|application)', { clear: false }],
  ],
  worksAnywhere: true,
  isCompound: true,
  perform: ({ clear }, { appPackage, send }) =>
    send((phone) => (clear ? phone.clearData(appPackage) : phone.stop(appPackage))),
})
