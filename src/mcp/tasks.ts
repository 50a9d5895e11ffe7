import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import { z } from 'zod'
import { EXPLORER_TIERS, PROFILES, VERIFICATION_LEVELS } from '../agent/settings.ts'
import { eventually } from '../device/eventually.ts'
import { simplify } from '../model/schema.ts'
import { toTemplate } from '../core/params.ts'
import { Job, summaryOf } from '../host/standalone/job.ts'
import type { Trace, Traces } from '../host/standalone/traces.ts'
import type { Changes, Lender } from '../host/standalone/lender.ts'
import { UsageError } from '../core/errors.ts'
import { AssistantModel } from './assistant.ts'
import { image, needed, reply, text } from './content.ts'

// An assistant may stop to ask its user, so it gets far longer than a model service.
const ASSISTANT_TIMES = { timeouts: { model: 15 * 60_000 }, budget: { time: 2 * 60 * 60_000 } }
const COMPLETED_KEPT = 200
const WAIT_AFTER_ANSWER = 20

const sentence = z.string().trim().min(1).max(2000)

/** A client has no parameters to give, so its braces are text. */
const asText = (words: string): string => toTemplate(words, {})

const RunTask = z.object({
  task_desc: sentence.describe('What to do, in plain words. End with "and check that …" to have the result judged.'),
  model: z
    .preprocess((name) => (typeof name === 'string' ? name.toLowerCase() : name), z.enum(PROFILES))
    .optional()
    .describe('The profile: pro plans first; flash just acts, for short tasks.'),
  locked_app_package: z.string().optional().describe('Brings this app to the front, and refuses actions in any other.'),
  app_path: z.string().optional().describe('An APK to install first; best as an absolute path.'),
  expected_output_desc: sentence
    .optional()
    .describe('What to read off the screen at the end. It comes back as output.'),
  device_serial: z.string().optional().describe('Needed only when several devices are online.'),
  verification_level: z.enum(VERIFICATION_LEVELS).optional().describe("How much of the agent's work is reviewed."),
  explorer_mode: z.enum(EXPLORER_TIERS).optional().describe('How hard to look for a control that has no label.'),
})

const ManageTask = z.object({
  action: z.enum(['status', 'stop', 'inject_instruction', 'answer']),
  trace_id: z.string(),
  instruction: sentence.optional().describe('For inject_instruction: guidance for the rest of the task.'),
  release_loop: z
    .boolean()
    .optional()
    .describe('For inject_instruction: lets a task that repeats until told come to its end.'),
  request_id: z.int().optional().describe('For answer: the id of the pending_request.'),
  answer: z
    .union([z.record(z.string(), z.unknown()), z.string()])
    .optional()
    .describe("For answer: JSON that fits the request's answer_schema."),
  wait_seconds: z
    .number()
    .min(0)
    .max(50)
    .optional()
    .describe('Wait up to this long for the task to end or to need an answer.'),
})

interface Running {
  job: Job
  assistant?: AssistantModel
}

/** The tasks that this server runs, and the two tools for them. */
export class Tasks {
  /** The latest that passed, oldest first, for saving as a spec. */
  readonly completed: Job[] = []
  private readonly running = new Map<string, Running>()

  constructor(
    private readonly lender: Lender,
    private readonly traces: Traces,
    private readonly context: { hasAssistant: boolean; notices: string[] },
  ) {}

  register(server: McpServer): void {
    const run =
      'Starts a task on the Android phone and returns its trace_id at once; follow it with mobile_manage_task. ' +
      'Literal sentences need no model: Tap "OK", Type "text" into "Field", Scroll to "Row", Press back, joined by ", then".'
    const manage =
      'Gives the status of a task (running, completed, failed or cancelled), stops it, or adds an instruction. ' +
      'When the status holds a pending_request, the task waits for you: follow the instructions that come with it, ' +
      'and send the JSON with the action answer, which returns the next status.'
    server.registerTool('mobile_run_task', { description: run, inputSchema: RunTask }, (input) => this.start(input))
    server.registerTool('mobile_manage_task', { description: manage, inputSchema: ManageTask }, (input, { signal }) =>
      this.manage(input, signal),
    )
  }

