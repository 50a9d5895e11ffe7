import type { Vitest } from 'vitest/node'
import { attachAllure } from './allure/reporter.ts'
import { type Terminal, TerminalReporter } from './terminal/reporter.ts'

const attached = new WeakMap<Vitest['config'], Terminal>()

/** Adds Allure and the terminal lines to the user's own reporters. Call it from `configureVitest`, as often as you like. */
export function attachReporters(vitest: Vitest, options: { allure: false | { resultsDir: string } }): Terminal {
  // Keyed by the config, because a restart in watch mode keeps the Vitest and makes its reporters anew.
  const known = attached.get(vitest.config)
  if (known) return known
  const terminal = new TerminalReporter(vitest)
  attached.set(vitest.config, terminal)
  attachAllure(vitest, options.allure)
  vitest.config.reporters.push(terminal)
  return terminal
}
