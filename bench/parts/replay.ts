import type { TestCase } from 'vitest/node'
import type { Input, PhoneSettings } from '../../fixtures/index.ts'
import { type Figure, median, type PartResult } from '../figure.ts'
import { answerBySentence, withModel } from '../model-script.ts'
import { androidMetaOf, LATENCY, measuredBy, type Project, withProject } from '../project.ts'
import { FORMS, type Form, SCENARIOS } from '../specs/scenarios.ts'
import { routeOf } from '../wrong-taps.ts'

type Name = keyof typeof SCENARIOS

const FILE = 'replay.spec.ts'
// `transition` is always given, since a phone that is reset has its animations on again.
const STATED: PhoneSettings = { latency: LATENCY, transition: 0 }
const SLIDING: PhoneSettings = { latency: LATENCY, transition: 150 }
const HEAVY: PhoneSettings = { latency: { ...LATENCY, source: 1500 }, transition: 0 }

interface Race {
  key: string
  label: string
  scenario: Name
  phone: PhoneSettings
  atMost?: number
  /** @default 1 */
  runs?: number
}

const RACES: Race[] = [
  { key: 'replayRatio', label: 'A tap', scenario: 'taps', phone: STATED, atMost: 0.85, runs: 2 },
  { key: 'wholeTestRatio', label: 'A whole test with checks', scenario: 'coupon', phone: STATED, atMost: 0.85 },
  { key: 'typingRatio', label: 'Typing into a field', scenario: 'typing', phone: STATED, atMost: 1.1 },
  { key: 'slidingRatio', label: 'A tap, where screens slide', scenario: 'taps', phone: SLIDING, atMost: 1.4 },
  { key: 'heavyRatio', label: 'A tap on a heavy screen', scenario: 'buying', phone: HEAVY },
]

/** Records each scenario, then times its second run against a hand-written script on the same phone and session. */
export function replay(): Promise<PartResult> {
  let settings: PhoneSettings = { transition: 0 }
  const inputs = new Map<string, readonly Input[]>()
  return withModel((model) =>
    withProject(
      {
        android: { model: undefined },
        beforeTest(phone, { name }) {
          phone.set(settings)
          answerBySentence(model, SCENARIOS[name.split(' ')[0] as Name].steps)
        },
        afterTest: (phone, { name }) => inputs.set(name, phone.inputs),
      },
      async (project) => {
        await project.runGreen([{ file: FILE }])
        const figures: Figure[] = []
        for (const { key, label, scenario, phone, atMost, runs = 1 } of RACES) {
          settings = phone
          const ms = await race(project, scenario, runs)
          const routes = FORMS.map((form) => JSON.stringify(routeOf(inputs.get(`${scenario} ${form}`) ?? [])))
          if (routes.includes('[]')) throw new Error(`No touch of "${scenario}" was logged.`)
          if (new Set(routes).size > 1) throw new Error(`The forms touched different things:\n${routes.join('\n')}`)
          const slower = Math.max(ms.literal, ms.free)
          const target = atMost === undefined ? undefined : { atMost }
          figures.push(
            { key, label: `${label}: the slower sentence against the script`, value: slower / ms.script, target },
            { key: `${key}.noScreenshot`, label: '  against the script with no screenshots', value: slower / ms.bare },
            ...FORMS.map((form) => ({
              key: `${key}.${form}`,
              label: `  ${form}, a step`,
              value: ms[form],
              unit: 'ms',
            })),
          )
        }
        return { figures }
      },
    ),
  )
}

/** The milliseconds that a step takes in each form. */
async function race(project: Project, scenario: Name, runs: number): Promise<Record<Form, number>> {
  const timed: { name: string; ms: number }[] = []
  for (let run = 0; run < runs; run++) {
    const tests = await project.runGreen([{ file: FILE, tests: FORMS.map((form) => `${scenario} ${form}`) }])
    tests.forEach(requireNoModel)
    timed.push(...tests.map((test) => ({ name: test.name, ms: measuredBy(test, 'stepMs') })))
  }
  const msOf = (form: Form): number => median(timed.filter(({ name }) => name.endsWith(form)).map(({ ms }) => ms))
  return { script: msOf('script'), bare: msOf('bare'), literal: msOf('literal'), free: msOf('free') }
}

function requireNoModel(test: TestCase): void {
  const { modelCalls, attempts } = androidMetaOf(test)
  const live = attempts.flatMap(({ steps }) => steps).filter((step) => step.modelCalls > 0)
  if (modelCalls > 0)
    throw new Error(`A second run called the model: ${live.map(({ sentence }) => sentence).join(', ')}`)
}
