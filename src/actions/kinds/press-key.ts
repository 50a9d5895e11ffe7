import { z } from 'zod'
import type { Slot } from '../../screen/grammar/slots.ts'
import { quote } from '../../screen/text.ts'
import { defineAction } from '../kind.ts'

/** Android's `KeyEvent.KEYCODE_…`, and the usual names of two. */
const CODES: Record<string, number> = {
  backspace: 67,
  del: 67,
  'forward del': 112,
  tab: 61,
  space: 62,
  escape: 111,
  menu: 82,
  search: 84,
  power: 26,
  lock: 276,
  wakeup: 224,
  'volume up': 24,
  'volume down': 25,
  'dpad up': 19,
  'dpad down': 20,
  'dpad left': 21,
  'dpad right': 22,
  'dpad center': 23,
  'media play pause': 85,
  'media stop': 86,
  'media next': 87,
  'media previous': 88,
  'media rewind': 89,
  'media fast forward': 90,
  'button a': 96,
  'button b': 97,
  'system navigation up': 280,
  'system navigation down': 281,
  'tv input': 178,
  'tv input hdmi 1': 243,
  'tv input hdmi 2': 244,
  'tv input hdmi 3': 245,
}
const NAMES = Object.keys(CODES)

/** Any other quoted name is a key that the app draws. */
const key: Slot<string> = {
  read: (tokens) => {
    const name = tokens.value()?.toLowerCase()
    return NAMES.find((known) => known === name)
  },
  tell: quote,
  example: '"volume up"',
}

export const pressKey = defineAction({
  name: 'pressKey',
  fields: { key: z.enum(NAMES) },
  sentences: ['(Press|Hit) (the|) <key> key'],
  slots: { key },
  // Many of these keys change nothing on the screen.
  checksItself: true,
  perform: (action, { send }) => send((phone) => phone.press(CODES[action.key] ?? 0)),
})
