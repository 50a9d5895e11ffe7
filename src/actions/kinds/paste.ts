import { selector } from '../../claims/selector-schema.ts'
import { describeElement } from '../../screen/describe.ts'
import { defineAction } from '../kind.ts'

const KEYCODE_PASTE = 279

export const paste = defineAction({
  name: 'paste',
  fields: { target: selector.optional() },
  sentences: ['Paste [(into|in) <target>]'],
  offer: { guide: 'adds what is on the clipboard to a field' },
  purpose: 'type',
  checksItself: true,
  async perform(_, { editAtCursor, fail }) {
    const { before, after } = await editAtCursor((phone) => phone.press(KEYCODE_PASTE))
    if (before && after?.text === before.text)
      fail({ message: `Nothing was pasted into ${describeElement(before)}. The clipboard may be empty.` })
  },
})
