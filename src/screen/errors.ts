import { isBuried } from './hit.ts'
import type { Screen } from './screen.ts'
import { foldText } from './text.ts'

const ERROR_ID = /(?:^|_)(?:error|failure)(?:_|$)|[a-z]Error/
const ERROR_WORDS =
  /\b(?:error|failed|declined|went wrong|unable to|(?:could ?n[o']t|cannot|can't) (?:be )?\w+|try again|not (?:sent|saved|delivered))\b/
/** An error is a message. A longer text is content that happens to use the words. */
const LONGEST_ERROR = 160

export function saysError(text: string): boolean {
  return ERROR_WORDS.test(foldText(text))
}

/** The texts on a screen that look like error messages. */
export function errorsOn(screen: Screen): string[] {
  const errors = screen.elements.flatMap((element) => {
    const text = element.role === 'input' ? '' : element.text || element.description
    const looksLikeOne = text !== '' && text.length <= LONGEST_ERROR && (ERROR_ID.test(element.id) || saysError(text))
    const message = element.error || (looksLikeOne && text)
    return message && !isBuried(screen, element) ? [message] : []
  })
  return [...new Set(errors)]
}

/** Those that are not among the `known` ones. A code or a time in a message may differ. */
export function newErrorsOn(screen: Screen, known: string[]): string[] {
  const gistOf = (message: string): string => foldText(message).replace(/\d+/g, '0')
  const gists = new Set(known.map(gistOf))
  return errorsOn(screen).filter((message) => !gists.has(gistOf(message)))
}
