import { intersect, isSameRect } from '../screen/geometry.ts'
import type { Element } from '../screen/screen.ts'
import { closest, subtreesOf } from '../screen/tree.ts'
import { couldNot } from './faults.ts'
import { hideKeyboard } from './keyboard.ts'
import { rectOf, type Wire, type WireRect } from './wire.ts'

const ELEMENT_KEY = 'element-6066-11e4-a52e-4f735466cecf'
const LETTER_N = { keycode: 42 }
const QUESTION_MARK = { keycode: 76, metastate: 1 }
const FINDING = { doing: 'find the field' }
const TYPING = { doing: 'type', changes: true, confidential: true }

/** Sets the text through accessibility, which takes any Unicode and needs no keyboard. */
export async function setText(wire: Wire, field: Element, text: string, { ifFocused = false } = {}): Promise<void> {
  const elementId = await findField(wire, field)
  if (ifFocused && (await wire.get<string>(`/element/${elementId}/attribute/focused`, FINDING)) !== 'true')
    throw couldNot(TYPING, 'refused', 'the field does not have the focus')
  if (!text.endsWith(String.raw`\n`)) {
    await wire.mobile('replaceElementValue', { elementId, text }, TYPING)
    return
  }
  // The device presses Enter after a text that ends in a backslash and an n, so the n goes as a key.
  if (!field.focused && !ifFocused) {
    // The click is a tap, which a keyboard over the field would take.
    await hideKeyboard(wire)
    await wire.post(`/element/${elementId}/click`, {}, TYPING)
  }
  await wire.mobile('replaceElementValue', { elementId, text: text.slice(0, -1) }, TYPING)
  await wire.mobile('pressKey', LETTER_N, TYPING)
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

/** Ids repeat and fields move, so the device's element must also be where the field was read. */
async function findField(wire: Wire, field: Element): Promise<string> {
  // Neither strategy has a syntax. An id with no package, such as a Compose test tag, is one that `id` cannot take.
  const byId = /^[a-zA-Z_][\w.]*:id\/\S+$/.test(field.resourceId)
  const query = byId ? { using: 'id', value: field.resourceId } : { using: 'class name', value: field.className }
  const found = await wire.post<Record<string, string>[]>('/elements', query, FINDING)

  const root = closest(field, ({ parent }) => !parent) ?? field
  const inPlace: string[] = []
  for (const { [ELEMENT_KEY]: id = '' } of found) {
    const bounds = rectOf(await wire.get<WireRect>(`/element/${id}/rect`, FINDING))
    if (isSameRect(bounds, field.bounds) || isSameRect(intersect(bounds, root.bounds), field.bounds)) inPlace.push(id)
  }

  // One page stacked on another can have the same field in the same place. Both lists are in tree order.
  const twins = subtreesOf([root]).filter(
    (other) =>
      isSameRect(other.bounds, field.bounds) &&
      (byId ? other.resourceId === field.resourceId : other.className === field.className),
  )
  const id = inPlace.length === twins.length ? inPlace[twins.indexOf(field)] : undefined
  if (!id) throw couldNot(TYPING, 'refused', 'the field has moved or left the screen')
  return id
}
