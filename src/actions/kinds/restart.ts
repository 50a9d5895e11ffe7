import { defineAction } from '../kind.ts'

export const restart = defineAction({
  name: 'restart',
  fields: {},
  sentences: ['(Restart|Relaunch) (the|) (app|application)'],
  worksAnywhere: true,
  isCompound: true,
  perform: (_, context) => context.restart({ clear: false }),
})
