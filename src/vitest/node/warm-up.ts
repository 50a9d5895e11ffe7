import { readFile } from 'node:fs/promises'
import type { TestProject, TestSpecification } from 'vitest/node'
import type { ResolvedOptions } from '../../host/options.ts'

const OTHER_FORMAT = /\.(md|ya?ml)$/
const IMPORTS_US = /^import\s(?!type\b)[^'"]*['"]vitest-android(\/maestro)?['"]/m

/** Whether the phone can be readied before any spec has been loaded. A spec that this misses only starts later. */
export async function wantsPhoneAtOnce(
  project: TestProject,
  specifications: readonly TestSpecification[],
  { app }: ResolvedOptions,
): Promise<boolean> {
  const { config, vitest } = project
  // The user's own set-up may be what starts the emulator or builds the apk. One of the setup files is ours.
  const hasGlobalSetup = [config, vitest.config].some(({ globalSetup }) => [globalSetup ?? []].flat().length > 0)
  if (hasGlobalSetup || (app.apk && config.setupFiles.length > 1)) return false
  // Beside unit tests, the phone may not be wanted for a long time, or be filtered out.
  if (specifications.length === 0 || specifications.some((spec) => spec.project !== project)) return false
  for (const { moduleId } of specifications) if (!(await isPhoneSpec(moduleId))) return false
  return true
}

async function isPhoneSpec(file: string): Promise<boolean> {
  return OTHER_FORMAT.test(file) || IMPORTS_US.test(await readFile(file, 'utf8').catch(() => ''))
}
