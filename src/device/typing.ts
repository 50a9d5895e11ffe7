import type { Element } from '../screen/screen.ts'
import type { FieldFinder } from './field-finder.ts'
import { hideKeyboard } from './keyboard.ts'
import { askDevice } from './on-device.ts'
import type { Wire } from './wire.ts'

const LETTER_N = { keycode: 42 }
const QUESTION_MARK = { keycode: 76, metastate: 1 }
const TYPING = { doing: 'type', changes: true, confidential: true }

/** Sets the text through accessibility, which takes any Unicode and needs no keyboard. */
export async function setText(
  wire: Wire,
  finder: FieldFinder,
  field: Element,
  text: string,
  { ifFocused = false } = {},
): Promise<void> {
  const elementId = await (ifFocused ? finder.findFocused(field) : finder.find(field))
  if (!text.endsWith(String.raw`\n`)) return replaceText(wire, elementId, text)
  // The device presses Enter after a text that ends in a backslash and an n, so the n goes as a key.
  if (!field.focused && !ifFocused) {
    // The click is a tap, which a keyboard over the field would take.
    await hideKeyboard(wire)
    await wire.post(`/element/${elementId}/click`, {}, TYPING)
  }
  await replaceText(wire, elementId, text.slice(0, -1))
  await wire.mobile('pressKey', LETTER_N, TYPING)
}

async function replaceText(wire: Wire, elementId: string, text: string): Promise<void> {
  const request = { path: `/element/${elementId}/value`, body: { text, replace: true } }
  await askDevice(wire, request, TYPING, () => wire.mobile('replaceElementValue', { elementId, text }, TYPING))
}

/**
 * Types through the keyboard of Appium's helper app, which never reads the field, so a password's dots do no harm.
 * The driver hands the text to `input text` in the device's shell and leaves some of it unescaped: `%s` would become
 * a space, and `{a,b}`, `[a]` and a bare `?` would be expanded. Pieces that hold none of these arrive as they are.
 */
export async function typeAtCursor(wire: Wire, text: string): Promise<void> {
  const pieces = text.split(/(?<=%)(?=s)|(?<=\{)(?=.*\})|(?<=\[)(?=.*\])/s).filter(Boolean)
  for (const piece of pieces) {
    if (/[^?]/.test(piece)) await wire.mobile('type', { text: piece }, TYPING)
    else for (const _ of piece) await wire.mobile('pressKey', QUESTION_MARK, TYPING)
  }
}
