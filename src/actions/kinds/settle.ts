import { z } from 'zod'
import { loadingSignOn } from '../../screen/absence.ts'
import type { Screen } from '../../screen/screen.ts'
import { defineAction } from '../kind.ts'

const lookOf = ({ elements }: Screen): string => JSON.stringify(elements.map(({ text, bounds }) => [text, bounds]))

/** It claims nothing, so a screen that never rests is no failure. */
export const settle = defineAction({
  name: 'settle',
  fields: { ms: z.number().nonnegative() },
  sentences: ['Wait up to <ms:duration> for the screen to settle'],
  worksAnywhere: true,
  checksItself: true,
  perform({ ms }, { until }) {
    let last: string | undefined
    return until((screen) => {
      const isStill = last === lookOf(screen)
      last = lookOf(screen)
      return isStill && !loadingSignOn(screen)
    }, ms)
  },
})
