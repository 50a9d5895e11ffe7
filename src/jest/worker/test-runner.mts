// Jest's `testRunner`: it runs one file with jest-circus, and follows its events. It runs for unit tests too.
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import type { Circus, Config } from '@jest/types'
import { redactStream } from '../../core/redaction.ts'
import { runner } from '../../core/runner.ts'
import { connectBroker } from '../../host/broker.ts'
import { loaded } from '../../session/current.ts'
import type { GlobalConfig, JestCalls, WorkerSetup } from '../protocol.ts'
import type { PhoneTests } from './phone-tests.ts'
import { FileRecord } from './record.ts'
import { fetched } from './transformer.mts'

export interface JestEnvironment {
  global: object
  handleTestEvent?(event: Circus.Event, state: Circus.State): void | Promise<void>
}

const require = createRequire(import.meta.url)
const builtFile = (path: string): string => fileURLToPath(new URL(path, import.meta.url))
const INDEX = builtFile('../../index.js')
const MAESTRO = builtFile('../../formats/maestro/runtime/index.js')

/** What the sandbox would load for each of the package's entry points, and what it gets. */
const ENTRIES = [
  [INDEX, INDEX],
  [builtFile('../not-set-up.cjs'), INDEX],
  [MAESTRO, MAESTRO],
] as const

export default async function runFile(
  globalConfig: GlobalConfig,
  config: Config.ProjectConfig,
  environment: JestEnvironment,
  runtime: unknown,
  path: string,
  sendMessage: unknown,
): Promise<unknown> {
  const setup = globalConfig.android[config.id] as WorkerSetup
  const broker = connectBroker<JestCalls>(setup.broker)
  const { global: sandbox } = environment
  runner.name = 'jest'
  loaded.plugin = true
  for (const stream of [process.stdout, process.stderr]) redactStream(stream)

  let usesMobile = false
  const lend = (file: string) => (): unknown => {
    usesMobile = true
    return require(file)
  }
  const entries = Object.fromEntries(ENTRIES.map(([asked, given]) => [asked, lend(given)]))
  Reflect.set(sandbox, Symbol.for('vitest-android'), { entries, load: (url: string) => import(url) })

  let phone: PhoneTests | undefined
  try {
    const record = await FileRecord.open(environment, config, path, setup.usesAllure)
    const own = environment.handleTestEvent?.bind(environment)
    const start = async (state: Circus.State): Promise<void> => {
      const usesWebdriver = '_wdioGlobals' in sandbox
      if (!usesMobile && !usesWebdriver) return
      const { PhoneTests } = await import('./phone-tests.ts')
      phone = new PhoneTests({ path, broker, usesWebdriver }, state, record, sandbox)
      const hasTimeout = globalConfig.testTimeout !== undefined || Symbol.for('TEST_TIMEOUT_SYMBOL') in sandbox
      if (!hasTimeout) state.testTimeout = config.testTimeout ?? setup.testTimeout
    }
    const follow = async (event: Circus.Event, state: Circus.State): Promise<void> => {
      if (event.name === 'run_start') await start(state)
      await phone?.follow(event, state)
      await own?.(event, state)
      record.follow(event, state)
    }
    // Jest does not wait for the events of a file that is still loading.
    environment.handleTestEvent = (event, state) => (state.hasStarted ? follow(event, state) : own?.(event, state))

    const isSpec = config.transform.some(([, transformer]) => transformer === builtFile('./transformer.mjs'))
    if (isSpec) fetched.set(path, await broker.moduleOf(path))
    const circus = require(setup.circus)
    const result = await (circus.default ?? circus)(globalConfig, config, environment, runtime, path, sendMessage)
    await broker.report(path, record.report())
    return result
  } finally {
    fetched.delete(path)
    await (phone?.close() ?? Promise.resolve()).finally(() => broker.$close())
  }
}
