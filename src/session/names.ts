export type SuiteHook = 'beforeAll' | 'afterAll'

/** A test or a suite of a spec file. The file itself is a suite with no path. */
export interface Declared {
  /** The runner's own object for it. */
  task: object
  path: string[]
  /** The file that a test's recordings belong to, if that is not the one that holds it. */
  spec?: string
  /** Only a suite has them. */
  hooks?: SuiteHook[]
}

/** The names that a file's recordings are kept under. They are the same whichever of its tests run, and under either runner. */
export class RecordingNames {
  readonly all = new Set<string>()
  private readonly ofTests = new Map<object, string>()
  private readonly ofSuites = new Map<object, { path: string[]; free: string[] }>()

  /** @param declared in the order written */
  constructor(declared: Declared[]) {
    for (const { task, path, hooks, spec } of declared) if (!hooks && !spec) this.ofTests.set(task, this.unique(path))
    for (const { task, path, hooks } of declared) {
      if (!hooks) continue
      // A beforeAll may return a function, which Vitest runs as one more afterAll.
      const kinds = [...hooks, ...hooks.filter((kind) => kind === 'beforeAll').map(() => 'afterAll')]
      this.ofSuites.set(task, { path, free: kinds.map((kind) => this.unique([...path, kind])) })
    }
  }

  ofTest(test: { name: string }): string {
    return this.ofTests.get(test) ?? test.name
  }

  /** Handed out as hooks first use the phone, so that the hooks of setup files and reporters shift no name. */
  takeForHook(suite: object, kind: SuiteHook): string {
    return this.take(suite, kind, 'findIndex') ?? this.unique([...(this.ofSuites.get(suite)?.path ?? []), kind])
  }

  /** The name that is left over when a hook has not used the phone. */
  spareForHook(suite: object, kind: SuiteHook): string | undefined {
    return this.take(suite, kind, 'findLastIndex')
  }

  private take(suite: object, kind: SuiteHook, which: 'findIndex' | 'findLastIndex'): string | undefined {
    const { path = [], free = [] } = this.ofSuites.get(suite) ?? {}
    const index = free[which]((name) => name.startsWith([...path, kind].join(' > ')))
    return index >= 0 ? free.splice(index, 1)[0] : undefined
  }

  private unique(path: string[]): string {
    const base = path.join(' > ')
    let name = base
    for (let count = 2; this.all.has(name); count++) name = `${base} (${count})`
    this.all.add(name)
    return name
  }
}
