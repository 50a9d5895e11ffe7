import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { UsageError } from '../../core/errors.ts'
import { writeWhole } from '../../core/files.ts'
import { explain, outcomeOf, outcomeOfLateProblem, withChecks, worstOf } from '../../trace/explain.ts'
import type { AttemptRecord, Outcome } from '../../trace/record.ts'
import { createWorkDir, workDirOf } from '../artifacts.ts'
import { isRunning, markOf, type ProcessMark } from '../../core/process-mark.ts'

export const TRACE_VERSION = 1
const TRACES_KEPT = 50
const TRACE_ID = /^\d{8}-\d{9}-[0-9a-f]{6}$/

/** One task from the command line, an MCP client or Studio, or one attempt of a test, as `trace.json` holds it. */
export interface Trace extends Partial<AttemptRecord> {
  version: typeof TRACE_VERSION
  id: string
  goal: string
  /** Who ran it, or the test's spec file. */
  from?: string
  /** `completed` only when the task and all its checks passed. */
  status: 'running' | 'completed' | 'failed' | 'cancelled'
  outcome?: Outcome
  /** Why it did not pass. */
  error?: string
  /** What was read off the screen at the end, if that was asked for. */
  output?: string
  steps: AttemptRecord['steps']
  /** The process that runs it. */
  process: ProcessMark
  start: number
  stop?: number
}

/** Gives a trace its verdict. `error` is what was thrown on the way. */
export function conclude(trace: Trace, { error, isStopped }: { error?: string; isStopped: boolean }): void {
  const outcome = worstOf([
    ...trace.steps.map(outcomeOf),
    error ? 'broken' : 'passed',
    trace.crash ? outcomeOfLateProblem(trace.crash) : 'passed',
  ])
  if (outcome === 'passed' && trace.steps.length > 0) Object.assign(trace, { status: 'completed', outcome })
  else if (isStopped) trace.status = 'cancelled'
  else Object.assign(trace, { status: 'failed', outcome, error: error ?? whyNot(trace) })
  trace.stop = Date.now()
}

function whyNot({ steps, crash }: Trace): string {
  const troubles = withChecks(steps).filter(({ outcome }) => outcome !== 'passed')
  const isCrashTold = !crash || troubles.some(({ problem }) => problem?.reason === 'app-crashed')
  return [...troubles.map(explain), ...(isCrashTold ? [] : [`${crash.message}\n${crash.stack ?? ''}`])].join('\n\n')
}

export function readTrace(file: string): Trace {
  let trace: Trace | null
  try {
    trace = JSON.parse(readFileSync(file, 'utf8')) as Trace | null
  } catch {
    throw new UsageError(`${file} is damaged.`)
  }
  if (trace?.version !== TRACE_VERSION) {
    throw new UsageError(`${file} has format ${trace?.version}, and this vitest-android reads format ${TRACE_VERSION}.`)
  }
  const isOrphan = trace.status === 'running' && !isRunning(trace.process)
  return isOrphan
    ? { ...trace, status: 'failed', outcome: 'broken', error: 'The process that ran this task ended before it did.' }
    : trace
}

/** The traces under `.vitest-android/traces`, a folder each. */
export class Traces {
  private readonly dir: string

  constructor(private readonly root: string) {
    this.dir = join(workDirOf(root), 'traces')
  }

  /** Begins a trace, and removes the oldest. */
  create(goal: string, from?: string): Trace {
    const time = new Date()
      .toISOString()
      .replace(/[-:.Z]/g, '')
      .replace('T', '-')
    const id = `${time}-${randomBytes(3).toString('hex')}`
    createWorkDir(this.root)
    this.prune()
    mkdirSync(this.folderOf(id), { recursive: true })
    const trace: Trace = {
      version: TRACE_VERSION,
      id,
      goal,
      from,
      status: 'running',
      steps: [],
      process: markOf(process.pid),
      start: Date.now(),
    }
    this.save(trace)
    return trace
  }

  save(trace: Trace): void {
    writeWhole(this.fileOf(trace.id), JSON.stringify(trace, undefined, 2))
  }

  read(id: string): Trace {
    const file = this.fileOf(id)
    if (!existsSync(file)) throw this.unknown(id)
    return readTrace(file)
  }

  remove(id: string): void {
    rmSync(this.folderOf(id), { recursive: true, force: true })
  }

  /** The one place where an id becomes a path. */
  folderOf(id: string): string {
    if (!TRACE_ID.test(id)) throw this.unknown(id)
    return join(this.dir, id)
  }

  fileOf(id: string): string {
    return join(this.folderOf(id), 'trace.json')
  }

  private unknown(id: string): UsageError {
    const latest = this.newestFirst().slice(0, 5).join(', ') || 'none'
    return new UsageError(`There is no trace ${JSON.stringify(id.slice(0, 80))}. The latest are: ${latest}.`)
  }

  private newestFirst(): string[] {
    const names = existsSync(this.dir) ? readdirSync(this.dir) : []
    return names
      .filter((name) => TRACE_ID.test(name))
      .sort()
      .reverse()
  }

  private prune(): void {
    for (const id of this.newestFirst().slice(TRACES_KEPT - 1)) {
      if (!this.isRunning(id)) this.remove(id)
    }
  }

  private isRunning(id: string): boolean {
    try {
      return this.read(id).status === 'running'
    } catch {
      return false
    }
  }
}
