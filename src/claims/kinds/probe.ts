import { z } from 'zod'
import { mentions } from '../../screen/occurrence.ts'
import { quote } from '../../screen/text.ts'
import { type Probe, PROBES } from '../evidence.ts'
import { defineKind } from '../kind.ts'
import { listTexts, observed } from '../reading/observed.ts'

export const probe = defineKind({
  schema: z.strictObject({
    is: z.literal('probe'),
    probe: z.strictObject({ name: z.enum(PROBES), argument: z.string().optional() }),
    text: z.string(),
  }),
  guide: 'the output of the probe in `label`, written as in your look-up, has the text `value`',
  propose({ target, value }) {
    const [name, ...rest] = target.label.trim().split(/\s+/)
    return { probe: { name, argument: rest.join(' ') || undefined }, text: value }
  },
  describe: (predicate) => `${describeProbe(predicate.probe)} has ${quote(predicate.text)}`,
  observe({ probe: wanted, text }, { probes = [] }) {
    const answer = probes.findLast(
      (asked) => asked.probe.name === wanted.name && (asked.probe.argument ?? '') === (wanted.argument ?? ''),
    )
    if (!answer) return observed('unclear', `${describeProbe(wanted)} was not read`)
    const line = answer.output.split('\n').find((candidate) => mentions(candidate, text))
    const holds = line !== undefined || mentions(answer.output, text)
    return observed(
      holds ? 'holds' : 'differs',
      `${describeProbe(wanted)} reads ${listTexts([(line ?? answer.output).trim()])}`,
    )
  },
  reads: 'device',
})

function describeProbe({ name, argument }: Probe): string {
  return `the device's ${name}${argument ? ` ${argument}` : ''}`
}
