import { z } from 'zod'
import { defineAction } from '../kind.ts'

export const wait = defineAction({
  name: 'wait',
  fields: { ms: z.number().nonnegative() },
  describe: ({ ms }) => `Wait ${ms / 1000} s`,
  offer: {
    fields: { seconds: z.number().min(0).max(60) },
    convert: ({ seconds }) => ({ ms: Math.round(Number(seconds) * 1000) }),
    guide: 'ends as soon as the screen changes',
  },
  worksAnywhere: true,
  checksItself: true,
  perform: ({ ms }, { until }) => until((_, hasChanged) => hasChanged, ms),
})
