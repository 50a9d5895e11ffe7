import { type ScriptedModel, type SeenRequest, startScriptedModel } from '../fixtures/scripted-model.ts'
import type { Step } from './specs/scenarios.ts'

type Answer = [purpose: string, answer: (request: SeenRequest) => object]

/** Runs `use` with the Anthropic SDK aimed at a loopback server. */
export async function withModel<T>(use: (model: ScriptedModel) => Promise<T>): Promise<T> {
  const model = await startScriptedModel(() => undefined)
  const variables = model.env.anthropic
  Object.assign(process.env, variables)
  try {
    return await use(model)
  } finally {
    for (const name of Object.keys(variables)) delete process.env[name]
    await model.stop()
  }
}

/** A model that is right the first time. Any call that it does not expect fails the test. */
export function answerInTurn(model: ScriptedModel, answers: Answer[]): void {
  model.answerWith((request) => {
    const [purpose, answer] = answers.shift() ?? []
    if (purpose !== request.purpose) throw new Error(`It expected "${purpose}" and was asked "${request.purpose}".`)
    return answer?.(request)
  })
}

/** A model for steps that are a sentence each. It is not asked about those that another test has learned. */
export function answerBySentence(model: ScriptedModel, steps: Step[]): void {
  model.answerWith((request) => {
    const answers = steps.filter(({ free }) => request.text.includes(free)).flatMap(answersToStep)
    return answers.find(([purpose]) => purpose === request.purpose)?.[1](request)
  })
}

/** The answers to one task that takes these steps. */
export function answersToTask(steps: Step[]): Answer[] {
  const plan = steps.map(({ free }) => `- [ ] ${free}`).join('\n')
  const turns = steps.map((step, index): Answer => {
    const action = step.types === undefined ? { do: 'tap' } : { do: 'type', text: step.types }
    return [
      'act',
      (request) => ({
        explanation: `The screen is as the plan expects, and nothing is in the way. What comes next: ${step.free}.`,
        action: { ...action, target: numberOf(request, step.listed) },
        isLast: index === steps.length - 1,
      }),
    ]
  })
  return [['plan', () => ({ plan })], ...turns, ...steps.slice(-1).map((last) => passed('review', last))]
}

export function answersToStep(step: Step): Answer[] {
  return step.expects === undefined ? answersToTask([step]) : [passed('check', step), challenged(step)]
}

function passed(purpose: string, { effect: { id, text } }: Step): Answer {
  return [
    purpose,
    (request) => ({
      about: 'presence',
      evidence: `The screen shows ${text}.`,
      citations: [{ element: numberOf(request, id ? `#${id}` : `"${text}"`), text }],
      verdict: 'passed',
      selfContained: true,
      predicates: [id ? { is: 'shows', id, value: text } : { is: 'visible', label: text }],
    }),
  ]
}

function challenged({ effect: { id, text } }: Step): Answer {
  const steps = (request: SeenRequest): object[] => [
    { do: 'setText', element: numberOf(request, `#${id}`), text: `-${text}` },
  ]
  return [
    'challenge',
    (request) => ({ breaking: [{ why: 'Another value', steps: steps(request) }], harmless: [], cues: [] }),
  ]
}

function numberOf({ text }: SeenRequest, words: string): number {
  const list = text.slice(text.lastIndexOf('<screen>'))
  const line = list.split('\n').find((each) => /^\s*\[\d+\]/.test(each) && `${each} `.includes(`${words} `))
  if (!line) throw new Error(`No element has ${words} in:\n${list}`)
  return Number(/\d+/.exec(line)?.[0])
}
