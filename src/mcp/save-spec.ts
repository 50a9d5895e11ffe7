import { relative } from 'node:path'
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { z } from 'zod'
import { UsageError } from '../core/errors.ts'
import { fillText, toTemplate } from '../core/params.ts'
import { secretValues } from '../core/secrets.ts'
import type { Draft, DraftStep } from '../host/standalone/draft.ts'
import type { Job } from '../host/standalone/job.ts'
import { runnerOf } from '../host/standalone/run-spec.ts'
import { saveSpec, specInProject } from '../host/standalone/save-spec.ts'
import type { Lender } from '../host/standalone/lender.ts'
import { withChecks } from '../trace/explain.ts'
import { reply } from './content.ts'

const description =
  'Saves completed tasks as one test in a new spec file, with their recordings, so that it replays with no model. ' +
  'The test starts from a fresh launch of the app, so run it with mobile_run_spec afterwards. It never overwrites a file.'

const inputSchema = z.object({
  file: z
    .string()
    .min(1)
    .describe(
      'A new path in the project that ends in .spec.md, .spec.ts or .spec.js. Under Jest, .spec.js needs no transform.',
    ),
  name: z.string().trim().min(1).max(200).describe("The test's name."),
  trace_ids: z
    .array(z.string())
    .min(1)
    .optional()
    .describe('The tasks, in order. Default: all that have completed since the last save.'),
})

/** @param completed this server's tasks that passed, oldest first */
export function registerSaveSpec(
  server: McpServer,
  lender: Lender,
  { completed, configFile }: { completed: readonly Job[]; configFile?: string },
): void {
  const { root } = lender.environment
  const saved = new WeakSet<Job>()

  server.registerTool('mobile_save_spec', { description, inputSchema }, async ({ file: path, name, trace_ids }) => {
    const jobs = trace_ids?.map((id) => jobOf(id, completed)) ?? completed.filter((job) => !saved.has(job))
    if (jobs.length === 0) throw new UsageError('No task has completed since the last save. Run the steps first.')
    const file = specInProject(root, path)
    const draft = draftOf(name, jobs)
    const problems = await saveSpec(draft, { root, file, options: lender.resolve(), runner: runnerOf(configFile) })
    for (const job of completed) saved.add(job)

    const records = withChecks(jobs.flatMap(({ trace }) => trace.steps))
    const hasCheck = records.some(({ kind }) => kind === 'assert' || kind === 'verify')
    return reply({
      saved: relative(root, file),
      steps: draft.steps.map(({ sentence }) => sentence),
      secrets: Object.values(draft.secrets).map((variable) => `Set ${variable} to run it.`),
      warnings: [
        ...problems,
        ...records.flatMap(({ sentence, needsModel }) =>
          needsModel ? `${sentence} needs a model: ${needsModel}` : [],
        ),
        ...(hasCheck ? [] : ['The test checks nothing. Add an assert to it.']),
      ],
    })
  })
}

function jobOf(id: string, completed: readonly Job[]): Job {
  const job = completed.find(({ trace }) => trace.id === id)
  if (!job) throw new UsageError(`${id} is not among this server's completed tasks. Only what passed can be saved.`)
  return job
}

/** A client spells its passwords out, and the spec reads them from the environment. */
function draftOf(name: string, jobs: Job[]): Draft {
  const steps = jobs.flatMap((job) => job.steps)
  const textOf = ({ sentence }: DraftStep): string => fillText(sentence, {})
  const isSpelled = (value: string): boolean =>
    steps.some((step) => toTemplate(textOf(step), { value }) !== step.sentence)
  const passwords = Object.fromEntries(
    secretValues()
      .filter(isSpelled)
      .map((value, index) => [`password${index === 0 ? '' : index + 1}`, value]),
  )
  return {
    name,
    steps: steps.map((step) => {
      const sentence = toTemplate(textOf(step), passwords)
      // A recording belongs to its sentence.
      return sentence === step.sentence ? step : { kind: step.kind, sentence }
    }),
    params: {},
    secrets: Object.fromEntries(Object.keys(passwords).map((key) => [key, `APP_${key.toUpperCase()}`])),
  }
}
