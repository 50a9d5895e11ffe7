import { messageOf } from '../core/errors.ts'
import { redact } from '../core/secrets.ts'
import type { CommandRecord } from './record.ts'

const COMMANDS_KEPT = 500

/** A WebdriverIO command, as its hooks tell of it. `args` is the same array before and after. */
interface Command {
  name: string
  args: unknown[]
  /** Of the element that it was sent to. */
  selector?: unknown
}

/** The WebdriverIO commands that a test sent itself, without those that they are made of. */
export class CommandLog {
  private readonly ended: CommandRecord[] = []
  private readonly begun = new WeakMap<unknown[], { title: string; name: string; start: number; index: number }>()

  begin(command: Command): void {
    this.begun.set(command.args, {
      title: titleOf(command),
      name: command.name,
      start: Date.now(),
      index: this.ended.length,
    })
  }

  end(args: Command['args'], error: unknown): void {
    const begun = this.begun.get(args)
    if (!begun) return
    // What ended meanwhile was a part of this one.
    this.ended.splice(begun.index)
    // The command that uses the element names its selector.
    if (begun.name === '$' && !error) return
    const { title } = begun
    const last = this.ended.at(-1)
    if (last?.title === title && !last.error && !error) {
      Object.assign(last, { times: last.times + 1, stop: Date.now() })
      return
    }
    const outcome = error ? { error: messageOf(error) } : {}
    this.ended.push({ title, times: 1, start: begun.start, stop: Date.now(), ...outcome })
  }

  /** The latest ones, with the secrets that are known by now masked. */
  records(): CommandRecord[] {
    return this.ended
      .slice(-COMMANDS_KEPT)
      .map((record) => ({ ...record, title: redact(record.title), error: record.error && redact(record.error) }))
  }
}

/** Most arguments are left out, because typed text may be a password that nobody marked as a secret. */
function titleOf({ name, args, selector }: Command): string {
  const receiver = typeof selector === 'string' ? `$(${JSON.stringify(selector)})` : 'driver'
  const [first] = args
  const isName = typeof first === 'string' && (name.startsWith('$') || /^mobile: ?\w+$/.test(first))
  return `${receiver}.${name}(${isName ? JSON.stringify(first) : ''})`
}
