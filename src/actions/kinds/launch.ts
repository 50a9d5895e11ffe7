import { z } from 'zod'
import { quoted } from '../../screen/grammar/slots.ts'
import { defineAction } from '../kind.ts'

export const launch = defineAction({
  name: 'launch',
  fields: { package: z.string() },
  sentences: ['Launch [the app] <package>'],
  // `Launch "Settings"` names an app as a person does, which takes a model.
  slots: { package: quoted(/[.{]/, 'com.example.app') },
  offer: {},
  worksAnywhere: true,
  perform: (action, context) => context.launch(action.package),
})
