import { z } from 'zod'
import { quoted } from '../../screen/grammar/slots.ts'
import { defineAction } from '../kind.ts'

export const openLink = defineAction({
  name: 'openLink',
  fields: { url: z.string() },
  sentences: ['Open (the|) (link|deep link|url) <url>'],
  // `Open the link "Terms"` means a link on the screen.
  slots: { url: quoted(/[:{]|\w\.\w/, 'app://…') },
  offer: { guide: 'only a link from the goal' },
  worksAnywhere: true,
  perform: ({ url }, { send }) => send((phone) => phone.openLink(url)),
})
