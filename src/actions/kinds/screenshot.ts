import { z } from 'zod'
import { defineAction } from '../kind.ts'

/** The validator takes a picture before every action. */
export const screenshot = defineAction({
  name: 'screenshot',
  fields: { name: z.string() },
  sentences: ['Take (a|) screenshot [named|called] <name>', ['Take (a|) screenshot', { name: 'screenshot' }]],
  worksAnywhere: true,
  checksItself: true,
})
