import { readFile } from 'node:fs/promises'
import { relative } from 'node:path'
import type { Config } from '@jest/types'
import { type Format, testsOf } from '../../formats/format.ts'
import { type Dialect, literal, moduleOf, type SpecModule } from '../../formats/module.ts'

const JEST: Dialect = {
  imports: [
    `const { describe, test } = require('@jest/globals')`,
    `const { assert, mobile, secret, verify } = require('vitest-android')`,
    `const { load } = globalThis[Symbol.for('vitest-android')]`,
  ],
  // A test of Jest's has no options, so ours ride on its function.
  test: (name, { tags, reset }) => [
    `test(${name}, Object.assign(async function spec() {`,
    `}, { android: ${literal({ tags, reset })} }))`,
  ],
}

export async function jestModuleOf(format: Format, file: string, root: string): Promise<SpecModule> {
  const spec = await format.read(await readFile(file, 'utf8'), file, root)
  const retries = Math.max(0, ...testsOf(spec.entries).map(({ retry = 0 }) => retry))
  const retry = retries > 0 ? [`jest.retryTimes(${retries})`] : []
  return moduleOf(spec, { ...JEST, imports: [...JEST.imports, ...retry] })
}

/** A `testMatch` or `moduleFileExtensions` of the user's own replaces ours, and Jest would pass over specs in silence. */
export async function describeHiddenSpecs(config: Config.ProjectConfig): Promise<string | undefined> {
  const lacking = [
    ...(config.testMatch.some((glob) => /\bmd\b/.test(glob)) ? [] : [`'**/*.spec.md' to testMatch`]),
    ...(config.moduleFileExtensions.includes('md') ? [] : [`'md' to moduleFileExtensions`]),
  ]
  if (lacking.length === 0) return undefined
  const { glob } = await import('tinyglobby')
  const search = { ignore: ['**/node_modules/**'], absolute: true, followSymbolicLinks: false }
  const [spec] = (await Promise.all(config.roots.map((cwd) => glob('**/*.spec.md', { ...search, cwd })))).flat()
  return spec && `Jest does not find ${relative('.', spec)}. To run Markdown specs, add ${lacking.join(', and ')}.`
}
