import { z } from 'zod'
import { UsageError } from '../../core/errors.ts'
import { SLOTS } from '../../screen/grammar/slots.ts'
import { defineAction } from '../kind.ts'
import { ON_THE_PHONE } from '../phone-controls.ts'

const [SMALLEST, LARGEST] = [50, 300]

export const phoneFontSize = defineAction({
  name: 'phoneFontSize',
  fields: { percent: z.number() },
  sentences: ["(Set|Change) the phone's (font|text) size to <percent>(%|percent)"],
  slots: { percent: { ...SLOTS.number, example: '130' } },
  ...ON_THE_PHONE,
  perform({ percent }, { send }) {
    if (percent < SMALLEST || percent > LARGEST) {
      throw new UsageError(`The font size must be from ${SMALLEST}% to ${LARGEST}%, and this is ${percent}%.`)
    }
    return send((phone) => phone.state.setFontScale(percent / 100))
  },
})
