import { z } from 'zod'
import { selector } from '../../claims/selector-schema.ts'
import { defineAction } from '../kind.ts'

const MOST_TAPS = 100

/** For what counts quick taps, such as a version number. The target is found once. */
export const tapTimes = defineAction({
  name: 'tapTimes',
  fields: { target: selector, times: z.number() },
  sentences: ['Tap <target:place> <times:number> times in a row'],
  isCompound: true,
  async perform({ times }, { send, point, refuse }) {
    if (!Number.isInteger(times) || times < 1 || times > MOST_TAPS)
      refuse(`A target takes 1 to ${MOST_TAPS} taps in a row.`)
    for (let count = 0; count < times; count++) await send((phone) => phone.tap(point))
  },
})
