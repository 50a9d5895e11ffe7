import type { Entry, EntryKey, Lookup, TestRecordings } from '../recording/entry.ts'
import { type StoredEntry, slotOf, slotOfStored } from '../recording/format.ts'
import type { RanSpec, RecordingStore } from '../recording/store.ts'

/** A test's name, and the package of the app that its entries are for. */
const WITH_APP = /^(.+) \[([a-z]\w*(?:\.\w+)+)\]$/is

interface Owner {
  includes: (file: string) => boolean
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
  static async finish(all: ProjectRecordings[], filter: { hidesProjects: boolean }): Promise<string[]> {
    // All are gathered first, because a store forgets its run when it finishes.
    const runs = all.map((one) => ({ ...one.owner, specs: one.ranSpecs() })).filter(({ specs }) => specs.length > 0)
    await Promise.all(runs.map(({ store }) => store.flush()))
    const lines: string[] = []
    for (const { store, specs } of runs) lines.push(...(await store.finishRun(specs, filter)))
    return [...new Set(lines)]
  }

  /** An entry replays only in the app that it was recorded in, so one app's must not replace another's. */
  async open(file: string, names: string[]): Promise<void> {
    const { store, app } = this.owner
    const recorded = [...(await store.recordedTests(file)).keys()]
    const own = new Set(names)
    // Those of an app that this run does not test count as tests that did not run, and so are kept.
    const ofOtherApps = recorded.filter((name) => {
      const [, test, other] = WITH_APP.exec(name) ?? []
      return test !== undefined && own.has(test) && !this.appsOf(file).includes(other)
    })
    this.names.set(file, [...new Set([...names, ...ofOtherApps])])
    const isShared =
      this.appsOf(file).some((other) => other !== app) || recorded.some((name) => name.endsWith(` [${app}]`))
    if (isShared) this.setApart(file)
  }

  async lookup(key: EntryKey): Promise<Lookup> {
    const { store } = this.owner
    const ending = this.endings.get(key.file)
    const ofApp = ending === undefined ? undefined : await store.lookup({ ...key, test: key.test + ending })
    // The plain name has what was recorded before the spec was shared.
    return ofApp?.own ? ofApp : store.lookup(key)
  }

  async save(attempt: TestRecordings): Promise<void> {
    const { store, app } = this.owner
    const { file, test } = attempt
    const stored = (await store.recordedTests(file)).get(test) ?? []
    const isOfOtherApp = isRecordedOutside(stored, this.appsOf(file))
    // With `--project`, or a config for each app, only the file itself tells that it is shared.
    if (app && isOfOtherApp && replacesFrom(app, attempt, stored)) this.setApart(file)
    const ending = this.endings.get(file)
    if (ending === undefined) return store.save(attempt)
    await store.save({ ...attempt, test: test + ending })
    if (!isOfOtherApp)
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

  private setApart(file: string): void {
    const { app } = this.owner
    if (!app || this.endings.has(file)) return
    const ending = ` [${app}]`
    this.endings.set(file, ending)
    const names = this.names.get(file) ?? []
    const known = new Set(names)
    const isOfOtherApp = (name: string): boolean => known.has(WITH_APP.exec(name)?.[1] ?? '')
    this.names.set(
      file,
      names.flatMap((name) => (isOfOtherApp(name) ? [name] : [name, name + ending])),
    )
  }

  /** The apps that this run tests with the file. */
  private appsOf(file: string): (string | undefined)[] {
    return [this, ...this.sharing(file)].map(({ owner }) => owner.app)
  }

  private sharing(file: string): ProjectRecordings[] {
    return this.all().filter(
      ({ owner, names }) =>
        owner !== this.owner &&
        owner.store.pathOf(file) === this.owner.store.pathOf(file) &&
        (names.has(file) || owner.includes(file)),
    )
  }
}

function packagesOf(entry: Entry): string[] {
  const screens = [...(entry.kind === 'task' ? entry.steps.map(({ screen }) => screen) : []), entry.screen]
  return screens.flatMap((screen) => screen?.package ?? [])
}

function isRecordedOutside(stored: StoredEntry[], apps: (string | undefined)[]): boolean {
  const packages = stored.flatMap(({ entry }) => packagesOf(entry))
  return packages.length > 0 && !packages.some((name) => apps.includes(name))
}

/** Whether a sentence that is stored has now been learned in this app. */
function replacesFrom(app: string, { steps }: TestRecordings, stored: StoredEntry[]): boolean {
  const slots = new Set(stored.map(slotOfStored))
  return steps.some(
    (step) => step.learned && packagesOf(step.learned).includes(app) && slots.has(slotOf(step, step.occurrence)),
  )
}
