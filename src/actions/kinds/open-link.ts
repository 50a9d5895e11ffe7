import { z } from 'zod'
import { quoted } from '../../screen/grammar/slots.ts'
import { defineAction } from '../kind.ts'

export const openLink = defineAction({
  name: 'openLink',
  fields: { url: z.string(), inBrowser: z.boolean().optional() },
  sentences: [
    ['Open (the|) (link|url) <url> in (the|a) browser', { inBrowser: true }],
    'Open (the|) (link|deep link|url) <url>',
  ],
  // `Open the link "Terms"` means a link on the screen.
  slots: { url: quoted(/[:{]|\w\.\w/, 'app://…') },
  offer: { fields: { url: z.string() }, guide: 'only a link from the goal' },
  worksAnywhere: true,
  perform: ({ url, inBrowser }, { send }) => send((phone) => phone.openLink(url, { inBrowser })),
})
