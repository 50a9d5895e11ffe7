import type { Config } from '@jest/types'
import type { Globals, TestResult, TestResultContainer } from 'allure-js-commons'
import type { Category, EnvironmentInfo } from 'allure-js-commons/sdk'
import type { TestFacts } from '../../reporters/allure/test.ts'
import type { SpecModule } from '../formats/module.ts'
import type { BrokerAddress } from '../host/broker.ts'
import type { WorkerCalls } from '../host/project.ts'
import type { AndroidMeta } from '../trace/meta.ts'

export interface JestCalls extends WorkerCalls {
  /** The code of a spec that is not code itself. */
  moduleOf(file: string): SpecModule
  report(file: string, report: FileReport): void
}

/** What a project's workers are told. */
export interface WorkerSetup {
  broker: BrokerAddress
  /** The path of the project's own jest-circus. */
  circus: string
  testTimeout: number
  usesAllure: boolean
}

/** By project id. It is not in a project's own config, since that is part of the key of Jest's transform cache. */
export type GlobalConfig = Config.GlobalConfig & { android: Record<string, WorkerSetup> }

export interface TestReport extends TestFacts {
  path: string[]
  state: 'pass' | 'fail' | 'skip'
  /** Of its last attempt. */
  allure?: TestResult
}

/** A suite whose `beforeAll` or `afterAll` used the phone. */
interface SuiteReport {
  meta: AndroidMeta
  /** The ids of its tests' Allure results, and when the first of them began. */
  children: string[]
  testsStart: number
}

/** What allure-jest would have written besides results. */
export interface AllureFiles {
  groups: TestResultContainer[]
  attachments: { name: string; content: string; encoding: 'base64' }[]
  globals?: Record<string, Globals>
  envInfo?: EnvironmentInfo
  categories?: Category[]
}

export interface FileReport {
  tests: TestReport[]
  suites: SuiteReport[]
  allure?: AllureFiles
}
