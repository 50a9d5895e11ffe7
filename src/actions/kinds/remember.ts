import { z } from 'zod'
import { selector } from '../../claims/selector-schema.ts'
import { placeholdersOf } from '../../core/params.ts'
import type { Slot } from '../../screen/grammar/slots.ts'
import { defineAction } from '../kind.ts'

const name: Slot<string> = {
  read(tokens) {
    const written = tokens.value() ?? ''
    return placeholdersOf(written).find((one) => written === `{${one}}`)
  },
  tell: (one) => `{${one}}`,
  example: '{name}',
}

export const remember = defineAction({
  name: 'remember',
  fields: { target: selector, name: z.string() },
  sentences: ['Remember <target> as <name>'],
  slots: { name },
  purpose: 'read',
  worksAnywhere: true,
  checksItself: true,
  perform: (action, context) => context.remember(action.target, action.name),
})
