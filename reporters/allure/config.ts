// A config that does not load ends the runner before any reporter exists, so the last run's results would stand for it.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { dirname, relative } from 'node:path'
import { messageOf } from '../../src/core/errors.ts'
import { readProjectConfig } from '../../src/host/project-config.ts'
import { type Gap, receiptsIn } from './gaps.ts'
import type { ConfigMark } from './receipt.ts'

/** The config of this run and the files that it imports, by their paths from the current folder. */
export function markConfig(configFile: string | undefined, dependencies: string[] = []): ConfigMark | undefined {
  if (!configFile) return undefined
  const imported = dependencies.map((path) => relative('', path))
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
  try {
    await readProjectConfig('.', mark.file)
    return []
  } catch (error) {
    // With no cause, it loads and only does not call android().
    const { cause } = error as Error
    if (!cause) return []
    const message = `These results are from before ${mark.file} was changed, and no run can start now. ${messageOf(cause)}`
    return [{ name: 'The config does not load', message }]
  }
}

function hashOf(paths: string[]): string {
  const texts = paths.map((path) => (existsSync(path) ? readFileSync(path, 'utf8').replaceAll('\r', '') : null))
  return createHash('sha256').update(JSON.stringify(texts)).digest('hex')
}
