import { join } from 'node:path'
import type { SeenRequest } from '../../fixtures/scripted-model.ts'
import { type Figure, median, type PartResult, sum } from '../figure.ts'
import { measureMidscene } from '../midscene/measure.ts'
import { answerInTurn, answersToStep, answersToTask, withModel } from '../model-script.ts'
import { withProject } from '../project.ts'
import { ROUND_OF_TAPS, SAME_TASK } from '../specs/scenarios.ts'

const FILE = 'live.spec.ts'
const SAME = 'a task and a check'
const LONGER = 'a longer task'

/** Counts, at the wire, what a model is sent for steps that have no recording. */
export function live(): Promise<PartResult> {
  return withModel((model) =>
    withProject(
      { android: { model: undefined }, beforeTest: (phone) => phone.set({ transition: 0 }) },
      async (project) => {
        async function requestsOf(test: string, answers: Parameters<typeof answerInTurn>[1]): Promise<SeenRequest[]> {
          answerInTurn(model, answers)
          await project.runGreen([{ file: FILE, tests: [test] }])
          return model.requests.splice(0)
        }
        const answers = [...answersToTask(SAME_TASK.steps), ...answersToStep(SAME_TASK.check)]
        const first = await requestsOf(SAME, [...answers])
        const second = await requestsOf(SAME, [...answers])
        // All but the last tap, which would end the task where it began.
        const longer = await requestsOf(LONGER, answersToTask(ROUND_OF_TAPS.slice(0, -1)))

        await project.runGreen([{ file: FILE, tests: ['the screens of the first task'] }])
        const midscene = await measureMidscene(join(project.root, 'frames.json'))
        return { ...midscene, figures: [...figuresOf(first, second, longer), ...midscene.figures] }
      },
    ),
  )
}

function figuresOf(first: SeenRequest[], second: SeenRequest[], longer: SeenRequest[]): Figure[] {
  const checks = first.filter(({ purpose }) => purpose === 'check').length
  const challenges = first.filter(({ purpose }) => purpose === 'challenge').length
  if ([checks, first.length - checks - challenges, longer.length].includes(0))
    throw new Error('A live step asked no model.')
  const all = [...first, ...longer]
  const calls = (key: string, actions: number, value: number): Figure => {
    return { key, label: `Model calls for a task of ${actions} actions`, value, target: { atMost: actions + 2 } }
  }
  const kb = (key: string, label: string, bytes: number): Figure => ({ key, label, value: bytes / 1000, unit: 'KB' })
  const schemaBytes = ({ schema }: SeenRequest): number => Buffer.byteLength(JSON.stringify(schema))
  const prefixes = new Set(all.map(({ purpose, system, schema }) => JSON.stringify([purpose, system, schema])))
  const purposes = new Set(all.map(({ purpose }) => purpose))
  return [
    calls('taskCalls', SAME_TASK.steps.length, first.length - checks - challenges),
    calls('longerTaskCalls', ROUND_OF_TAPS.length - 1, longer.length),
    { key: 'checkCalls', label: 'Model calls for a check', value: checks, target: { atMost: 1 } },
    { key: 'recordingCalls', label: '  and for recording it', value: challenges, target: { atMost: 2 } },
    { key: 'secondRunCalls', label: 'Model calls on the second run', value: second.length, target: { atMost: 0 } },
    {
      ...kb('medianTextKb', 'Text a call with its system prompt, median', median(all.map(textBytes))),
      target: { atMost: 12 },
    },
    kb('largestTextKb', '  largest', Math.max(...all.map(textBytes))),
    kb('medianSchemaKb', "  the answer's schema beside it, median", median(all.map(schemaBytes))),
    kb('stablePrefixKb', '  the system prompt, marked for caching, median', median(all.map(cachedBytes))),
    kb('totalTextKb', '  in all, for the first task and its check', sum(first.map(textBytes))),
    {
      key: 'prefixChanges',
      label: 'Changes of system prompt or schema among calls of one kind',
      value: prefixes.size - purposes.size,
      target: { atMost: 0 },
    },
  ]
}

function textBytes({ system, text }: SeenRequest): number {
  return Buffer.byteLength(system + text)
}

function cachedBytes({ raw }: SeenRequest): number {
  const { system } = raw as { system: { text: string; cache_control?: object }[] }
  const marked = system.slice(0, system.findLastIndex((block) => block.cache_control) + 1)
  return sum(marked.map(({ text }) => Buffer.byteLength(text)))
}