  /** The live record of a running task, else the one on disk. */
  traceOf(id: string): Trace {
    return this.running.get(id)?.job.trace ?? this.traces.read(id)
  }

  async stopAll(): Promise<void> {
    await Promise.all([...this.running.values()].map(({ job }) => job.stop()))
  }

  private start(input: z.infer<typeof RunTask>): CallToolResult {
    const { locked_app_package: lockedApp, app_path: path } = input
    const apk = path && resolve(this.lender.environment.root, path)
    if (apk && !existsSync(apk)) throw new UsageError(`There is no file at ${apk}. Build the app, or correct app_path.`)
    const assistant = this.context.hasAssistant ? new AssistantModel() : undefined
    const changes: Changes = {
      serial: input.device_serial,
      ...(lockedApp && { app: { package: lockedApp, lock: true } }),
      ...(assistant && { model: assistant, ...ASSISTANT_TIMES }),
    }
    // Refuses bad parameters now, while the client can still see why.
    this.lender.resolve(changes)
    const job = new Job({
      goal: asText(input.task_desc),
      task: { profile: input.model, verification: input.verification_level, explorer: input.explorer_mode },
      question: input.expected_output_desc && asText(input.expected_output_desc),
      records: true,
      traces: this.traces,
      from: 'MCP',
      withPhone: (...turn) => this.lender.withPhone({ ...changes, install: apk }, ...turn),
    })
    const { id } = job.trace
    this.running.set(id, { job, assistant })
    void job.done.then(({ status }) => {
      this.running.delete(id)
      if (status === 'completed') this.completed.splice(0, this.completed.push(job) - COMPLETED_KEPT)
    })
    const next = `Call mobile_manage_task with the action status and wait_seconds 30${assistant ? ', and answer each pending_request' : ''}.`
    return reply({ trace_id: id, status: 'running', trace_file: this.traces.fileOf(id), next })
  }

  private async manage(input: z.infer<typeof ManageTask>, signal: AbortSignal): Promise<CallToolResult> {
    const { action, trace_id: id } = input
    if (action === 'stop' && this.traceOf(id).status === 'running') await this.mustBeRunning(id).job.stop()
    if (action === 'inject_instruction') {
      const instruction = input.instruction ?? (input.release_loop ? 'Stop repeating, and finish the task.' : undefined)
      this.mustBeRunning(id).job.instruct(needed(instruction, 'instruction', action), input.release_loop ?? false)
    }
    if (action === 'answer') {
      const { assistant } = this.mustBeRunning(id)
      if (!assistant) throw new UsageError('This task has a model of its own, and asks you nothing.')
      assistant.answer(needed(input.request_id, 'request_id', action), needed(input.answer, 'answer', action))
    }
    const patience = 1000 * (input.wait_seconds ?? (action === 'answer' ? WAIT_AFTER_ANSWER : 0))
    const isWorking = (): boolean => this.running.has(id) && !this.running.get(id)?.assistant?.pending
    await eventually(async () => !isWorking(), patience, { signal })
    return this.statusOf(id)
  }

  private mustBeRunning(id: string): Running {
    const running = this.running.get(id)
    if (running) return running
    const { status } = this.traces.read(id)
    throw new UsageError(
      status === 'running' ? 'Another process runs this task.' : `The task has ended: it is ${status}.`,
    )
  }

  private statusOf(id: string): CallToolResult {
    const { job, assistant } = this.running.get(id) ?? {}
    const status = { ...summaryOf(this.traceOf(id), this.traces), progress: job?.progress }
    // Before the phone is ours, the latest notice says who has it.
    if (job && !job.trace.device) Object.assign(status, { notice: this.context.notices.at(-1) })
    if (!assistant?.pending) return reply(status)
    const { id: requestId, request } = assistant.pending
    const { role, purpose, schema, system, parts } = request
    return reply(
      { ...status, pending_request: { request_id: requestId, role, purpose, answer_schema: simplify(schema) } },
      text(system),
      ...parts.map((part) => (part.type === 'text' ? text(part.text) : image(part.base64, part.mediaType))),
    )
  }
}
