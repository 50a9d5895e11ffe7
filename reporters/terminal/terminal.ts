import colors from 'tinyrainbow'
import type { AndroidMeta } from '../../src/trace/meta.ts'
import { printable, printableLine } from './printable.ts'
import { failsForCheckingNothing, type PhoneTest, summarise } from './summary.ts'

const NOTHING_CHECKED =
  'The run fails: every phone test was unchecked. Set a model key, or commit the recordings of these tests.'

// A runner redraws the bottom of a terminal itself, so progress is whole lines above it. A log gets them
// only for a test that takes a while.
const QUIET_MS = { terminal: 400, log: 5000 }

/** Our lines among those of the runner's own reporters. */
export class Terminal {
  private readonly quiet = new Map<string, { timer: NodeJS.Timeout; waiting?: string }>()

  constructor(private readonly output: { write(text: string): unknown; isTTY: boolean; isSilent: boolean }) {}

  /** Says what the agent is doing in a test; `undefined` when the test has ended. */
  progress(test: string, text: string | undefined): void {
    if (this.output.isSilent) return
    const quiet = this.quiet.get(test)
    if (text === undefined) {
      clearTimeout(quiet?.timer)
      this.quiet.delete(test)
    } else if (quiet) quiet.waiting = text
    else if (this.output.isTTY) this.showProgress(test, text)
    else this.keepQuiet(test, { waiting: text })
  }

  /** Something the user should read now, such as whom the run is waiting for. */
  notice(text: string): void {
    this.print(`${colors.cyan('android')} ${printable(text).replaceAll('\n', '\n        ')}`)
  }

  /** @param hooks the records of the suites whose `beforeAll` or `afterAll` used the phone */
  close(tests: PhoneTest[], hooks: AndroidMeta[], notes: string[]): void {
    for (const test of this.quiet.keys()) this.progress(test, undefined)
    const last = [...notes, ...(failsForCheckingNothing(tests) ? [NOTHING_CHECKED] : [])]
    const lines = [...summarise(tests, hooks), ...last.map((line) => ` ${printable(line)}`)]
    if (lines.length > 0) this.print(`${lines.join('\n')}\n`)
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
    const timer = setTimeout(endQuiet, this.output.isTTY ? QUIET_MS.terminal : QUIET_MS.log)
    this.quiet.set(test, { timer: timer.unref(), waiting })
  }

  private print(text: string): void {
    this.output.write(`${text}\n`)
  }
}
