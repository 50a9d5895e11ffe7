import type { TestModule, Vitest } from 'vitest/node'
import { androidOf } from '../../../reporters/steps.ts'
import { failsForCheckingNothing, type PhoneTest } from '../../../reporters/terminal/summary.ts'
import { Terminal } from '../../../reporters/terminal/terminal.ts'
import { attachAllure } from './allure.ts'

class TerminalReporter extends Terminal {
  private readonly summaries: ((modules: readonly TestModule[]) => Promise<string[]>)[] = []

  addSummary(lines: (typeof this.summaries)[number]): void {
    this.summaries.push(lines)
  }

  async onTestRunEnd(modules: readonly TestModule[]): Promise<void> {
    const tests = modules
      .flatMap((module) => [...module.children.allTests()])
      .flatMap((test): PhoneTest[] => {
        const meta = androidOf(test.meta())
        const name = `${test.module.relativeModuleId} > ${test.fullName}`
        return meta ? [{ name, meta, isSkipped: test.result().state === 'skipped' }] : []
      })
    const hooks = modules
      .flatMap((module) => [module, ...module.children.allSuites()])
      .flatMap((suite) => androidOf(suite.meta()) ?? [])
    const added = await Promise.all(this.summaries.map((lines) => lines(modules)))
    this.close(tests, hooks, added.flat())
    if (failsForCheckingNothing(tests)) process.exitCode = 1
  }
}

const attached = new WeakMap<Vitest['config'], TerminalReporter>()

/** Adds Allure and the terminal lines to the user's own reporters. Call it from `configureVitest`, as often as you like. */
export function attachReporters(vitest: Vitest, options: { allure: false | { resultsDir: string } }): TerminalReporter {
  // Keyed by the config, because a restart in watch mode keeps the Vitest and makes its reporters anew.
  const { config, logger } = vitest
  const known = attached.get(config)
  if (known) return known
  const terminal = new TerminalReporter({
    write: (text) => (isStdoutForMachines(config) ? logger.errorStream : logger.outputStream).write(text),
    isTTY: 'isTTY' in logger.outputStream && logger.outputStream.isTTY === true,
    isSilent: config.silent === true,
  })
  attached.set(config, terminal)
  attachAllure(vitest, options.allure)
  config.reporters.push(terminal)
  return terminal
}

/** Whether a reporter writes a document to stdout, which a line of ours would corrupt. */
function isStdoutForMachines({ reporters, outputFile }: Vitest['config']): boolean {
  return reporters.some((reporter) => {
    const [name, options] = Array.isArray(reporter) ? reporter : [reporter.constructor.name, {}]
    const format = /^(json|junit|tap)/i.exec(name)?.[0].toLowerCase()
    if (!format) return false
    const file = typeof outputFile === 'string' ? outputFile : outputFile?.[format]
    return format === 'tap' || !(file || (options && 'outputFile' in options && options.outputFile))
  })
}
