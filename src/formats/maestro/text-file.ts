import { readFileSync, statSync } from 'node:fs'
import { CompileError } from './problem.ts'

const MAX_BYTES = 1_000_000

export function readText(file: string): string {
  if (statSync(file).size > MAX_BYTES)
    throw new CompileError(`The file is larger than the limit of ${MAX_BYTES} bytes.`)
  const bytes = readFileSync(file)
  // Windows PowerShell saves UTF-16.
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8'
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    throw new CompileError('The file is not saved as UTF-8.')
  }
}
