import { z } from 'zod'
import { selector } from '../../claims/selector-schema.ts'
import { defineAction } from '../kind.ts'

/** The validator takes a picture before every action, and marks the action's target in it. */
export const screenshot = defineAction({
  name: 'screenshot',
  fields: { name: z.string(), target: selector.optional() },
  sentences: [
    'Take (a|) screenshot [named|called] <name> [of <target>]',
    ['Take (a|) screenshot', { name: 'screenshot' }],
  ],
  purpose: 'read',
  worksAnywhere: true,
  checksItself: true,
})
