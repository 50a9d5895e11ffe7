import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

export const capturesDir = process.env.CAPTURES_DIR ?? resolve(import.meta.dirname, '../../../shared/captures')
export const hasCaptures = existsSync(capturesDir)

if (!hasCaptures) console.warn('Skipping the tests on real captures: set CAPTURES_DIR to the folder that holds them.')

export function readCapture(path) {
  return readFileSync(join(capturesDir, path), 'utf8')
}
