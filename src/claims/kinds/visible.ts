import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { defineKind } from '../kind.ts'
import { selector } from '../selector-schema.ts'
import { observeVisible } from '../../screen/predicates/presence.ts'

export const visible = defineKind({
  schema: z.strictObject({ is: z.literal('visible'), target: selector }),
  guide: 'the element is on the screen, and has this label. With nextTo, it must belong to that caption or row',
  propose: ({ target }, name) => ({ is: 'visible', target: name.byLabel(target) }),
  describe: ({ target }) => `${describeSelector(target)} is visible`,
  observe: ({ target }, evidence) => observeVisible(evidence, target),
})
