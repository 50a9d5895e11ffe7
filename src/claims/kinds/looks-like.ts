import { z } from 'zod'
import type { Slot } from '../../screen/grammar/slots.ts'
import { defineKind } from '../kind.ts'
import { observed } from '../reading/observed.ts'
import { selector } from '../selector-schema.ts'

const percent: Slot<number> = {
  read(tokens) {
    const share = tokens.number()
    if (share === undefined || !tokens.take('%')) return undefined
    if (share === 0 || share > 100)
      tokens.mistake ??= `A picture cannot match to ${share}%. Give more than 0% and at most 100%.`
    return share
  },
  tell: (share) => `${share}%`,
  example: '99%',
}

const LOOKS = '(looks|should look) like'

/** It needs files and a screenshot, so `agent/assertions/picture.ts` judges it. */
export const looksLike = defineKind({
  schema: z.strictObject({
    is: z.literal('looksLike'),
    target: selector.optional(),
    // The name of a baseline, or the path of a file.
    text: z.string(),
    isFile: z.boolean().optional(),
    // The share of the pixels that must match.
    percent: z.number().optional(),
  }),
  sentences: [
    [`(<target>|the screen|screen) ${LOOKS} the file <text:name> [to <percent>]`, { isFile: true }],
    `(<target>|the screen|screen) ${LOOKS} <text:name> [to <percent>]`,
  ],
  slots: { percent },
  observe: () => observed('unclear', 'a picture is compared only in a check of its own, not in a condition'),
  reads: 'device',
})
