import { defineAction } from '../kind.ts'

export const clearData = defineAction({
  name: 'clearData',
  fields: {},
  sentences: ["Clear (the|) (app's|app) data"],
  worksAnywhere: true,
  isCompound: true,
  perform: (_, { restart }) => restart({ clear: true }),
})
