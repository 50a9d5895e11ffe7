import { existsSync } from 'node:fs'
import { relative } from 'node:path'
import { z } from 'zod'
import { messageOf } from '../trace/errors.ts'
import { redact } from '../trace/secrets.ts'
import type { Entry, EntryKey, LearnedRule, Lookup, RecordingMode, Recordings, TestRecordings } from './entry.ts'
import { RecordingFile } from './file.ts'
import {
  normalEntry,
  normalRule,
  RULES_FORMAT,
  SPEC_FORMAT,
  type StoredEntry,
  slotOf,
  slotOfStored,
  type Tests,
} from './format.ts'
import { leaksSecret } from './leaks.ts'
import { findObsolete, mergeEntries, mergeRules, type Obsolete, type Progress, without } from './merge.ts'
import { RecordingPaths } from './paths.ts'

/** What is known of the run in progress. Maps are keyed by the recording file's path. */
class Run {
  readonly progress = new Map<string, Map<string, Progress>>()
  /** Where `elsewhere` looks: the suite as it was first read (under `update`, nothing), and what was saved since. */
  suite?: Promise<Map<string, Tests>>
  rules: LearnedRule[] = []
  readonly written = new Set<string>()
  readonly problems = new Set<string>()
}

/** The recordings of one suite and variant, on disk. */
export class RecordingStore implements Recordings {
  private readonly root: string
  private readonly mode: RecordingMode
  private readonly paths: RecordingPaths
  private readonly rulesFile: RecordingFile<LearnedRule[]>
  private readonly files = new Map<string, RecordingFile<Tests>>()
  private run = new Run()

  constructor({ root, mode, variant }: { root: string; mode: RecordingMode; variant?: string }) {
    this.root = root
    this.mode = mode
    this.paths = new RecordingPaths(root, variant)
    this.rulesFile = new RecordingFile(this.paths.rules, RULES_FORMAT)
  }

  /** @throws RecordingError when the spec's own file cannot be used */
  async lookup(key: EntryKey): Promise<Lookup> {
    if (this.mode === 'off') return { elsewhere: [] }
    const file = this.fileOf(key.file)
    const suite = await this.suite()
    const tests = this.mode === 'update' ? suite.get(file.path) : await file.read()
    const slot = slotOf(key, key.occurrence)
    const stored = this.mode === 'update' ? undefined : tests?.get(key.test)
    const own = stored?.find((other) => slotOfStored(other) === slot)?.entry

    // The spec's own file comes first: its tests are the likeliest to start from the same screen.
    const others = [...suite].filter(([path]) => path !== file.path).map(([, content]) => content)
    const alike = new Map<string, Entry>()
    for (const entries of [tests ?? SPEC_FORMAT.empty, ...others].flatMap((content) => [...content.values()])) {
      for (const { entry } of entries) {
        if (entry.kind === key.kind && entry.sentence === key.sentence) alike.set(JSON.stringify(entry), entry)
      }
    }
    alike.delete(JSON.stringify(own))
    return structuredClone({ own, elsewhere: [...alike.values()] })
  }

  /** @throws RecordingError when the rules' file cannot be used */
  async rules(): Promise<LearnedRule[]> {
    if (this.mode === 'off') return []
    return structuredClone(this.mode === 'update' ? this.run.rules : await this.rulesFile.read())
  }

  /** What cannot be stored changes no verdict, so it is told in the closing summary and not thrown. */
  async save(attempt: TestRecordings): Promise<void> {
    if (this.mode === 'off') return
    const reached = attempt.steps.map((step) => slotOf(step, step.occurrence))
    this.noteProgress(attempt, reached)
    if (this.mode !== 'auto' && this.mode !== 'update') return
    await this.saveEntries(attempt, reached)
    await this.saveRules(attempt.rules)
  }

  /**
   * Ends a run, and gives the lines for its closing summary. Under `update`, it removes obsolete entries.
   * @param files the spec files that ran, each with the name of every test in it, skipped and filtered ones too
   */
  async finishRun(files: { file: string; tests: string[] }[]): Promise<string[]> {
    if (this.mode === 'off') return []
    const { run } = this
    const lines: string[] = []
    await this.readForSummary(this.rulesFile)
    for (const { file, tests } of files) lines.push(...(await this.settleObsolete(this.fileOf(file), tests)))
    for (const spec of await this.paths.recordedSpecs()) {
      if (existsSync(spec)) continue
      const path = this.shown(this.paths.of(spec))
      lines.push(`The spec of ${path} is gone. Delete that file once no renamed spec needs it.`)
    }
    this.run = new Run()
    const written = [...run.written].toSorted().map((path) => `Recordings written: ${this.shown(path)}`)
    return [...written, ...run.problems, ...lines].map(redact)
  }

