import type { TestProject } from 'vitest/node'
import type { EntryKey, Lookup, TestRecordings } from '../recording/entry.ts'
import type { RanSpec, RecordingStore } from '../recording/store.ts'

interface Owner {
  project: TestProject
  store: RecordingStore
  /** The package under test. */
  app: string | undefined
}

/** One project's recordings during one run. Projects that share a spec and a variant share its recording file. */
export class ProjectRecordings {
  /** The recording names of each file that has asked for a phone. */
  private readonly names = new Map<string, string[]>()
  /** For a file that several apps share: what sets the names of this app's tests apart. */
  private readonly endings = new Map<string, string>()

  /** @param all those of every project in this run, this one included */
  constructor(
    private readonly owner: Owner,
    private readonly all: () => ProjectRecordings[],
  ) {}

  /** Ends the run for all projects, and gives the lines for the closing summary. */
  static async finish(all: ProjectRecordings[]): Promise<string[]> {
    // All are gathered first, because a store forgets its run when it finishes.
    const runs = all.map((one) => ({ ...one.owner, specs: one.ranSpecs() })).filter(({ specs }) => specs.length > 0)
    await Promise.all(runs.map(({ store }) => store.flush()))
    const lines: string[] = []
    for (const { project, store, specs } of runs) {
      lines.push(...(await store.finishRun(specs, { hidesProjects: hidesProjects(project) })))
    }
    return [...new Set(lines)]
  }

  /** An entry replays only in the app that it was recorded in, so one app's must not replace another's. */
  async open(file: string, names: string[]): Promise<void> {
    const { store, app } = this.owner
    const ending = ` [${app}]`
    const isShared =
      this.sharing(file).some(({ owner }) => owner.app !== app) ||
      (await store.recordedTests(file)).some((name) => name.endsWith(ending))
    if (app && isShared) this.endings.set(file, ending)
    this.names.set(file, this.endings.has(file) ? names.flatMap((name) => [name, name + ending]) : names)
  }

  async lookup(key: EntryKey): Promise<Lookup> {
    const { store } = this.owner
    const ending = this.endings.get(key.file)
    const ofApp = ending === undefined ? undefined : await store.lookup({ ...key, test: key.test + ending })
    // The plain name has what was recorded before the spec was shared.
    return ofApp?.own ? ofApp : store.lookup(key)
  }

  async save(attempt: TestRecordings): Promise<void> {
    const { store } = this.owner
    const ending = this.endings.get(attempt.file)
    if (ending === undefined) return store.save(attempt)
    await store.save({ ...attempt, test: attempt.test + ending })
    await store.save({ ...attempt, steps: attempt.steps.filter(({ learned }) => !learned), rules: [] })
  }

  ranSpecs(): RanSpec[] {
    return [...this.names].map(([file, tests]) => ({
      file,
      tests,
      others: this.sharing(file).map(({ owner, names }) =>
        owner.store.coverageOf({ file, tests: names.get(file) ?? [] }),
      ),
    }))
  }

  private sharing(file: string): ProjectRecordings[] {
    return this.all().filter(
      ({ owner, names }) =>
        owner !== this.owner &&
        owner.store.pathOf(file) === this.owner.store.pathOf(file) &&
        (names.has(file) || owner.project.matchesTestGlob(file)),
    )
  }
}

/** Vitest drops the projects that `--project` leaves out before a plugin can see them. */
function hidesProjects({ vitest }: TestProject): boolean {
  return vitest.config.project.length > 0
}
