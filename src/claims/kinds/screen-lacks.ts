import { z } from 'zod'
import { foldText } from '../../screen/text.ts'
import { defineKind } from '../kind.ts'
import { observed } from '../reading/observed.ts'
import {
  holdersOf,
  inDialog,
  nearMissOf,
  observeAbsent,
  observeUnwanted,
  observeUnwantedToast,
} from '../reading/presence.ts'

export const screenLacks = defineKind({
  schema: z.strictObject({ is: z.literal('screenLacks'), text: z.string(), inDialog }),
  guide: 'no text on the screen has the words `value` in it',
  propose: ({ value }) => ({ text: value }),
  sentences: [
    "(the|) screen (does not contain|doesn't contain|should not contain|no longer contains) [the text|text] <text:name>",
  ],
  observe(absence, evidence) {
    const { text } = absence
    const { screen } = evidence
    if (foldText(text) === '') return observed('unclear', 'there is no text to look for')
    const shown = holdersOf(screen, text)
    if (shown.length > 0) return observeUnwanted(screen, shown)
    return (
      observeUnwantedToast(evidence, { containing: text }) ??
      nearMissOf(screen, text, ['in-word', 'negative']) ??
      observeAbsent(screen, absence)
    )
  },
  isAbsence: () => true,
})
