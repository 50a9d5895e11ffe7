import { z } from 'zod'
import { quote } from '../../screen/text.ts'
import { defineKind } from '../kind.ts'
import { observeContains } from '../../screen/predicates/presence.ts'

/** For literal checks. A model is not offered it, because a part of a label says nothing of the rest. */
export const screenContains = defineKind({
  schema: z.strictObject({ is: z.literal('screenContains'), text: z.string() }),
  describe: ({ text }) => `the screen contains ${quote(text)}`,
  observe: ({ text }, evidence) => observeContains(evidence, text),
})
