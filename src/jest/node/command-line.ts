// What Jest does not tell a runner about how it was started.
import { existsSync, readdirSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { parseArgs } from 'node:util'

const { values: flags } = parseArgs({ strict: false, options: { config: { type: 'string', short: 'c' } } })

const hasFlag = (...names: string[]): boolean =>
  Object.keys(flags).some((flag) => names.includes(flag.replaceAll('-', '').toLowerCase()))

export function hidesProjects(): boolean {
  return hasFlag('selectprojects', 'ignoreprojects', 'projects')
}

export function configFile(): string | undefined {
  if (typeof flags.config === 'string') return existsSync(flags.config) ? flags.config : undefined
  return readdirSync('.').find((name) => name.startsWith('jest.config.'))
}

/** Jest fills `maxWorkers` in, so only the config as it was written can tell. */
export async function hasChosenWorkers(root: string): Promise<boolean> {
  if (hasFlag('maxworkers', 'w', 'runinband', 'i', 'detectopenhandles')) return true
  const { readInitialOptions } = requireFromJest<JestConfig>(root, 'jest-config')
  return (await readInitialOptions(configFile())).config.maxWorkers !== undefined
}

interface JestConfig {
  readInitialOptions: (file?: string) => Promise<{ config: { maxWorkers?: unknown } }>
}

/** One of the packages that the project's Jest is made of, which pnpm shows to nobody else. */
export function requireFromJest<Exports>(root: string, name: string): Exports {
  const jest = createRequire(join(root, 'package.json')).resolve('jest')
  return createRequire(createRequire(jest).resolve('@jest/core'))(name)
}
