// Scripts run in QuickJS, compiled to WebAssembly, in a thread that can be stopped. All that crosses its border is text.
import { createRequire } from 'node:module'
import { MessageChannel, Worker } from 'node:worker_threads'
import { messageOf, UsageError } from '../../../core/errors.ts'
import { PRELUDE, THREAD } from './engine-source.ts'
import { request } from './http.ts'

const MEMORY_BYTES = 128 * 1024 * 1024
const STACK_BYTES = 512 * 1024
/** Several times QuickJS's own, so that it is QuickJS that reports an endless recursion. */
const THREAD_STACK_MB = 16
const MOST_LOG_LINES = 10_000

type Message = { log: string } | { request: string } | { value: string } | { thrown: unknown }

export interface ScriptResult {
  script: string
  env: ReadonlyMap<string, string>
  /** Set when the flow has copied a text since the last script. */
  copied?: string
}

/** A script threw, or ran out of time or memory. */
class ScriptError extends UsageError {
  constructor(
    message: string,
    /** Of the script, from 1. */
    readonly line?: number,
  ) {
    super(message)
  }
}

/** The scripts of one flow. They share `output` and `maestro`. */
export class Engine {
  private readonly channel = new MessageChannel()
  private readonly answered = new Int32Array(new SharedArrayBuffer(4))
  private readonly closed = new AbortController()
  private readonly thread: Worker
  /** Settles when the thread is free for the next script. */
  private free: Promise<unknown>
  private pending?: { resolve(value: string): void; reject(error: unknown): void }
  private clock?: NodeJS.Timeout
  private timeLeft = 0
  private runningSince = 0
  private logLines = 0

  /** @param timeLimit for one script, in ms, not counting its requests */
  constructor(
    private readonly timeLimit: number,
    private readonly log: (text: string) => void,
  ) {
    const { resolve } = createRequire(import.meta.url)
    const { port1, port2: port } = this.channel
    const workerData = {
      port,
      answered: this.answered,
      prelude: PRELUDE,
      core: resolve('quickjs-emscripten-core'),
      variant: resolve('@jitl/quickjs-wasmfile-release-sync'),
      memoryBytes: MEMORY_BYTES,
      stackBytes: STACK_BYTES,
    }
    const resourceLimits = { stackSizeMb: THREAD_STACK_MB }
    this.thread = new Worker(THREAD, { eval: true, workerData, transferList: [port], execArgv: [], resourceLimits })
    this.thread.on('error', (error) => this.close(messageOf(error)))
    port1.on('message', (message: Message) => void this.take(message))
    this.free = this.nextResult().catch(() => {})
  }

  /** The value of the script's last expression, as text. */
  evaluate({ script, env, copied }: ScriptResult): Promise<string> {
    const result = this.free.then(() => {
      this.closed.signal.throwIfAborted()
      this.channel.port1.postMessage(`__run(${JSON.stringify({ script, env: [...env], copied })})`)
      this.timeLeft = this.timeLimit
      this.logLines = 0
      this.startClock()
      return this.nextResult().finally(() => clearTimeout(this.clock))
    })
    this.free = result.catch(() => {})
    return result
  }

  /** Stops a script that is running. Later ones fail for the same reason, since `output` is gone. */
  close(reason = 'its flow has ended'): void {
    this.closed.abort(new ScriptError(reason))
    this.pending?.reject(this.closed.signal.reason)
    this.channel.port1.close()
    void this.thread.terminate()
  }

  private nextResult(): Promise<string> {
    return new Promise((resolve, reject) => (this.pending = { resolve, reject }))
  }

  private startClock(): void {
    this.runningSince = Date.now()
    this.clock = setTimeout(() => this.close(`a script did not end within ${this.timeLimit} ms`), this.timeLeft)
  }

  private async take(message: Message): Promise<void> {
    if ('value' in message) return this.pending?.resolve(message.value)
    if ('thrown' in message) return this.pending?.reject(errorOf(message.thrown))
    if ('log' in message) {
      return ++this.logLines > MOST_LOG_LINES
        ? this.close(`a script logged more than ${MOST_LOG_LINES} lines`)
        : this.log(message.log)
    }
    clearTimeout(this.clock)
    this.timeLeft -= Date.now() - this.runningSince
    const answer = await request(message.request, this.closed.signal)
    if (this.closed.signal.aborted) return
    this.channel.port1.postMessage(answer)
    Atomics.store(this.answered, 0, 1)
    Atomics.notify(this.answered, 0)
    this.startClock()
  }
}

function errorOf(thrown: unknown): ScriptError {
  const { name, message, stack = '' } = Object(thrown)
  const line = /<input>:(\d+)/.exec(stack)?.[1]
  return new ScriptError(message ? `${name}: ${message}` : String(thrown), line ? Number(line) : undefined)
}
