import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { extname, join, sep } from 'node:path'
import { glob } from 'tinyglobby'
import { UsageError } from '../../core/errors.ts'
import { workDirOf } from '../../host/artifacts.ts'
import { readTrace, type Trace } from '../../host/standalone/traces.ts'
import type { TraceSummary, TraceView } from '../protocol.ts'

/** Those of tasks, and those of tests. */
const TRACE_FILES = ['traces/*/trace.json', 'runs/*/traces/*.json']

// Markup is sent as plain text, so that no page source can run as a page.
const CONTENT_TYPES: Record<string, string> = {
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.mp4': 'video/mp4',
  '.txt': 'text/plain; charset=utf-8',
  '.xml': 'text/plain; charset=utf-8',
}

/** Every trace in the project's work folder. A trace's id here is its path in that folder. */
export class TraceIndex {
  private readonly dir: string
  private summaries = new Map<string, { changedAt: number; summary: TraceSummary }>()

  constructor(root: string) {
    this.dir = workDirOf(root)
  }

  /** Newest first. */
  async list(): Promise<TraceSummary[]> {
    const fresh: typeof this.summaries = new Map()
    for (const id of await this.ids()) {
      const changedAt = statSync(join(this.dir, id), { throwIfNoEntry: false })?.mtimeMs
      if (changedAt === undefined) continue
      const known = this.summaries.get(id)
      const isCurrent = known?.changedAt === changedAt && known.summary.status !== 'running'
      const summary = isCurrent ? known.summary : this.summarise(id, changedAt)
      if (summary) fresh.set(id, { changedAt, summary })
    }
    this.summaries = fresh
    return [...fresh.values()].map(({ summary }) => summary).sort((a, b) => b.start - a.start)
  }

  async read(id: string): Promise<TraceView> {
    if (!(await this.ids()).includes(id)) throw new UsageError('That trace is gone. Only the latest ones are kept.')
    const trace = readTrace(join(this.dir, id))
    const { steps, error, crash, usage, device, attachments, picture, commands } = trace
    return { ...summaryOf(id, trace), steps, error, crash, usage, device, attachments, picture, commands }
  }

  /**
   * A picture or an attachment that a trace names. Anything may have edited a trace, so it gets only files of the
   * work folder. That folder may have come from another machine.
   */
  file(path: string): { content: Buffer; type: string } | undefined {
    const inside = path.replaceAll('\\', '/').split('/.vitest-android/').at(-1) ?? ''
    const type = CONTENT_TYPES[extname(inside)]
    const file = join(this.dir, inside)
    if (!type || !existsSync(file) || !realpathSync(file).startsWith(realpathSync(this.dir) + sep)) return undefined
    return { content: readFileSync(file), type }
  }

  private ids(): Promise<string[]> {
    return glob(TRACE_FILES, { cwd: this.dir, followSymbolicLinks: false })
  }

  private summarise(id: string, changedAt: number): TraceSummary | undefined {
    try {
      const trace = readTrace(join(this.dir, id))
      // Studio's own attempt is opened before anything is tried.
      return trace.from === 'Studio' && trace.steps.length === 0 ? undefined : summaryOf(id, trace)
    } catch {
      // Opening it says what is wrong.
      return { id, title: 'A trace that cannot be read', status: 'failed', outcome: 'broken', start: changedAt }
    }
  }
}

function summaryOf(id: string, { goal, from, status, outcome, start, stop }: Trace): TraceSummary {
  return { id, title: goal, from, status, outcome, start, stop }
}
