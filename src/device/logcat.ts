import { CrashFinder } from './crashes.ts'
import type { Crash } from './device.ts'
import { eventually } from './eventually.ts'
import type { Wire } from './wire.ts'
import { redact } from '../core/secrets.ts'

const MAX_LINES = 5000
const MAX_LINE_LENGTH = 1000
/** Appium keeps 10,000 lines, which a busy phone writes in well under a minute. */
const COLLECT_EVERY = 3000
const REST_OF_REPORT = 2000

/** The on-device server (later versions by a new name), UiAutomator, Appium's keyboard and adbd log what they type. */
export const TAGS_THAT_REPEAT_TYPED_TEXT = [
  'appium',
  'AppiumUIA2Server',
  'UiObject',
  'UiObject2',
  'UnicodeIME',
  'adbd',
  'ADB_SERVICES',
]
export const REPEATS_TYPED_TEXT = new RegExp(
  String.raw`^\S+ \S+\s+\d+\s+\d+ \w (${TAGS_THAT_REPEAT_TYPED_TEXT.join('|')})\s*:`,
)

/** The device's log from the moment that `skipHistory` resolves. Appium hands out each line once. */
export class Logcat {
  readonly #finder = new CrashFinder()
  #lines: string[] = []
  #collecting: Promise<unknown> = Promise.resolve()
  #collectedAt = Date.now()
  #awaited = ''

  constructor(private readonly wire: Wire) {}

  /** Discards what Appium holds, and gives those lines. */
  skipHistory(): Promise<string[]> {
    return this.#fetch()
  }

  /** Collects in the background now and then. A timer would outlive its test and take the next one's lines. */
  keepUp(): void {
    if (Date.now() - this.#collectedAt > COLLECT_EVERY) this.#collect().catch(() => {})
  }

  async read(): Promise<{ text: string; crashes: Crash[] }> {
    await this.#collect()
    await this.#awaitRestOfReport()
    return { text: this.#lines.join('\n'), crashes: this.#finder.crashes }
  }

  /** Waits once for each report that is cut short, as its end may never come. */
  async #awaitRestOfReport(): Promise<void> {
    if (!this.#finder.isMidReport || this.#awaited === JSON.stringify(this.#finder.crashes)) return
    await eventually(() => this.#collect().then(() => !this.#finder.isMidReport), REST_OF_REPORT)
    this.#awaited = JSON.stringify(this.#finder.crashes)
  }

  #collect(): Promise<void> {
    this.#collectedAt = Date.now()
    const collected = this.#collecting.then(async () => this.#add(await this.#fetch()))
    this.#collecting = collected.catch(() => {})
    return collected
  }

  #add(lines: string[]): void {
    for (const line of lines) {
      if (REPEATS_TYPED_TEXT.test(line)) continue
      this.#finder.read(line)
      // Masked first: the start of a secret is no longer known for one.
      this.#lines.push(redact(line).slice(0, MAX_LINE_LENGTH))
    }
    this.#lines = this.#lines.slice(-MAX_LINES)
  }

  async #fetch(): Promise<string[]> {
    const entries = await this.wire.post<{ message: string }[]>('/se/log', { type: 'logcat' }, { doing: 'read logcat' })
    return entries.map((entry) => entry.message)
  }
}
