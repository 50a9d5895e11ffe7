import { stripVTControlCharacters } from 'node:util'
import { redact } from '../../src/core/secrets.ts'

const CONTROLS = /[^\P{Cc}\n]|\p{Bidi_Control}/gu

/** Text from a screen or a model, made safe to print: it cannot move the cursor, recolour or reorder a line. */
export function printable(text: string): string {
  return redact(stripVTControlCharacters(text)).replace(CONTROLS, ' ')
}

export function printableLine(text: string): string {
  return printable(text).replace(/\s+/g, ' ').trim()
}
