import { z } from 'zod'
import { quote } from '../../screen/text.ts'
import { defineKind } from '../kind.ts'
import { observeToast } from '../../screen/predicates/presence.ts'

export const toast = defineKind({
  schema: z.strictObject({ is: z.literal('toast'), text: z.string() }),
  guide: 'a toast that the last task caused said exactly `value`',
  propose: ({ value }) => ({ is: 'toast', text: value }),
  describe: ({ text }) => `a toast says ${quote(text)}`,
  observe: ({ text }, evidence) => observeToast(evidence, text),
  reads: 'device',
})
