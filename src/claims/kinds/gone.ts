import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { defineKind } from '../kind.ts'
import { selector } from '../selector-schema.ts'
import { observeGone } from '../../screen/predicates/lists.ts'

export const gone = defineKind({
  schema: z.strictObject({ is: z.literal('gone'), target: selector }),
  guide: 'as notVisible, but in the whole list, which code scrolls through',
  propose: ({ target, inView }, name) => ({ is: inView ? 'notVisible' : 'gone', target: name.absent(target) }),
  describe: ({ target }) => `${describeSelector(target)} is nowhere in the list`,
  observe: ({ target }, evidence) => observeGone(evidence, target),
  reads: 'rows',
  isAbsence: () => true,
})
