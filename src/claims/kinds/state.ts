import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { defineKind } from '../kind.ts'
import { selector } from '../selector-schema.ts'
import { STATES } from '../../screen/predicate.ts'
import { observeState } from '../../screen/predicates/subjects.ts'

export const state = defineKind({
  schema: z.strictObject({ is: z.literal('state'), target: selector, state: z.enum(STATES) }),
  guide: `\`value\` is one of: ${STATES.join(', ')}. Point at the control or its label; for a switch with no label, give its row's name as nextTo`,
  propose({ target, value }, name) {
    const wanted = z.enum(STATES).parse(value)
    return {
      is: 'state',
      target: name.control(target, (screen, one) => observeState(screen, one, wanted)),
      state: wanted,
    }
  },
  describe: (predicate) => `${describeSelector(predicate.target)} is ${predicate.state}`,
  observe: (predicate, { screen }) => observeState(screen, predicate.target, predicate.state),
  mustLast: (predicate) => predicate.state === 'on' || predicate.state === 'off',
})
