import { existsSync } from 'node:fs'
import { relative } from 'node:path'
import { z } from 'zod'
import { runner } from '../core/runner.ts'
import { messageOf } from '../core/errors.ts'
import { redact } from '../core/secrets.ts'
import { Catalogue } from './catalogue.ts'
import { controlsIn } from './controls.ts'
import type {
  EntryKey,
  KnownControl,
  LearnedRule,
  Lookup,
  RecordingMode,
  Recordings,
  TestKey,
  TestRecordings,
} from './entry.ts'
import { RecordingFile } from './file.ts'
import { normalEntry, normalRule, RULES_FORMAT, type StoredEntry, slotOf, slotOfStored, type Tests } from './format.ts'
import { needsRecordingAgain } from './format-1.ts'
import { isSpelledOutIn, leaksSecret } from './leaks.ts'
import {
  areAllCollected,
  type Coverage,
  findObsolete,
  findUnfinished,
  mergeEntries,
  mergeRules,
  type Obsolete,
  type Progress,
  without,
} from './merge.ts'
import { RecordingPaths } from './paths.ts'
import { SpecFile } from './spec-file.ts'

/** A spec file that ran. */
export interface RanSpec {
  file: string
  /** The name of every test in it, skipped and filtered ones too. */
  tests: string[]
  /** The other projects that keep their recordings of it in the same file. */
  others?: Coverage[]
}

/** What is known of the run in progress. Maps are keyed by the recording file's path. */
class RunState {
  readonly files = new Map<string, SpecFile>()
  readonly progress = new Map<string, Map<string, Progress>>()
  /** Where `elsewhere` looks: the suite as it was first read (under `update`, nothing), and what was saved since. */
  suite?: Promise<Map<string, Catalogue>>
  rules: LearnedRule[] = []
  areRulesWritten = false
  /** Why some learned rules are not in their file. */
  rulesProblem?: string
  readonly problems = new Set<string>()
}

/** The recordings of one suite and variant, on disk. */
export class RecordingStore implements Recordings {
  private readonly root: string
  private readonly mode: RecordingMode
  private readonly paths: RecordingPaths
  private readonly rulesFile: RecordingFile<LearnedRule[]>
  private run = new RunState()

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
    const stored = this.mode === 'update' ? [] : await file.entriesOf(key.test)
    const slot = slotOf(key, key.occurrence)
    const own = stored.find((other) => slotOfStored(other) === slot)?.entry