  private noteProgress({ file, test, complete }: TestRecordings, reached: string[]): void {
    const path = this.paths.of(file)
    const tests = this.run.progress.get(path) ?? new Map<string, Progress>()
    const progress = tests.get(test) ?? { reached: new Set(), completions: 0 }
    for (const slot of reached) progress.reached.add(slot)
    if (complete) progress.completions += 1
    this.run.progress.set(path, tests.set(test, progress))
  }

  private async saveEntries({ file: spec, test, steps }: TestRecordings, reached: string[]): Promise<void> {
    const learned = new Map<string, StoredEntry>()
    for (const { kind, sentence, occurrence, learned: found } of steps) {
      const entry = found && this.vet(`"${sentence}" in "${test}"`, [test, found], () => normalEntry(found))
      if (entry) learned.set(slotOf({ kind, sentence }, occurrence), { occurrence, entry: { ...entry, sentence } })
    }
    if (learned.size === 0) return
    const withLearned = (tests: Tests): Tests =>
      new Map(tests).set(test, mergeEntries(tests.get(test) ?? [], reached, learned))
    const file = this.fileOf(spec)
    const suite = await this.suite()
    suite.set(file.path, withLearned(suite.get(file.path) ?? SPEC_FORMAT.empty))
    await this.write(file, withLearned)
  }

  private async saveRules(rules: LearnedRule[]): Promise<void> {
    const learned = rules.flatMap((rule) => this.vet(`The pop-up "${rule.name}"`, rule, () => normalRule(rule)) ?? [])
    if (learned.length === 0) return
    this.run.rules = mergeRules(this.run.rules, learned)
    await this.write(this.rulesFile, (old) => mergeRules(old, learned))
  }

  /** The value as it is to be stored, unless it has a secret or would make its file unreadable. */
  private vet<T>(what: string, data: unknown, normalise: () => T): T | undefined {
    if (leaksSecret(data)) {
      this.run.problems.add(
        `${what} was not recorded: it holds a secret. Keep secrets in params, and unlike any label.`,
      )
      return undefined
    }
    try {
      return normalise()
    } catch (error) {
      const reason = error instanceof z.ZodError ? z.prettifyError(error).replace(/\s+/g, ' ') : messageOf(error)
      this.run.problems.add(`${what} was not recorded: ${reason}`)
      return undefined
    }
  }

  private async write<T>(file: RecordingFile<T>, change: (content: T) => T): Promise<boolean> {
    try {
      if (await file.update(change, this.mode === 'update')) this.run.written.add(file.path)
      return true
    } catch (error) {
      this.run.problems.add(`${this.shown(file.path)} was not written. ${messageOf(error)}`)
      return false
    }
  }

  private async settleObsolete(file: RecordingFile<Tests>, collected: string[]): Promise<string[]> {
    const tests = (await this.readForSummary(file)) ?? SPEC_FORMAT.empty
    const obsolete = findObsolete(tests, collected, this.run.progress.get(file.path) ?? new Map())
    const removable = obsolete.filter(({ isSafeToRemove }) => this.mode === 'update' && isSafeToRemove)
    const isRemoved = removable.length > 0 && (await this.write(file, (now) => without(now, removable)))
    const describe = (one: Obsolete): string => {
      const what = one.testIsGone ? `the test "${one.test}"` : `"${one.stored.entry.sentence}" in "${one.test}"`
      const place = this.shown(file.path)
      if (isRemoved && one.isSafeToRemove) return `Removed from ${place} as obsolete: ${what}`
      return `Obsolete in ${place}: ${what} (\`vitest -u\` removes it once the file's tests pass)`
    }
    return [...new Set(obsolete.map(describe))]
  }

  /** In other modes the tests themselves have met a damaged file. Under `update` none has looked. */
  private async readForSummary<T>(file: RecordingFile<T>): Promise<T | undefined> {
    try {
      return await file.read()
    } catch (error) {
      if (this.mode === 'update') this.run.problems.add(`${messageOf(error)} This run learned nothing to replace it.`)
      return undefined
    }
  }

  private suite(): Promise<Map<string, Tests>> {
    this.run.suite ??= this.mode === 'update' ? Promise.resolve(new Map()) : this.readSuite()
    return this.run.suite
  }

  private async readSuite(): Promise<Map<string, Tests>> {
    const suite = new Map<string, Tests>()
    for (const spec of await this.paths.recordedSpecs()) {
      const file = this.fileOf(spec)
      // A damaged file stops only its own spec.
      suite.set(file.path, await file.read().catch(() => SPEC_FORMAT.empty))
    }
    return suite
  }

  private fileOf(spec: string): RecordingFile<Tests> {
    const path = this.paths.of(spec)
    const file = this.files.get(path) ?? new RecordingFile(path, SPEC_FORMAT)
    this.files.set(path, file)
    return file
  }

  private shown(path: string): string {
    return relative(this.root, path)
  }
}
