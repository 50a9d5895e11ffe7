import { z } from 'zod'
import { oneOf } from '../../screen/grammar/slots.ts'
import { defineAction } from '../kind.ts'
import { ON_THE_PHONE, ORIENTATIONS } from '../phone-controls.ts'

export const rotate = defineAction({
  name: 'rotate',
  fields: { orientation: z.enum(ORIENTATIONS) },
  sentences: ['(Rotate|Turn) the phone (to|) <orientation>'],
  // Backwards, so that `landscape right` is tried before `landscape`.
  slots: { orientation: { ...oneOf(ORIENTATIONS.toReversed()), example: 'landscape' } },
  offer: { guide: 'turns the phone itself, if the goal says so' },
  ...ON_THE_PHONE,
  async perform({ orientation }, { send, until, timeouts }) {
    await send((phone) => phone.state.rotate(orientation))
    // The display turns before the app has laid itself out again.
    const isWide = orientation.startsWith('landscape')
    await until(({ size }) => size.width > size.height === isWide, timeouts.target)
  },
})
