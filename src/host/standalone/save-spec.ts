import { existsSync, lstatSync, realpathSync, rmSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { UsageError } from '../../core/errors.ts'
import { writeWhole } from '../../core/files.ts'
import type { Runner } from '../../core/runner.ts'
import { holdsSecret, isPlainWord } from '../../core/secrets.ts'
import type { TestRecordings } from '../../recording/entry.ts'
import { RecordingPaths } from '../../recording/paths.ts'
import { RecordingStore } from '../../recording/store.ts'
import type { ResolvedOptions } from '../options.ts'
import type { Draft } from './draft.ts'
import { specText } from './spec-text.ts'

export interface SpecTarget {
  root: string
  /** An absolute path, ending in `.spec.md` or `.spec.ts`. */
  file: string
  options: Pick<ResolvedOptions, 'recordings' | 'variant'>
  /** @default 'vitest' */
  runner?: Runner
  /** Replace a spec of this name, and its recording. @default false */
  overwrite?: boolean
}

/** Throws the UsageError that `saveSpec` would, so that it can come before the phone is touched. */
export function checkSpec(draft: Draft, { file, runner, overwrite }: SpecTarget): void {
  specText(draft, file, runner)
  if (!overwrite && isTaken(file)) throw new UsageError(`${file} exists, and is left as it is. Choose another name.`)
}

/**
 * Writes a draft as a spec, with the recordings that its steps got when they last ran.
 * @returns what could not be recorded, and why
 */
export async function saveSpec(draft: Draft, target: SpecTarget): Promise<string[]> {
  const { root, file, options, runner, overwrite } = target
  checkSpec(draft, target)
  const spelled = draft.steps.findIndex(({ sentence }) => holdsSecret(sentence, (found) => !isPlainWord(found)))
  if (spelled >= 0) throw new UsageError(`Step ${spelled + 1} spells out a password. Give it as a {secret} instead.`)
  writeWhole(file, specText(draft, file, runner))
  if (options.recordings === 'off') return []

  if (overwrite) rmSync(new RecordingPaths(root, options.variant).of(file), { force: true })
  const store = new RecordingStore({ root, mode: 'auto', variant: options.variant })
  const rules = draft.steps.flatMap((step) => step.rules ?? [])
  await store.save({ file, test: draft.name, steps: slotsOf(draft), rules, complete: true })
  return store.problems()
}

function slotsOf({ steps }: Draft): TestRecordings['steps'] {
  const entries = steps.flatMap((step) => step.entries ?? [])
  return entries.map((learned, index) => {
    const { kind, sentence } = learned
    const upToIt = entries.slice(0, index + 1).filter((other) => other.kind === kind && other.sentence === sentence)
    return { kind, sentence, occurrence: upToIt.length, learned }
  })
}

/** The absolute path of a spec that someone else has named. It and its recording must lie in the project. */
export function specInProject(root: string, path: string): string {
  const file = resolve(root, path.trim().replaceAll('\\', '/'))
  const top = realpathSync(root)
  for (const written of [file, new RecordingPaths(root).of(file)]) {
    const inside = relative(top, followLinks(written))
    if (isAbsolute(inside) || inside.split(sep).some((name) => name === '..' || name === 'node_modules')) {
      throw new UsageError(`${path} is not among the project's own files. Give a path such as specs/cart.spec.md.`)
    }
  }
  return file
}

function followLinks(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(followLinks(dirname(path)), basename(path))
}

/** A link to nothing counts too. */
export function isTaken(file: string): boolean {
  return existsSync(dirname(file)) && lstatSync(file, { throwIfNoEntry: false }) !== undefined
}
