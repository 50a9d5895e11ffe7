import type { Agent } from '../agent/agent.ts'
import { UsageError } from '../core/errors.ts'
import type { StepRecord } from '../trace/record.ts'
import { redact } from '../core/secrets.ts'
import { checkOptions, checkSentence } from './arguments.ts'
import { current, loaded } from './current.ts'
import { pointAt, type Site } from './errors.ts'
import type { Call } from './session.ts'

interface Step<Done extends { step: StepRecord }, Result> {
  name: string
  /** The arguments as they were given: the sentence, if the call takes one, and the options last. */
  args: [options: unknown] | [sentence: unknown, ...more: unknown[]]
  rules: Parameters<typeof checkOptions>[2]
  site: Site
  soft?: boolean
  work: (agent: Agent) => Promise<Done>
  conclude: (done: Done, error: Error | undefined) => Result
}

/** Runs a spec's call on the phone of the test or hook that made it. */
export function runStep<Done extends { step: StepRecord }, Result>(step: Step<Done, Result>): Promise<Result> {
  const { name, args, rules, site, soft, conclude } = step
  const session = current.getStore()?.session
  if (!session) return Promise.reject(pointAt(site, noPhoneHere(`${name}()`)))
  const call: Call = { code: codeOf(step), site, soft, isAwaited: false }
  const work = async (agent: Agent): Promise<Done> => {
    if (args.length > 1) checkSentence(name, args[0])
    checkOptions(name, args.at(-1), rules)
    return step.work(agent)
  }
  return watchAwait(session.perform(call, work, conclude), call)
}

export function noPhoneHere(what: string): UsageError {
  if (!loaded.plugin) {
    return new UsageError(
      `${what} needs Vitest with this package's plugin. In vitest.config.ts:\n\n` +
        "  import { android } from 'vitest-android/plugin'\n" +
        "  export default defineConfig({ plugins: [android({ app: { package: 'com.example.app' } })] })\n\n" +
        'With `projects`, the plugin goes inside the project that holds this file. ' +
        "For Jest, spread android() of 'vitest-android/jest' into its config.",
    )
  }
  return new UsageError(
    `${what} was called outside a test. Move it into test(), beforeEach(), afterEach(), beforeAll() or afterAll(), ` +
      "in a file that imports 'vitest-android' at its top.",
  )
}

function codeOf({ name, args }: { name: string; args: unknown[] }): string {
  const [sentence, ...more] = args.length > 1 ? args : [undefined, ...args]
  const quoted = typeof sentence === 'string' && `'${redact(sentence).replace(/['\\]/g, '\\$&')}'`
  return `${name}(${[quoted, more.some((one) => one !== undefined) && '…'].filter(Boolean).join(', ')})`
}

/** `await` calls `then` only on what is not a native promise, so this wrapper can tell when it was forgotten. */
export function watchAwait<Result>(promise: Promise<Result>, call: Call): Promise<Result> {
  // The session reports a call that nobody awaits, so its rejection need not be reported as well.
  promise.catch(() => {})
  const awaited = (): Promise<Result> => {
    call.isAwaited = true
    return promise
  }
  return {
    // oxlint-disable-next-line no-thenable
    then: (onFulfilled, onRejected) => awaited().then(onFulfilled, onRejected),
    catch: (onRejected) => awaited().catch(onRejected),
    finally: (onFinally) => awaited().finally(onFinally),
    [Symbol.toStringTag]: 'Promise',
  }
}
