import { z } from 'zod'
import { defineAction } from '../kind.ts'

export const background = defineAction({
  name: 'background',
  fields: { ms: z.number().nonnegative() },
  sentences: ['(Send|Put) (the|) (app|application) (to|in|into) the background for <ms:duration>'],
  offer: {
    fields: { seconds: z.number().min(0).max(60) },
    convert: ({ seconds }) => ({ ms: Math.round(Number(seconds) * 1000) }),
    guide: 'leaves the app, and comes back to it',
  },
  worksAnywhere: true,
  checksItself: true,
  async perform({ ms }, { appPackage, send, until, launch, timeouts, fail }) {
    await send((phone) => phone.press('home'))
    const hasLeft = await until((screen) => screen.package !== appPackage, timeouts.target)
    if (!hasLeft) fail({ message: `Home was pressed, and ${appPackage} stayed in front.` })
    await until(() => false, ms)
    await launch(appPackage)
  },
})
