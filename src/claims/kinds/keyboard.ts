import { z } from 'zod'
import { defineKind, IS, IS_NOT } from '../kind.ts'
import { observed } from '../reading/observed.ts'

export const keyboard = defineKind({
  schema: z.strictObject({ is: z.literal('keyboard'), shown: z.boolean() }),
  sentences: [
    [`(the|) keyboard ${IS} (shown|visible|displayed|open)`, { shown: true }],
    [`(the|) keyboard (${IS} (hidden|closed)|${IS_NOT} (shown|visible|displayed|open))`, { shown: false }],
  ],
  reads: 'device',
  fact: 'keyboard',
  observe({ shown }, { phone }) {
    if (phone?.keyboard === undefined)
      return observed(
        'unclear',
        'an earlier step put the keyboard away to look or tap under it, so the app did not have to',
      )
    return observed(
      phone.keyboard === shown ? 'holds' : 'differs',
      `the keyboard is ${phone.keyboard ? 'shown' : 'hidden'}`,
    )
  },
  // It comes up a moment after the tap that calls it.
  mustLast: ({ shown }) => !shown,
})
