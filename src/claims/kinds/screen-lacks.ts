import { z } from 'zod'
import { quote } from '../../screen/text.ts'
import { defineKind } from '../kind.ts'
import { observeLacks } from '../../screen/predicates/presence.ts'

export const screenLacks = defineKind({
  schema: z.strictObject({ is: z.literal('screenLacks'), text: z.string() }),
  guide: 'no text on the screen has the words `value` in it',
  propose: ({ value }) => ({ is: 'screenLacks', text: value }),
  describe: ({ text }) => `the screen does not contain ${quote(text)}`,
  observe: ({ text }, evidence) => observeLacks(evidence, text),
  isAbsence: () => true,
})
