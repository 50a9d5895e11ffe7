import { existsSync, readFileSync } from 'node:fs'
import { dirname, resolve, sep } from 'node:path'
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import { z } from 'zod'
import type { Picture } from '../core/events.ts'
import { summaryOf } from '../host/standalone/job.ts'
import type { Trace, Traces } from '../host/standalone/traces.ts'
import { foldText } from '../screen/text.ts'
import { UsageError } from '../core/errors.ts'
import type { StepRecord } from '../trace/record.ts'
import { image, needed, reply } from './content.ts'

const EXCERPT_MARGIN = 80
const SUMMARY_STEPS = 100

const Input = z.object({
  action: z.enum(['view_summary', 'search', 'view_step_screenshots', 'view_step_details']),
  trace_id: z.string(),
  step_number: z.int().min(1).optional().describe('For the view_step actions: a number from the summary.'),
  query: z
    .string()
    .trim()
    .min(1)
    .max(200)
    .optional()
    .describe('For search: words from an action, its reasoning or its screen.'),
  step_range: z
    .array(z.int().min(1))
    .length(2)
    .optional()
    .describe('For search and view_summary: the first and last step.'),
  max_results: z.int().min(1).max(50).default(5),
})

/** An action or other event, or the verdict on a sentence. */
interface InspectedStep {
  step_number: number
  kind: string
  title: string
  detail?: string
  screen_text?: string
  picture?: Picture
}

export function registerInspect(server: McpServer, traces: Traces, traceOf: (id: string) => Trace): void {
  const description =
    'Reads what a task did, running or ended: its numbered steps, a search through them, or one step with its screenshots.'
  server.registerTool(
    'mobile_inspect_trace',
    { description, inputSchema: Input, annotations: { readOnlyHint: true } },
    (input) => inspect(input, traceOf(input.trace_id), traces),
  )
}

function inspect(input: z.infer<typeof Input>, trace: Trace, traces: Traces): CallToolResult {
  const { action, step_range: [first = 1, last = Number.POSITIVE_INFINITY] = [] } = input
  const underWay = trace.stop === undefined ? trace.steps.at(-1) : undefined
  const entries = trace.steps
    .flatMap((step) => entriesOf(step, step === underWay))
    .map((entry, index): InspectedStep => ({ step_number: index + 1, ...entry }))
  const inRange = entries.slice(first - 1, last)
  if (action === 'view_summary') {
    const steps = inRange.slice(0, SUMMARY_STEPS).map(({ step_number, kind, title }) => ({ step_number, kind, title }))
    const plan = trace.steps.find((step) => step.plan)?.plan
    return reply({
      ...summaryOf(trace, traces),
      plan,
      total_steps: entries.length,
      steps,
      attachments: trace.attachments,
    })
  }
  if (action === 'search') {
    const hits = search(inRange, needed(input.query, 'query', action))
    return reply({ total_hits: hits.length, hits: hits.slice(0, input.max_results) })
  }

  const number = needed(input.step_number, 'step_number', action)
  const entry = entries[number - 1]
  if (!entry) throw new UsageError(`There is no step ${number}: this trace has ${entries.length}.`)
  if (action === 'view_step_details') return reply(entry)
  const next = entry.kind === 'action' ? entries.slice(number).find(({ picture }) => picture) : undefined
  const pictures = { before: entry.picture ?? { missing: 'this step took none' }, after: next?.picture }
  const folder = dirname(traces.fileOf(input.trace_id))
  const paths = [pictures.before, pictures.after].flatMap((picture) =>
    picture && 'path' in picture ? [resolve(picture.path)] : [],
  )
  // A trace is a file that anything may have edited, so it gets to name only pictures of its own.
  const own = paths.filter((path) => path.startsWith(folder + sep) && existsSync(path))
  return reply({ step_number: number, ...pictures }, ...own.map((path) => image(readFileSync(path, 'base64'))))
}

function entriesOf(step: StepRecord, isUnderWay: boolean): Omit<InspectedStep, 'step_number'>[] {
  const events = step.events.map(({ kind, title, detail, screenText, picture }) => ({
    kind,
    title,
    detail,
    screen_text: screenText,
    picture,
  }))
  if (isUnderWay) return events
  const { message, expected, seen } = step.problem ?? {}
  const detail = [step.evidence, message, expected && `Expected: ${expected}`, seen && `Seen: ${seen}`]
    .filter(Boolean)
    .join('\n')
  const verdict = { kind: step.kind, title: `${step.sentence} (${step.outcome})`, detail, picture: step.picture }
  return [...events, verdict, ...step.checks.flatMap((check) => entriesOf(check, false))]
}

/** The steps that hold every word of the query. */
function search(entries: InspectedStep[], query: string): object[] {
  const words = foldText(query).split(' ')
  return entries.flatMap(({ step_number, kind, title, detail, screen_text }) => {
    const all = [title, detail, screen_text].filter(Boolean).join('\n')
    const folded = foldText(all)
    if (!words.every((word) => folded.includes(word))) return []
    const at = Math.max(0, all.toLowerCase().indexOf(words[0] ?? ''))
    return [
      {
        step_number,
        kind,
        title,
        excerpt: all.slice(Math.max(0, at - EXCERPT_MARGIN), at + query.length + EXCERPT_MARGIN),
      },
    ]
  })
}
