// A config that does not load ends Vitest before any reporter exists, so the last run's results would stand for it.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { dirname, relative, resolve } from 'node:path'
import type { Vitest } from 'vitest/node'
import { messageOf } from '../../src/core/errors.ts'
import { type Gap, receiptsIn } from './gaps.ts'
import type { ConfigMark } from './receipt.ts'

/** The config of this run and the files that it imports, by their paths from the current folder. */
export function markConfig({ vite }: Vitest): ConfigMark | undefined {
  const { configFile, configFileDependencies } = vite.config
  if (!configFile) return undefined
  const imported = configFileDependencies.map((path) => relative('', path))
  const file = relative('', configFile)
  return { file, imported, hash: hashOf([file, ...imported]) }
}

/** Loads the config of the current folder if it has changed since these results were written. */
export async function findBrokenConfig(folders: string[]): Promise<Gap[]> {
  const marks = folders.flatMap(receiptsIn).flatMap(({ config }) => config ?? [])
  // Results may come from anywhere, and must not choose code to run.
  const own = marks.filter(({ file }) => dirname(file) === '.' && /\.config\.\w+$/.test(file) && existsSync(file))
  const [mark] = own
  if (!mark || own.some(({ file, imported, hash }) => hashOf([file, ...imported]) === hash)) return []
  const { resolveConfig } = await import('vitest/node')
  try {
    await resolveConfig({ config: resolve(mark.file) }, { logLevel: 'silent' })
    return []
  } catch (error) {
    const message = `These results are from before ${mark.file} was changed, and no run can start now. ${messageOf(error)}`
    return [{ name: 'The config does not load', message }]
  }
}

function hashOf(paths: string[]): string {
  const texts = paths.map((path) => (existsSync(path) ? readFileSync(path, 'utf8').replaceAll('\r', '') : null))
  return createHash('sha256').update(JSON.stringify(texts)).digest('hex')
}
