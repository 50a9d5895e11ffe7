import { defineAction } from '../kind.ts'

export const hideKeyboard = defineAction({
  name: 'hideKeyboard',
  fields: {},
  sentences: ['(Hide|Close|Dismiss) (the|) keyboard'],
  offer: { guide: 'never press back for that; a keyboard over your target is hidden for you' },
  checksItself: true,
  perform: (_, context) => context.hideKeyboard(),
})
