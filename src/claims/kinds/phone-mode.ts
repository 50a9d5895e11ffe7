import { z } from 'zod'
import { oneOf } from '../../screen/grammar/slots.ts'
import { defineKind, IS } from '../kind.ts'
import { type Observed, observed } from '../reading/observed.ts'

const slots = { on: oneOf({ on: true, off: false }) }

export const airplaneMode = defineKind({
  schema: z.strictObject({ is: z.literal('airplaneMode'), on: z.boolean() }),
  sentences: [`the phone's airplane mode ${IS} <on>`],
  slots,
  reads: 'device',
  fact: 'airplaneMode',
  observe: ({ on }, { phone }) => observeMode('airplane mode', phone?.airplaneMode, on),
})

export const darkMode = defineKind({
  schema: z.strictObject({ is: z.literal('darkMode'), on: z.boolean() }),
  sentences: [`the phone's dark (mode|theme) ${IS} <on>`],
  slots,
  reads: 'device',
  fact: 'darkMode',
  observe({ on }, { phone }) {
    const mode = phone?.darkMode
    if (mode && mode !== 'yes' && mode !== 'no') return observed('unclear', "the phone's dark mode follows a schedule")
    return observeMode('dark mode', mode ? mode === 'yes' : undefined, on)
  },
})

function observeMode(name: string, isOn: boolean | undefined, wanted: boolean): Observed {
  if (isOn === undefined) return observed('unclear', `the phone's ${name} was not read`)
  return observed(isOn === wanted ? 'holds' : 'differs', `the phone's ${name} is ${isOn ? 'on' : 'off'}`)
}
