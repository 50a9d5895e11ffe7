import { errorsOn } from '../screen/errors.ts'
import { findAll } from '../screen/match.ts'
import type { Screen } from '../screen/screen.ts'
import type { Selector } from '../screen/selector.ts'
import { foldText, textsOf } from '../screen/text.ts'

/** A dialog has a title, a line or two and its buttons. A page that merely mentions rating has more. */
const MOST_TEXTS = 6

const PUTTING_OFF = ['Not now', 'Maybe later', 'Later', 'Remind me later']

// These come by the calendar, so a recording rarely meets them. Each button leaves everything as it was.
const PROMPTS = [
  {
    name: 'a request to rate the app',
    says: /\brate (?:us|(?:the|this|our) app)\b|^enjoying .+\?$/,
    buttons: PUTTING_OFF,
  },
  {
    name: 'the offer of an update',
    says: /^(?:an? )?(?:new version|(?:new |app )?update) (?:is )?available\b/,
    buttons: PUTTING_OFF,
  },
  { name: 'the news of an update', says: /^what's new\b/, buttons: ['Got it', 'OK', 'Close', 'Dismiss'] },
]

/** The prompts that most apps have, in English, and the button that puts each off. */
export function commonPrompt(screen: Screen): { name: string; button: Selector } | undefined {
  const texts = textsOf(screen).map(foldText)
  const prompt = texts.length <= MOST_TEXTS && PROMPTS.find(({ says }) => texts.some((text) => says.test(text)))
  if (!prompt || errorsOn(screen).length > 0) return undefined
  const label = prompt.buttons.find((words) => findAll(screen, { label: words }).length === 1)
  return label ? { name: prompt.name, button: { label } } : undefined
}
