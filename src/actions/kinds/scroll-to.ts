import { selector } from '../../claims/selector-schema.ts'
import { defineAction } from '../kind.ts'

/** The validator scrolls in search of the target. */
export const scrollTo = defineAction({
  name: 'scrollTo',
  fields: { target: selector },
  sentences: ['Scroll [up|down] to <target>'],
  checksItself: true,
})
