// Appium takes longer to load than a test runner, so it starts first. This file loads before it, and must stay light.
import { readFile } from 'node:fs/promises'
import { SUPERVISOR } from './host.ts'
import type { ResolvedOptions } from './options.ts'

const OTHER_FORMAT = /\.(md|ya?ml)$/
const LOADS_US = /^(import\s(?!type\b)[^'"]*|const\s[^'"]*require\()['"]vitest-android(\/maestro)?['"]/m

/** A grid's session may cost money, another project may want the same device first, and a supervisor lends its own. */
export function mayStartEarly({ server }: ResolvedOptions, projects: number): boolean {
  return !server && projects === 1 && !process.env[SUPERVISOR]
}

/** Beside unit tests, the phone may not be wanted for a long time. A spec that this misses only starts later. */
export async function arePhoneSpecs(files: string[]): Promise<boolean> {
  for (const file of files) {
    if (!OTHER_FORMAT.test(file) && !LOADS_US.test(await readFile(file, 'utf8').catch(() => ''))) return false
  }
  return true
}
