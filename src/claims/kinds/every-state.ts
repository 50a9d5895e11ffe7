import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { hasState } from '../../screen/states.ts'
import { defineKind } from '../kind.ts'
import { listScope, observeEach } from '../reading/rows.ts'
import { selector } from '../selector-schema.ts'

const states = z.enum(['on', 'off', 'enabled', 'disabled'])

export const everyState = defineKind({
  schema: z.strictObject({ is: z.literal('everyState'), target: selector, state: states, ...listScope }),
  guide: `each of the controls is \`value\`: ${states.options.join(', ')}`,
  propose: ({ target, value }, name) => ({ target: name.column(target), state: value }),
  describe: ({ target, state }) => `every ${describeSelector(target)} is ${state}`,
  observe: (predicate, evidence) =>
    observeEach(evidence, predicate, ({ view, element }) => hasState(view, element, predicate.state)),
  reads: 'rows',
  mustLast: () => true,
})
