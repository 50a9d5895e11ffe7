import { textsOn } from '../../claims/outline.ts'
import { mentions } from '../../screen/occurrence.ts'
import type { Screen } from '../../screen/screen.ts'
import { windowOf } from '../../screen/tree.ts'
import { findAll } from '../../screen/find.ts'
import { isBuried } from '../../screen/exposure.ts'
import type { Selector } from '../../screen/selector.ts'

const ERROR_ID = /(?:^|_)(?:error|failure)(?:_|$)|[a-z]Error/

/** A longer text is content, such as release notes, that happens to use the words. */
const LONGEST_MESSAGE = 160

/** Whether the pop-up that holds `part` shows one of a rule's cues, or a text that the app itself marks as an error. */
export function showsCue(screen: Screen, part: Selector, cues: string[]): boolean {
  const windows = findAll(screen, part).map(windowOf)
  return textsOn(screen).some(({ element, text, isErrorMark }) => {
    if (!windows.includes(windowOf(element)) || isBuried(screen, element)) return false
    if (isErrorMark) return true
    const isMessage = element.role !== 'input' && text.length <= LONGEST_MESSAGE
    return isMessage && (ERROR_ID.test(element.id) || cues.some((cue) => mentions(text, cue)))
  })
}
