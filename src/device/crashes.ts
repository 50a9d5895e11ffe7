import type { Crash } from './device.ts'
import { startOf } from '../core/secrets.ts'

/** `threadtime`: date, time, process, thread, priority, tag, message. */
const LINE = /^\s*(?:\d{4}-)?\d\d-\d\d \d\d:\d\d:\d\d\.\d+\s+(\d+)\s+(\d+) ([VDIWEFA]) (.*?)\s*:(?: (.*))?$/s

/** The process's id and name, its user, and the package of the component that it is started for. */
const PROCESS_START = /^Start proc (\d+):([^/\s]+)\/(\S+)(?: for [^/]*?([\w.]+)\/)?/

const MAX_STACK_LINES = 300
const MAX_LINE_LENGTH = 2000
/** Counted by app, so that another app's crash loop cannot push ours out. */
const MAX_CRASHES_PER_APP = 10
const MAX_KNOWN_PROCESSES = 2000

interface Report {
  kind: Exclude<Crash['kind'], 'exit'>
  /** The process that crashed. */
  pid?: string
  process?: string
  lines: string[]
  /** So far there is only libc's one line; the tombstone, from another process, follows within a second or so. */
  awaitsTombstone?: boolean
}

/** Finds crashes in logcat, a line at a time. A report's lines may be mixed with others and come in several reads. */
export class CrashFinder {
  #reports: Report[] = []
  /** The report that each thread is writing under each tag. */
  readonly #open = new Map<string, Report>()
  readonly #processNames = new Map<string, string>()
  /** The apps that run in each process whose `android:process` does not begin with their package. */
  readonly #appsByProcess = new Map<string, Set<string>>()

  /** A crash is listed for each app that it may belong to, as apps with one signature can share a process. */
  get crashes(): Crash[] {
    return this.#reports.flatMap((report) => {
      if (!report.process) return []
      const apps = [packageOf(report.process), ...(this.#appsByProcess.get(report.process) ?? [])]
      return apps.map((app) => crashOf(report, app))
    })
  }

  /** Whether the latest report still lacks the line that says whose it is, or why. */
  get isMidReport(): boolean {
    const last = this.#reports.at(-1)
    return last !== undefined && (last.awaitsTombstone === true || !last.process || last.lines.length < 3)
  }

  read(line: string): void {
    const [, pid = '', thread, priority = '', tag = '', whole = ''] = LINE.exec(line.trimEnd()) ?? []
    const message = startOf(whole, MAX_LINE_LENGTH)
    if (tag === 'ActivityManager') this.#noteProcessStart(message)
    if (priority === '' || !'EFA'.includes(priority)) return

    const writer = `${pid} ${thread} ${tag}`
    const begun = this.#begin(tag, message, pid)
    if (begun) {
      this.#reports.push(begun)
      this.#open.set(writer, begun)
    }
    const report = this.#open.get(writer)
    if (!report) return
    if (report.lines.length < MAX_STACK_LINES) report.lines.push(message)
    if (!report.process) this.#identify(report, message)
    if (report.process && (begun || report.lines.length < 20)) this.#dropExcess(report)
    // The system server goes on logging other errors from the same thread, after the last line of an ANR.
    if (report.kind === 'anr' && /^\s*[\d.]+% TOTAL:/.test(message)) this.#open.delete(writer)
  }

  #begin(tag: string, message: string, pid: string): Report | undefined {
    if (tag === 'AndroidRuntime' && message.startsWith('FATAL EXCEPTION')) return { kind: 'java', pid, lines: [] }
    if (tag === 'DEBUG' && message.startsWith('*** *** ***')) return { kind: 'native', lines: [] }
    if (tag === 'ActivityManager' && message.startsWith('ANR in ')) {
      const [, process, app] = /^ANR in (\S+)(?: \(([\w.]+)\/)?/.exec(message) ?? []
      if (process && app) this.#noteApp(process, app)
      return { kind: 'anr', process, lines: [] }
    }
    if (tag === 'libc' && message.startsWith('Fatal signal')) {
      // libc gives only the last 15 characters of the name.
      const process = this.#processNames.get(pid) ?? /pid \d+ \((.*)\)$/.exec(message)?.[1] ?? `pid ${pid}`
      return { kind: 'native', pid, process, lines: [], awaitsTombstone: true }
    }
    return undefined
  }

  #identify(report: Report, message: string): void {
    if (report.kind === 'java') {
      report.process = /^Process: ([^,\s]+), PID: \d+/.exec(message)?.[1]
      return
    }
    const [, pid, process] = /^pid: (\d+), .*>>> (.+) <<</.exec(message) ?? []
    if (!process) return
    Object.assign(report, { pid, process })
    this.#keep((other) => !(other.awaitsTombstone && other.pid === pid))
  }

  #noteProcessStart(message: string): void {
    const [, pid, name, user = '', app] = PROCESS_START.exec(message) ?? []
    if (!pid || !name) return
    if (this.#processNames.size >= MAX_KNOWN_PROCESSES) this.#processNames.clear()
    this.#processNames.set(pid, name)
    // An isolated process (u0i5), such as a WebView's renderer, may die while its app lives on.
    if (app && !/i\d+$/.test(user)) this.#noteApp(name, app)
  }

  #noteApp(process: string, app: string): void {
    if (app !== packageOf(process)) this.#appsByProcess.set(process, new Set(this.#appsByProcess.get(process)).add(app))
  }

  #dropExcess(report: Report): void {
    const ofThatApp = this.#reports.filter((other) => packageOf(other.process) === packageOf(report.process))
    if (ofThatApp.length > MAX_CRASHES_PER_APP) this.#keep((other) => other !== report)
  }

  #keep(isKept: (report: Report) => boolean): void {
    this.#reports = this.#reports.filter(isKept)
    for (const [writer, report] of this.#open) {
      if (!isKept(report)) this.#open.delete(writer)
    }
  }
}

function crashOf(report: Report, app: string): Crash {
  return { kind: report.kind, package: app, summary: summaryOf(report), stack: report.lines.join('\n') }
}

/** An app's other processes are mostly named `package:suffix`. */
function packageOf(process = ''): string {
  return process.replace(/:.*/, '')
}

function summaryOf({ kind, lines }: Report): string {
  const [first = ''] = lines
  const starting = (prefix: string): string | undefined => lines.find((line) => line.startsWith(prefix))
  switch (kind) {
    case 'java':
      return lines[lines.findIndex((line) => line.startsWith('Process: ')) + 1] ?? first
    case 'native':
      return [starting('signal ') ?? first, starting('Abort message:')].filter(Boolean).join('; ')
    case 'anr':
      return [first, starting('Reason:')].filter(Boolean).join('; ')
  }
}
