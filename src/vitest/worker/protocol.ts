import type {} from 'vitest'
import type { HostCalls } from '../../host/broker-host.ts'
import type { BrokerAddress } from '../../host/broker-wire.ts'
import type { ResolvedOptions } from '../../host/options.ts'
import type { AndroidMeta } from '../../trace/meta.ts'

export type Policies = Pick<ResolvedOptions, 'onInconclusive' | 'onUnchecked'>

/** What a Vitest worker asks of the main process. */
export type WorkerCalls = HostCalls & {
  /** Which of the two libraries the file imports, at any depth. */
  importsOf(file: string): Imports
  /** `names` are all that the file's recordings may be kept under. */
  openFile(input: { file: string; names: string[] }): Promise<Policies & { artifactsDir: string }>
  progress(input: { test: string; text?: string }): void
}

export interface Imports {
  mobile: boolean
  webdriver: boolean
}

declare module 'vitest' {
  interface ProvidedContext {
    'vitest-android': BrokerAddress
  }

  interface TaskMeta {
    /** What happened on the phone. A suite has it when its `beforeAll` or `afterAll` used the phone. */
    android?: AndroidMeta
    /** Overrides `app.reset` for one test. */
    androidReset?: ResolvedOptions['app']['reset']
  }
}
