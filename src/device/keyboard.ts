import { setTimeout as sleep } from 'node:timers/promises'
import { areaOf, type Rect } from '../screen/geometry.ts'
import { DeviceError } from './device.ts'
import { press } from './touch.ts'
import { rectOf, type Wire, type WireRect } from './wire.ts'

/** `AccessibilityWindowInfo.TYPE_INPUT_METHOD` */
const KEYBOARD_WINDOW = 2
const SLIDE_TIME = 2000
const LOOKING = { doing: 'look for the keyboard' }

export async function keyboardFrame(wire: Wire): Promise<Rect | undefined> {
  try {
    const query = { filters: { type: KEYBOARD_WINDOW }, skipScreenshots: true }
    const windows = await wire.mobile<{ type?: number; rect: WireRect | Rect }[]>('listWindows', query, LOOKING)
    // Some servers list windows but know neither the filter nor the type.
    if (windows.some((window) => window.type === undefined)) return await estimateFrame(wire)
    // The server sends x, y, width and height; the driver documents the four edges.
    const frames = windows
      .filter(({ type }) => type === KEYBOARD_WINDOW)
      .map(({ rect }) => ('x' in rect ? rectOf(rect) : rect))
    return frames.find((frame) => areaOf(frame) > 0)
  } catch (error) {
    if (error instanceof DeviceError && error.kind === 'refused') return estimateFrame(wire)
    throw error
  }
}

/** An older server can only say whether the keyboard is up. The estimate errs on the side of covering too much. */
async function estimateFrame(wire: Wire): Promise<Rect | undefined> {
  if (!(await isWanted(wire))) return undefined
  const { width, height } = await wire.get<WireRect>('/window/rect', LOOKING)
  const share = width > height ? 0.7 : 0.5
  return { left: 0, top: Math.round(height * (1 - share)), right: width, bottom: height }
}

/**
 * Back closes the keyboard, but with none up it closes the dialog or the screen, so two sources must agree first:
 * the window lingers while it slides away, and the flag is also set with a hardware keyboard.
 * The driver's own command is not used, because it sends Escape and then Back.
 */
export async function hideKeyboard(wire: Wire): Promise<void> {
  if (!(await keyboardFrame(wire)) || !(await isWanted(wire))) return
  await press(wire, 'back')
  const deadline = Date.now() + SLIDE_TIME
  while (Date.now() < deadline && (await keyboardFrame(wire))) await sleep(50)
}

function isWanted(wire: Wire): Promise<boolean> {
  return wire.mobile<boolean>('isKeyboardShown', {}, LOOKING)
}
