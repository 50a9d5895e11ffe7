// A label may be found in another element than it was: the title has changed, and a tab has the old title's words.
import type { Element } from '../screen/screen.ts'
import { isOnTopLines, lineOf, NO_ID, type Pairing, type RecordedText, type ShownText } from './outline.ts'

/** The texts of the evidence that are not where the recorded evidence was. */
export function standIns(
  shown: ShownText[],
  recorded: RecordedText[],
  page: Pairing,
  subjects: Set<Element>,
): ShownText[] {
  const found = shown.filter(({ element }) => subjects.has(element))
  const evidence = recorded.filter(({ part }) => part === 'e' || part === 'd')
  const isIdShown = ({ id }: RecordedText): boolean => id !== NO_ID && shown.some((text) => text.id === id)

  // An id that has gone was renamed only if the text is now found under an id that was not there then.
  const hasOldId = (text: ShownText): boolean => text.id !== NO_ID && recorded.some(({ id }) => id === text.id)
  if (evidence.some((then) => then.id !== NO_ID && !isIdShown(then)) && found.every(hasOldId)) return found

  // Rows take each other's places, and a title and a row may have one path. A title stays in its bar.
  const isOnLineOf = (then: RecordedText) => (text: ShownText) => lineOf(text) === lineOf(then)
  const retitled = evidence.filter(
    (then) => isOnTopLines(then) && !isIdShown(then) && page.changed.some(isOnLineOf(then)),
  )
  const displaced = retitled.flatMap((then) => {
    const alike = found.filter(({ wording }) => wording === then.wording)
    return alike.some(isOnTopLines) ? [] : alike
  })
  if (displaced.length > 0) return displaced

  // An only child that gains or loses a sibling has another path, and has not moved.
  const isAt = (text: ShownText, then: RecordedText): boolean =>
    text.path === then.path || (then.id === NO_ID && text.position === then.position)
  const hasLostItsPlace = (then: RecordedText): boolean =>
    !found.some((text) => (isIdShown(then) ? text.id === then.id : isAt(text, then)))
  // After a rewrite of the layout nothing is where it was, which says nothing of any one text.
  const isLayoutKept = shown.filter(({ path }) => recorded.some((text) => text.path === path)).length * 2 > shown.length
  const lost = evidence.filter(hasLostItsPlace)
  if (!isLayoutKept || lost.length === 0) return []
  return found.filter((text) => {
    // Rows share ids and paths, so a text with a lost text's words is compared only with evidence of those words.
    const hasLostWords = lost.some(({ wording }) => wording === text.wording)
    const own = evidence.filter(({ wording }) => !hasLostWords || wording === text.wording)
    return !own.some((then) => (then.id === NO_ID ? isAt(text, then) : text.id === then.id))
  })
}
