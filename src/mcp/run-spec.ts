import { randomUUID } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import { z } from 'zod'
import { UsageError } from '../core/errors.ts'
import { runSpec, type SpecResult } from '../host/standalone/run-spec.ts'
import { specInProject } from '../host/standalone/save-spec.ts'
import type { Lender } from '../host/standalone/lender.ts'
import { withChecks } from '../trace/explain.ts'
import { image, reply, text } from './content.ts'

const OUTPUT_SHOWN = 4000

const description =
  "Runs a spec with the project's own Vitest or Jest, and gives each test's result, with the screen of the first failure. " +
  'If the status is running, call it again with the run_id to go on waiting. With no run_id, a new run starts.'

const inputSchema = z.object({
  file: z.string().min(1).describe('A spec in the project.'),
  test: z.string().optional().describe('Only this test. Put its suites\' names first, joined by " > ".'),
  run_id: z.string().optional().describe('From a reply whose status was running.'),
  device_serial: z.string().optional().describe('Needed only when several devices are online.'),
  // Clients give up on a call after a minute.
  wait_seconds: z.number().min(0).max(50).default(45).describe('Wait up to this long for the run to end.'),
  stop: z.boolean().optional().describe('Ends the run of this file and test.'),
})
type Input = z.infer<typeof inputSchema>

interface SpecRun {
  id: string
  stopper: AbortController
  soFar?: SpecResult
  done: Promise<void>
}

/** The spec runs of this server, and the tool for them. */
export class RunSpecTool {
  /** By file and test, until a call has taken the result. */
  private readonly runs = new Map<string, SpecRun>()

  constructor(
    private readonly lender: Lender,
    private readonly configFile: string | undefined,
  ) {}

  register(server: McpServer): void {
    server.registerTool('mobile_run_spec', { description, inputSchema }, (input, { signal }) =>
      this.call(input, signal),
    )
  }

  async stopAll(): Promise<void> {
    for (const { stopper } of this.runs.values()) stopper.abort()
    await Promise.allSettled([...this.runs.values()].map(({ done }) => done))
  }

  private async call(input: Input, signal: AbortSignal): Promise<CallToolResult> {
    const file = specInProject(this.lender.environment.root, input.file)
    const key = JSON.stringify([file, input.test])
    const earlier = this.runs.get(key)
    // The spec or the app may have changed since an earlier run began, so only a call that names that run gets its result.
    const isAboutEarlier = input.run_id !== undefined || input.stop === true
    if (isAboutEarlier && (!earlier || (input.run_id ?? earlier.id) !== earlier.id))
      throw new UsageError(`${input.file} has no such run. Leave out run_id to start one.`)
    if (!isAboutEarlier) earlier?.stopper.abort()
    const run = isAboutEarlier && earlier ? earlier : this.start(file, input)
    this.runs.set(key, run)
    if (input.stop) run.stopper.abort()

    const ended = Promise.allSettled([run.done])
    const hasEnded = await Promise.race([ended, sleep(1000 * input.wait_seconds, false, { signal, ref: false })])
    if (!hasEnded) return reply({ status: 'running', run_id: run.id, tests: testsOf(run.soFar) })
    if (this.runs.get(key) === run) this.runs.delete(key)
    if (run.stopper.signal.aborted) return reply({ status: 'cancelled', tests: testsOf(run.soFar) })
    await run.done
    if (run.soFar?.passed) return reply({ status: 'passed', tests: testsOf(run.soFar) })
    const hint = this.configFile ? undefined : 'No config here calls android(). `npx vitest-android init` writes one.'
    return reply({ status: 'failed', tests: testsOf(run.soFar), hint }, ...evidenceOf(run.soFar))
  }

  private start(file: string, input: Input): SpecRun {
    if (!existsSync(file)) throw new UsageError(`There is no spec at ${file}.`)
    const { lender, configFile } = this
    const stopper = new AbortController()
    const { signal } = stopper
    const onChange = (soFar: SpecResult): void => void (run.soFar = soFar)
    const options = { root: lender.environment.root, file, test: input.test, configFile, signal, onChange }
    const queued = { title: `Run ${input.file}`, progress: '', instruct: () => {}, stop: () => stopper.abort() }
    const done = lender.withPhone(
      { serial: input.device_serial },
      signal,
      async (_host, lease) => onChange(await runSpec({ ...options, lease })),
      queued,
    )
    const run: SpecRun = { id: randomUUID(), stopper, done }
    return run
  }
}

function testsOf(result: SpecResult | undefined): object[] {
  return (result?.tests ?? []).map(({ name, status, errors, steps }) => ({
    name,
    status,
    errors,
    steps: steps.map(({ sentence, record }) => ({ sentence, outcome: record?.outcome, source: record?.source })),
  }))
}

/** The screen of the first failure. When no test tells why the run is red, the end of what the runner printed does. */
function evidenceOf(result: SpecResult | undefined): CallToolResult['content'] {
  const failed = result?.tests.find(({ status }) => status === 'failed')
  if (!failed) return [text(result?.output.slice(-OUTPUT_SHOWN) ?? '')]
  const records = withChecks(failed.steps.flatMap(({ record }) => record ?? []))
  const picture = records.findLast(({ outcome }) => outcome !== 'passed')?.picture
  return picture && 'path' in picture && existsSync(picture.path) ? [image(readFileSync(picture.path, 'base64'))] : []
}
