import type {} from 'vitest'
import type { ResetMode } from '../../agent/settings.ts'
import type { BrokerAddress } from '../../host/broker.ts'
import type { WorkerCalls } from '../../host/project.ts'
import type { AndroidMeta } from '../../trace/meta.ts'

export interface VitestCalls extends WorkerCalls {
  /** Which of the two libraries the file imports, at any depth. */
  importsOf(file: string): Imports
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
    androidReset?: ResetMode
    /** The Maestro flow that the test stands for, where one file holds many. */
    androidSpec?: string
  }
}
