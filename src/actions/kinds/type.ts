import { z } from 'zod'
import { selector } from '../../claims/selector-schema.ts'
import { defineAction } from '../kind.ts'

const source = z.enum(['goal', 'screen', 'invented']).default('goal')
export type TextSource = z.infer<typeof source>

export const type = defineAction({
  name: 'type',
  fields: { text: z.string(), target: selector.optional() },
  sentences: [
    '(Type [in]|Input) [the text|text] <text> [(into|in to|in) <target:place>]',
    // With no field, `Enter "Settings"` may mean to go there.
    'Enter [the text|text] <text> (into|in to|in) <target:place>',
  ],
  offer: {
    fields: { target: selector.optional(), text: z.string(), source },
    guide:
      'replaces the text of that field; there is no need to tap it first. Empty text clears it. With no target, it types at the cursor. source is goal, screen (copied or worked out from what the phone showed) or invented',
  },
  purpose: 'type',
  checksItself: true,
  perform: ({ text }, context) => context.type(text),
})
