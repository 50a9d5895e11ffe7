import { z } from 'zod'
import { selector } from '../../claims/selector-schema.ts'
import { describeElement } from '../../screen/describe.ts'
import { oneOf } from '../../screen/grammar/slots.ts'
import { identify } from '../../screen/identify.ts'
import { locateOne } from '../../screen/match.ts'
import { checkableOf } from '../../screen/rows.ts'
import type { Screen } from '../../screen/screen.ts'
import { defineAction } from '../kind.ts'

export const turn = defineAction({
  name: 'turn',
  fields: { target: selector, on: z.boolean() },
  sentences: ['(Turn|Switch|Toggle) (<target> <on>|<on> <target>)'],
  slots: { on: oneOf({ on: true, off: false }) },
  offer: { guide: 'sets a switch or a checkbox' },
  purpose: 'toggle',
  checksItself: true,
  refusal: (_, { aim }) =>
    aim?.element && checkableOf(aim.element)
      ? undefined
      : { reason: 'target-ambiguous', message: 'The target is not a switch, and its row does not have exactly one.' },
  async perform({ on }, { screen, aim, point, send, until, timeouts, fail }) {
    const toggle = aim?.element && checkableOf(aim.element)
    if (!toggle || toggle.checked === on) return
    const identity = identify(screen, toggle, 'toggle')
    const isUnturned = (now: Screen): boolean => locateOne(now, identity, 'toggle')?.checked === !on
    await send((phone) => phone.tap(point))
    // A dialog that asks for confirmation takes the switch off the screen, and is the next step's business.
    if (await until((now, hasChanged) => hasChanged && !isUnturned(now), timeouts.check)) return
    const [expected, seen] = on ? ['on', 'off'] : ['off', 'on']
    fail({ message: `${describeElement(toggle)} was tapped, and stayed ${seen}.`, expected, seen })
  },
})
