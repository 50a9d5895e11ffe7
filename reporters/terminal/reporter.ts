import colors from 'tinyrainbow'
import type { Reporter, TestModule, Vitest } from 'vitest/node'
import { printable, printableLine } from './printable.ts'
import { summarise } from './summary.ts'

type SummaryLines = (modules: readonly TestModule[]) => Promise<string[]>

export interface Terminal {
  /** Says what the agent is doing in a test; `undefined` when the test has ended. */
  progress(test: string, text: string | undefined): void
  /** Something the user should read now, such as whom the run is waiting for. */
  notice(text: string): void
  addSummary(lines: SummaryLines): void
}

// Vitest redraws the bottom of a terminal itself, so progress is whole lines above it. A log gets them
// only for a test that takes a while.
const QUIET_MS = { terminal: 400, log: 5000 }

export class TerminalReporter implements Reporter, Terminal {
  private readonly summaries: SummaryLines[] = []
  private readonly quiet = new Map<string, { timer: NodeJS.Timeout; waiting?: string }>()

  constructor(private readonly vitest: Vitest) {}

  // These three are bound, so that they can be handed on as callbacks.
  readonly progress = (test: string, text: string | undefined): void => {
    if (this.vitest.config.silent === true) return
    const quiet = this.quiet.get(test)
    if (text === undefined) {
      clearTimeout(quiet?.timer)
      this.quiet.delete(test)
    } else if (quiet) quiet.waiting = text
    else if (this.isTerminal) this.showProgress(test, text)
    else this.keepQuiet(test, { waiting: text })
  }

  readonly notice = (text: string): void => {
    this.print(`${colors.cyan('android')} ${printable(text).replaceAll('\n', '\n        ')}`)
  }

  readonly addSummary = (lines: SummaryLines): void => {
    this.summaries.push(lines)
  }

  async onTestRunEnd(modules: readonly TestModule[]): Promise<void> {
    for (const test of this.quiet.keys()) this.progress(test, undefined)
    const added = await Promise.all(this.summaries.map((lines) => lines(modules)))
    const lines = [...summarise(modules), ...added.flat().map((line) => ` ${printable(line)}`)]
    if (lines.length > 0) this.print(`${lines.join('\n')}\n`)
  }

  private get isTerminal(): boolean {
    const { outputStream } = this.vitest.logger
    return 'isTTY' in outputStream && outputStream.isTTY === true
  }

  private showProgress(test: string, text: string): void {
    this.print(colors.dim(` › ${printableLine(test)}: ${printableLine(text)}`))
    this.keepQuiet(test, { shown: text })
  }

  /** When the quiet time is over, shows the latest text that came during it. */
  private keepQuiet(test: string, { shown, waiting }: { shown?: string; waiting?: string }): void {
    const endQuiet = (): void => {
      const latest = this.quiet.get(test)?.waiting
      this.quiet.delete(test)
      if (latest !== undefined && latest !== shown) this.showProgress(test, latest)
    }
    const timer = setTimeout(endQuiet, this.isTerminal ? QUIET_MS.terminal : QUIET_MS.log)
    this.quiet.set(test, { timer: timer.unref(), waiting })
  }

  private print(text: string): void {
    const { outputStream, errorStream } = this.vitest.logger
    const stream = isStdoutForMachines(this.vitest.config) ? errorStream : outputStream
    stream.write(`${text}\n`)
  }
}

/** Whether a reporter writes a document to stdout, which a line of ours would corrupt. */
function isStdoutForMachines({ reporters, outputFile }: Vitest['config']): boolean {
  return reporters.some((reporter) => {
    const [name, options] = Array.isArray(reporter) ? reporter : [reporter.constructor.name, {}]
    const format = /^(json|junit|tap)/i.exec(name)?.[0].toLowerCase()
    if (!format) return false
    const file = typeof outputFile === 'string' ? outputFile : outputFile?.[format]
    return format === 'tap' || !(file || (options && 'outputFile' in options && options.outputFile))
  })
}
