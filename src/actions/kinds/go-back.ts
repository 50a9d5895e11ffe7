import { defineAction } from '../kind.ts'

export const goBack = defineAction({
  name: 'goBack',
  fields: {},
  sentences: ['(Go|Navigate) back'],
  isCompound: true,
  async perform(_, { screen, hideKeyboard, send }) {
    // With the keyboard up, Back would close only that.
    if (screen.keyboard) await hideKeyboard()
    await send((phone) => phone.press('back'))
  },
})
