import { type RunnerTask, type RunnerTestSuite, TestRunner } from 'vitest'

export const SUITE_HOOKS = ['beforeAll', 'afterAll'] as const
export type SuiteHook = (typeof SUITE_HOOKS)[number]

/** Every task of a suite, itself first, in the order written. */
export function tasksOf(task: RunnerTask): RunnerTask[] {
  return task.type === 'suite' ? [task, ...task.tasks.flatMap(tasksOf)] : [task]
}

/** The names that a file's recordings are kept under. They are the same whichever of its tests run. */
export class RecordingNames {
  readonly all: string[] = []
  private readonly ofTests = new Map<RunnerTask, string>()
  private readonly ofSuites = new Map<RunnerTask, string[]>()
  private readonly taken = new Set<string>()

  constructor(file: RunnerTestSuite) {
    const tasks = tasksOf(file)
    for (const task of tasks) {
      if (task.type === 'test') this.ofTests.set(task, this.unique(pathOf(task).join(' > ')))
    }
    for (const suite of tasks) {
      if (suite.type !== 'suite') continue
      const hooks = TestRunner.getSuiteHooks(suite)
      // A beforeAll may return a function, which runs as one more afterAll.
      const kinds = [
        ...SUITE_HOOKS.flatMap((kind) => hooks[kind].map(() => kind)),
        ...hooks.beforeAll.map(() => 'afterAll' as const),
      ]
      const names = kinds.map((kind) => this.unique(hookName(suite, kind)))
      this.ofSuites.set(suite, names)
    }
  }

  ofTest(test: RunnerTask): string {
    return this.ofTests.get(test) ?? test.name
  }

  /** Handed out as hooks first use the phone, so that the hooks of setup files and reporters shift no name. */
  takeForHook(suite: RunnerTestSuite, kind: SuiteHook): string {
    const base = hookName(suite, kind)
    const free = this.ofSuites.get(suite) ?? []
    const index = free.findIndex((name) => name.startsWith(base))
    return (index >= 0 && free.splice(index, 1)[0]) || this.unique(base)
  }

  /** The name that is left over when a hook has not used the phone. */
  spareForHook(suite: RunnerTestSuite, kind: SuiteHook): string | undefined {
    const free = this.ofSuites.get(suite) ?? []
    const index = free.findLastIndex((name) => name.startsWith(hookName(suite, kind)))
    return index >= 0 ? free.splice(index, 1)[0] : undefined
  }

  private unique(base: string): string {
    let name = base
    for (let count = 2; this.taken.has(name); count++) name = `${base} (${count})`
    this.taken.add(name)
    this.all.push(name)
    return name
  }
}

function hookName(suite: RunnerTestSuite, kind: SuiteHook): string {
  return [...pathOf(suite), kind].join(' > ')
}

function pathOf(task: RunnerTask): string[] {
  if (task === task.file) return []
  return [...(task.suite ? pathOf(task.suite) : []), task.name]
}