    // The spec's own file comes first: its tests are the likeliest to start from the same screen.
    const catalogues = new Set([await this.catalogueOf(file), ...(await this.suite()).values()])
    const alike = new Map([...catalogues].flatMap((catalogue) => catalogue.find(key)))
    alike.delete(JSON.stringify(own))
    return structuredClone({ own, elsewhere: [...alike.values()] })
  }

  /** @throws RecordingError when the rules' file cannot be used */
  async rules(): Promise<LearnedRule[]> {
    if (this.mode === 'off') return []
    return structuredClone(this.mode === 'update' ? this.run.rules : await this.rulesFile.read())
  }

  async controls(): Promise<KnownControl[]> {
    if (this.mode === 'off') return []
    return structuredClone(controlsIn([...(await this.suite()).values()].flatMap((catalogue) => catalogue.entries())))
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

  /** The file that holds this spec's entries, unless recordings are off. */
  pathOf(spec: string): string | undefined {
    return this.mode === 'off' ? undefined : this.paths.of(spec)
  }

  /** What a spec's file holds; nothing if it cannot be used. */
  async recordedTests(spec: string): Promise<Tests> {
    if (this.mode === 'off') return new Map()
    const { file } = this.fileOf(spec)
    return file.read().catch(() => new Map())
  }

  coverageOf({ file, tests }: RanSpec): Coverage {
    return { collected: tests, progress: this.run.progress.get(this.paths.of(file)) ?? new Map() }
  }

  /** Writes whatever has been learned and is not on disk yet. */
  async flush(): Promise<void> {
    await Promise.all([...this.run.files.values()].map((file) => file.flush()))
    if (this.run.rulesProblem) await this.writeRules(this.run.rules)
  }

  /**
   * Ends a run, and gives the lines for its closing summary. Under `update`, it removes obsolete entries.
   * @param hidesProjects the run was limited to some projects, and nothing is known of the others
   */
  async finishRun(specs: RanSpec[], { hidesProjects = false } = {}): Promise<string[]> {
    if (this.mode === 'off') return []
    const { run } = this
    const lines: string[] = []
    await this.flush()
    if (this.mode === 'update' && !run.rulesProblem) {
      await this.rulesFile.read().catch((error: unknown) => lines.push(messageOf(error)))
    }
    for (const spec of specs) {
      const projects = [this.coverageOf(spec), ...(spec.others ?? [])]
      const file = this.fileOf(spec.file)
      if (this.mode === 'update') lines.push(...(await this.replaceIfUnusable(file, projects, hidesProjects)))
      lines.push(...(await this.settleObsolete(file, projects, hidesProjects)))
      lines.push(...(await this.describeOutdated(file)))
    }
    for (const spec of await this.paths.recordedSpecs()) {
      if (existsSync(spec)) continue
      const path = this.shown(this.paths.of(spec))
      lines.push(`The spec of ${path} is gone. Delete that file once no renamed spec needs it.`)
    }
    this.run = new RunState()
    return [...this.describeWritten(run), ...this.describeProblems(run), ...lines].map(redact)
  }

  /** Writes what is left, and says what could not be stored. */
  async problems(): Promise<string[]> {
    await this.flush()
    return this.describeProblems(this.run).map(redact)
  }

  private describeWritten({ files, areRulesWritten }: RunState): string[] {
    const all = [{ file: this.rulesFile, isWritten: areRulesWritten }, ...files.values()]
    const written = all.flatMap(({ file, isWritten }) => (isWritten ? [this.shown(file.path)] : []))
    return written.toSorted().map((path) => `Recordings written: ${path}`)
  }

  private describeProblems({ files, rulesProblem, problems }: RunState): string[] {
    const all = [{ file: this.rulesFile, problem: rulesProblem }, ...files.values()]
    return [
      ...problems,
      ...all.flatMap(({ file, problem }) => (problem ? [`${this.shown(file.path)} was not written. ${problem}`] : [])),
    ]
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
      const entry =
        found && this.vet(`"${sentence}" in "${test}"`, [test, found], () => normalEntry(found), { file: spec, test })
      if (entry) learned.set(slotOf({ kind, sentence }, occurrence), { occurrence, entry: { ...entry, sentence } })
    }
    if (learned.size === 0) return
    const withLearned = (entries: StoredEntry[]): StoredEntry[] => mergeEntries(entries, reached, learned)
    const file = this.fileOf(spec)
    const catalogue = await this.catalogueOf(file)
    catalogue.change(test, withLearned)
    await file.change(test, withLearned)
  }

  private async saveRules(rules: LearnedRule[]): Promise<void> {
    const learned = rules.flatMap((rule) => this.vet(`The pop-up "${rule.name}"`, rule, () => normalRule(rule)) ?? [])
    if (learned.length === 0) return
    this.run.rules = mergeRules(this.run.rules, learned)
    await this.writeRules(this.run.rules)
  }

  /** A file of rules that cannot be read is never replaced: no run is sure to meet each of its pop-ups. */
  private async writeRules(learned: LearnedRule[]): Promise<void> {
    const { run } = this
    try {
      if (await this.rulesFile.update((old) => mergeRules(old, learned), false)) run.areRulesWritten = true
      run.rulesProblem = undefined
    } catch (error) {
      run.rulesProblem = messageOf(error)
    }
  }

  /** The value as it is to be stored, unless it has a secret or would make its file unreadable. */
  private vet<T>(what: string, data: unknown, normalise: () => T, test?: TestKey): T | undefined {
    if (leaksSecret(data, (password) => test !== undefined && isSpelledOutIn(test, password))) {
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

  /** A file that cannot be read gives way only to a run that has recorded again each test that it may hold. */
  private async replaceIfUnusable(spec: SpecFile, projects: Coverage[], hidesProjects: boolean): Promise<string[]> {
    const unusable = await spec.file.read().then(() => undefined, messageOf)
    if (!unusable) return []
    const keep = (reason: string): string[] => {
      spec.problem = undefined
      return [`${unusable} It was left as it is, because ${reason}.`]
    }
    if (hidesProjects || !areAllCollected(projects)) return keep('a project that did not run it may need its entries')
    for (const test of findUnfinished(projects)) {
      if (await spec.file.mayHold(test)) return keep(`"${test}" did not run to a pass, and would lose its entries`)
    }
    await spec.flush(true)
    return spec.isWritten || spec.problem ? [] : keep('this run learned nothing to replace it')
  }

  private async settleObsolete(spec: SpecFile, projects: Coverage[], hidesProjects: boolean): Promise<string[]> {
    const tests = await spec.file.read().catch(() => undefined)
    const obsolete = tests ? findObsolete(tests, projects) : []
    const mayRemove = this.mode === 'update' && !hidesProjects
    const removable = obsolete.filter(({ isSafeToRemove }) => mayRemove && isSafeToRemove)
    const isRemoved = removable.length > 0 && (await this.remove(spec, removable))
    const place = this.shown(spec.file.path)
    const describe = (one: Obsolete): string => {
      const what = one.testIsGone ? `the test "${one.test}"` : `"${one.stored.entry.sentence}" in "${one.test}"`
      if (isRemoved && one.isSafeToRemove) return `Removed from ${place} as obsolete: ${what}`
      if (hidesProjects)
        return `Unused in ${place}: ${what} (\`${runner.name} -u\` with no ${runner.name === 'jest' ? '--selectProjects' : '--project'} removes it if no project uses it)`
      return `Obsolete in ${place}: ${what} (\`${runner.name} -u\` removes it once the file's tests pass)`
    }
    return [...new Set(obsolete.map(describe))]
  }

  private async describeOutdated({ file }: SpecFile): Promise<string[]> {
    const tests = await file.read().catch(() => undefined)
    return [...(tests ?? [])].flatMap(([test, entries]) =>
      entries
        .filter(({ entry }) => needsRecordingAgain(entry))
        .map(
          ({ entry }) =>
            `Needs recording again with a model, because it matches only a part of a label: "${entry.sentence}" in "${test}" (${this.shown(file.path)})`,
        ),
    )
  }

  private async remove(spec: SpecFile, obsolete: Obsolete[]): Promise<boolean> {
    try {
      if (await spec.file.update((now) => without(now, obsolete), false)) spec.isWritten = true
      return true
    } catch (error) {
      spec.problem = messageOf(error)
      return false
    }
  }

  private suite(): Promise<Map<string, Catalogue>> {
    this.run.suite ??= this.mode === 'update' ? Promise.resolve(new Map()) : this.readSuite()
    return this.run.suite
  }

  private async readSuite(): Promise<Map<string, Catalogue>> {
    const suite = new Map<string, Catalogue>()
    for (const spec of await this.paths.recordedSpecs()) {
      const { file } = this.fileOf(spec)
      // A damaged file stops only its own spec.
      suite.set(file.path, new Catalogue(await file.read().catch(() => undefined)))
    }
    return suite
  }

  /** A spec outside the root, or in a dot folder, is not found with the rest of the suite. */
  private async catalogueOf({ file }: SpecFile): Promise<Catalogue> {
    const suite = await this.suite()
    const isKnown = suite.has(file.path) || this.mode === 'update'
    const tests = isKnown ? undefined : await file.read().catch(() => undefined)
    const catalogue = suite.get(file.path) ?? new Catalogue(tests)
    suite.set(file.path, catalogue)
    return catalogue
  }

  private fileOf(spec: string): SpecFile {
    const path = this.paths.of(spec)
    const file = this.run.files.get(path) ?? new SpecFile(path)
    this.run.files.set(path, file)
    return file
  }

  private shown(path: string): string {
    return relative(this.root, path)
  }
}
