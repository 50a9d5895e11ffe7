import { z } from 'zod'
import { selector } from '../../claims/selector-schema.ts'
import { oneOf } from '../../screen/grammar/slots.ts'
import { defineAction } from '../kind.ts'

/** The validator scrolls in search of the target: first in `direction`, or else downwards. */
export const scrollTo = defineAction({
  name: 'scrollTo',
  fields: { target: selector, direction: z.enum(['up', 'left', 'right']).optional() },
  sentences: ['Scroll [<direction>|down] to <target>'],
  slots: { direction: oneOf(['right', 'left', 'up']) },
  checksItself: true,
})
