// Baseline pictures: `__screenshots__/<spec file>/<screen size>/<name>.png`, beside the spec.
import { basename, dirname, join, resolve } from 'node:path'
import { UsageError } from '../core/errors.ts'
import { writeWhole } from '../core/files.ts'
import { holdsSecret } from '../core/secrets.ts'
import type { Size } from '../screen/geometry.ts'

/** Which baselines may be written: none in CI, where nobody looks at them; elsewhere all under `-u`, or else new ones. */
export type BaselineMode = 'none' | 'new' | 'all'

const LONGEST_NAME_BYTES = 200

/** By run. It outlasts an attempt, so that a retry does not pass on what the attempt before it wrote. */
const unreviewed = new Map<string, Set<string>>()

export class Baselines {
  constructor(
    readonly mode: BaselineMode,
    private readonly specFile: string | undefined,
    private readonly run: string,
  ) {}

  /** @throws UsageError */
  pathOf(name: string, { width, height }: Size): string {
    const { specFile: spec } = this
    if (!spec) throw new UsageError('A baseline is kept beside a spec. Outside one, write: looks like the file "x.png"')
    if (holdsSecret(name)) throw new UsageError("A baseline's name becomes a file name, so it may not hold a secret.")
    // What could leave the folder, or what some file system refuses, is written as its code.
    const file = name
      .normalize('NFC')
      .replace(/\.png$/i, '')
      .replace(/[^\p{L}\p{M}\p{N} ._-]/gu, (sign) => `%${sign.codePointAt(0)?.toString(16)}`)
    if (Buffer.byteLength(file) > LONGEST_NAME_BYTES)
      throw new UsageError(`The baseline's name "${name.slice(0, 40)}…" is too long for a file name.`)
    return join(dirname(spec), '__screenshots__', basename(spec), `${width}x${height}`, `${file}.png`)
  }

  /** A picture of the user's own, by its path from the spec's folder. */
  pathOfFile(path: string): string {
    return resolve(this.specFile ? dirname(this.specFile) : '.', path)
  }

  write(path: string, png: Buffer): void {
    writeWhole(path, png)
    if (this.mode === 'new') unreviewed.set(this.run, new Set([...(unreviewed.get(this.run) ?? []), path]))
  }

  /** It was written in this run, so nobody has looked at it yet. */
  isUnreviewed(path: string): boolean {
    return unreviewed.get(this.run)?.has(path) ?? false
  }
}
