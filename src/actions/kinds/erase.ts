import { z } from 'zod'
import { describeElement } from '../../screen/describe.ts'
import { bounded } from '../../screen/grammar/slots.ts'
import { defineAction } from '../kind.ts'

const KEYCODE_DEL = 67
const MOST = 1000

export const erase = defineAction({
  name: 'erase',
  fields: { count: z.number().min(1).max(MOST) },
  sentences: [['Erase 1 character', { count: 1 }], '(Erase|Delete) [the last] <count> (characters|character)'],
  slots: { count: bounded(1, MOST, `From 1 to ${MOST} characters can be erased`, 3) },
  offer: { guide: 'presses Backspace in the field that has the focus' },
  checksItself: true,
  async perform({ count }, { editAtCursor, fail, warn }) {
    const { before, after } = await editAtCursor(async (phone, field) => {
      // Each key is a round trip. One more than the text has reaches what stands before it, such as a chip.
      const presses = field ? Math.min(count, field.text.length + 1) : count
      for (let press = 0; press < presses; press++) await phone.press(KEYCODE_DEL)
    })
    if (!before?.text || after?.text !== before.text) return
    const message = `Backspace was pressed, and ${describeElement(before)} kept its text`
    // A count beyond the text says "all that can go", and a mask or a fixed prefix cannot.
    if (count > before.text.length) warn(message)
    else fail({ message: `${message}.` })
  },
})
