import { z } from 'zod'
import { defineAction } from '../kind.ts'

export const video = defineAction({
  name: 'video',
  fields: { text: z.string().optional() },
  sentences: ['Start recording the screen as <text:name>', 'Stop recording the screen'],
  worksAnywhere: true,
  checksItself: true,
  perform: ({ text: name }, { film }) => film(name),
})
