import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { defineKind } from '../kind.ts'
import { selector } from '../selector-schema.ts'
import { observeNotVisible } from '../../screen/predicates/presence.ts'

export const notVisible = defineKind({
  schema: z.strictObject({ is: z.literal('notVisible'), target: selector }),
  guide: 'nothing on the screen has this label, or with nextTo, nothing in that row. It takes no elements',
  propose: ({ target }, name) => ({ is: 'notVisible', target: name.absent(target) }),
  describe: ({ target }) => `${describeSelector(target)} is not visible`,
  observe: ({ target }, evidence) => observeNotVisible(evidence, target),
  isAbsence: () => true,
})
