// Jest's `runner`. The files that Jest loads by path are .mjs, which it never hands to the project's Babel.
import type { Config } from '@jest/types'
import type { Test, TestEvents, TestRunnerContext, TestRunnerOptions, TestWatcher } from 'jest-runner'
import { JestRun, type Listeners } from './run.ts'

/** Hands the tests to Jest's own runner, and serves their workers for as long as they run. */
export default class AndroidRunner {
  readonly supportsEventEmitters = true
  private readonly listeners: Listeners = {}

  constructor(
    private readonly globalConfig: Config.GlobalConfig,
    private readonly context: TestRunnerContext,
  ) {}

  on<Name extends keyof TestEvents>(name: Name, listener: Listeners[Name]): () => void {
    this.listeners[name] = listener
    return () => delete this.listeners[name]
  }

  async runTests(tests: Test[], watcher: TestWatcher, { serial }: TestRunnerOptions): Promise<void> {
    if (tests.length === 0) return
    const run = new JestRun(this.globalConfig, tests, watcher)
    try {
      await run.execute(this.context, this.listeners, serial)
    } finally {
      await run.finish()
    }
  }
}
