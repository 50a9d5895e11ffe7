import { z } from 'zod'
import { UsageError } from '../../core/errors.ts'
import { type Slot, SLOTS } from '../../screen/grammar/slots.ts'
import { quote } from '../../screen/text.ts'
import { defineAction } from '../kind.ts'
import { ON_THE_PHONE } from '../phone-controls.ts'

const PAIR = /^\s*([+-]?\d+(?:\.\d+)?)\s*,\s*([+-]?\d+(?:\.\d+)?)\s*$/

/** Two numbers, or a text that holds them, either of which may be a `{parameter}`. */
const place: Slot<string> = {
  read(tokens) {
    const degrees = (): string | number | undefined => tokens.value() ?? SLOTS.number.read(tokens)
    const first = degrees()
    const second = first === undefined ? undefined : tokens.attempt(() => tokens.take(',') && degrees())
    if (second !== undefined) return `${first}, ${second}`
    return typeof first === 'string' ? first : undefined
  },
  tell: (text) => (PAIR.test(text) ? text : quote(text)),
  example: '52.52, 13.40',
}

export const phoneLocation = defineAction({
  name: 'phoneLocation',
  fields: { value: z.string() },
  sentences: ["Set the phone's location to <value:place>"],
  slots: { place },
  ...ON_THE_PHONE,
  perform({ value }, { send }) {
    const [, latitude = NaN, longitude = NaN] = PAIR.exec(value)?.map(Number) ?? []
    if (!(Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180)) {
      const form = 'a latitude from -90 to 90 and a longitude from -180 to 180, as in 52.52, 13.40'
      throw new UsageError(`${quote(value)} is not a location. Give ${form}`)
    }
    return send((phone) => phone.state.setLocation({ latitude, longitude }))
  },
})
