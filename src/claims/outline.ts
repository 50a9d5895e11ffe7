// What a screen's texts were like when a check was recorded, as short hashes from which no text can be read back.
import { hash } from 'node:crypto'
import { groupBy } from '../core/group-by.ts'
import { cached } from '../screen/cached.ts'
import { centreOf } from '../screen/geometry.ts'
import { pathOf } from '../screen/path.ts'
import type { Element, Screen } from '../screen/screen.ts'
import { foldText, ownTextOf } from '../screen/text.ts'
import { holdsSecret } from '../core/secrets.ts'

/** What a text was to the check: on its page, in the row of its evidence, the evidence, or evidence that was disabled. */
export type TextRole = 'p' | 'r' | 'e' | 'd'

/** The keys by which one text is known again. */
export interface Keys {
  /** Of its words, with the digits left out. */
  wording: string
  /** `NO_ID` when it has none. */
  id: string
  path: string
  position: string
}

export interface RecordedText extends Keys {
  part: TextRole
}

export interface ShownText extends Keys {
  element: Element
  text: string
  /** The validation message of a field. */
  isErrorMark: boolean
}

export const NO_ID = '...'
export const OUTLINE = /^(?:[pred][\w.-]{10})*$/

const DIGITS_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'
const PATH_STEPS = 3
const TOP_BAR_LINES = 7

/** What the app wrote. What was typed into a field is the test's own doing, and the system's bars are not the app. */
export const textsOn: (screen: Screen) => ShownText[] = cached((screen) =>
  screen.elements.flatMap((element) => {
    if (element.package === 'com.android.systemui' && screen.package !== element.package) return []
    const own = element.role === 'input' ? element.hint || element.description : ownTextOf(element)
    const texts = [element.role === 'webview' ? '' : own, element.error ?? '']
    return texts.flatMap((text, index) =>
      foldText(text) === '' ? [] : [{ ...keysOf(screen, element, text), element, text, isErrorMark: index === 1 }],
    )
  }),
)

export function writeOutline(texts: RecordedText[]): string {
  return texts.map(({ part, wording, id, path, position }) => part + wording + id + path + position).join('')
}

export function readOutline(outline: string): RecordedText[] {
  return (outline.match(/.{11}/g) ?? []).map((text) => ({
    part: text[0] as TextRole,
    wording: text.slice(1, 4),
    id: text.slice(4, 7),
    path: text.slice(7, 9),
    position: text.slice(9),
  }))
}

export interface Pairing {
  /** Those that no recorded text has the wording of. */
  changed: ShownText[]
  /** Of the changed ones, those that have not taken the place of a recorded text either. */
  added: ShownText[]
  /** Of the changed ones, those that are not known by their id either. */
  unknown: ShownText[]
  /** How many recorded texts are not found by their wording or their id. */
  lost: number
}

/** Pairs each text with a recorded one: by wording, then id, then path, then position. */
export function pair(shown: ShownText[], recorded: RecordedText[]): Pairing {
  const free = new Set(recorded)
  const unpaired = (texts: ShownText[], ...keys: (keyof Keys)[]): ShownText[] => {
    const keyOf = (text: Keys): string => keys.map((key) => text[key]).join()
    const byKey = groupBy(free, (text) => [keyOf(text)])
    return texts.filter((text) => {
      const match = keys[0] === 'id' && text.id === NO_ID ? undefined : byKey.get(keyOf(text))?.shift()
      return !(match && free.delete(match))
    })
  }
  const changed = unpaired(unpaired(unpaired(shown, 'wording', 'position'), 'wording', 'id', 'path'), 'wording')
  const unknown = unpaired(changed, 'id')
  const lost = free.size
  const added = unpaired(unpaired(unpaired(unknown, 'path', 'position'), 'path'), 'position')
  return { changed, added, unknown, lost }
}

/** How far down the screen a text stands, in 64ths. */
export function lineOf({ position }: Keys): number {
  return DIGITS_64.indexOf(position.charAt(1))
}

export function isOnTopLines(text: Keys): boolean {
  return lineOf(text) < TOP_BAR_LINES
}

function keysOf({ size }: Screen, element: Element, text: string): Keys {
  const { x, y } = centreOf(element.bounds)
  const cell = (share: number): string => DIGITS_64.charAt(Math.min(63, Math.floor(share * 64)))
  const path = pathOf(element).slice(-PATH_STEPS)
  return {
    // Even a short hash would help to confirm a guess at a secret.
    wording: digest(holdsSecret(text) ? '' : foldText(text).replace(/\p{Nd}+(?:[.,]\p{Nd}+)*/gu, '0'), 3),
    id: element.id ? digest(element.id, 3) : NO_ID,
    path: digest(path.map(({ name }) => name).join('/'), 2),
    position: cell(x / size.width) + cell(y / size.height),
  }
}

function digest(text: string, length: number): string {
  return hash('sha1', text, 'base64url').slice(0, length)
}
