import { selector } from '../../claims/selector-schema.ts'
import { defineAction } from '../kind.ts'

export const clear = defineAction({
  name: 'clear',
  fields: { target: selector },
  sentences: ['Clear <target>'],
  purpose: 'type',
  checksItself: true,
  perform: (_, { type }) => type(''),
})
