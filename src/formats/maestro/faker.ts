// Maestro's `faker` is a Java library. Its use is found before a flow runs where that is plain, else when it runs.
import { CompileError } from './problem.ts'
import { Command } from './schema.ts'
import { piecesOf } from './template.ts'

export const NO_FAKER = "scripts have no faker, which is Maestro's Java library"

export function refuseFaker(script: string): void {
  const code = script.replace(/^\s*(\/\/|\/?\*).*/gm, '')
  const isOwn = /\b(const|let|var)\s+faker\b/.test(code)
  if (!isOwn && /(?<![\w.$])faker\.\w+\(/.test(code)) throw new CompileError(NO_FAKER)
}

/** Looks in each `${…}` of a command's options. The commands inside it have their own turn. */
export function refuseFakerIn(value: unknown): void {
  if (typeof value === 'string') {
    for (const piece of piecesOf(value)) if (typeof piece !== 'string') refuseFaker(piece.script)
  } else if (!(value instanceof Command)) Object.values(value ?? {}).forEach(refuseFakerIn)
}
