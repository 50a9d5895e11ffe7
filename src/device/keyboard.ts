import { areaOf, type Rect } from '../screen/geometry.ts'
import { eventually } from './eventually.ts'
import { unlessRefused } from './faults.ts'
import { askDevice } from './on-device.ts'
import { press } from './touch.ts'
import { rectOf, type Wire, type WireRect } from './wire.ts'

/** `AccessibilityWindowInfo.TYPE_INPUT_METHOD` */
const KEYBOARD_WINDOW = 2
const SLIDE_TIME = 2000
const LOOKING = { doing: 'look for the keyboard' }

interface Window {
  type?: number
  rect: WireRect | Rect
}

export async function keyboardFrame(wire: Wire): Promise<Rect | undefined> {
  const query = { filters: { type: KEYBOARD_WINDOW }, skipScreenshots: true }
  const throughAppium = (): Promise<Window[]> => wire.mobile('listWindows', query, LOOKING)
  const request = { path: '/appium/list_windows', body: query }
  const windows = await askDevice(wire, request, LOOKING, throughAppium).catch(unlessRefused)
  // Some servers list windows but know neither the filter nor the type.
  if (!windows || windows.some((window) => window.type === undefined)) return estimateFrame(wire)
  // The server sends x, y, width and height; the driver documents the four edges.
  return windows
    .filter(({ type }) => type === KEYBOARD_WINDOW)
    .map(({ rect }) => ('x' in rect ? rectOf(rect) : rect))
    .find((frame) => areaOf(frame) > 0)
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
  await eventually(async () => !(await keyboardFrame(wire)), SLIDE_TIME)
}

function isWanted(wire: Wire): Promise<boolean> {
  return wire.mobile<boolean>('isKeyboardShown', {}, LOOKING)
}
