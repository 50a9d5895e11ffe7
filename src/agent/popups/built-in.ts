import { FORMAT_1_CUES } from '../../recording/format-1.ts'
import type { Settings } from '../settings.ts'

type Rules = Settings['interruptions']

const PUTTING_OFF = ['Not now', 'Maybe later', 'Later', 'Remind me later']

function rules(phrases: string[], buttons: string[]): Rules {
  return phrases.flatMap((phrase) =>
    buttons.map((button) => ({ when: `the screen contains "${phrase}"`, do: `Tap "${button}"` })),
  )
}

/**
 * Prompts that come by the calendar, so that a recording rarely meets them. They are rules like those of the
 * `interruptions` option. Each button leaves everything as it was.
 */
export const BUILT_IN_RULES: Rules = [
  ...rules(['Rate us', 'Rate the app', 'Rate this app', 'Rate our app', 'Enjoying'], PUTTING_OFF),
  ...rules(
    ['Update available', 'Update is available', 'New version available', 'New version is available'],
    PUTTING_OFF,
  ),
  ...rules(["What's new"], ['Got it']),
  // "OK" may confirm something, so these need the whole title.
  ...['OK', 'Close', 'Dismiss'].map((button) => ({ when: `"What's new" is visible`, do: `Tap "${button}"` })),
]

/** The cues of these rules, in their language. As with a learned rule, a dialog that has one of them stays. */
export const BUILT_IN_CUES: string[] = FORMAT_1_CUES
