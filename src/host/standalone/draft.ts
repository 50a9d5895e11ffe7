import type {
  Entry,
  EntryKey,
  KnownControl,
  LearnedRule,
  Lookup,
  Recordings,
  TestRecordings,
} from '../../recording/entry.ts'
import { slotOf } from '../../recording/format.ts'
import type { CheckKind } from '../../trace/record.ts'

/** One line of a test that is not a file yet. */
export interface DraftStep {
  kind: 'task' | CheckKind
  /** With its `{placeholders}`. */
  sentence: string
  /** Its recording, from the last time that it ran. A sentence that holds several goals has several entries. */
  entries?: Entry[]
  /** The pop-ups that were learned while it ran. */
  rules?: LearnedRule[]
}

/** A test that is not a file yet. */
export interface Draft {
  name: string
  steps: DraftStep[]
  params: Record<string, string>
  /** The names of environment variables, by parameter. */
  secrets: Record<string, string>
  /** It begins by clearing the app's data, whatever `app.reset` says. */
  clearsData?: boolean
}

/**
 * Keeps one attempt's recordings on its steps instead of in a file, so that they follow a step that is moved.
 * The project's own recordings are read, and never written.
 */
export class DraftRecordings implements Recordings {
  private current?: DraftStep
  private readonly uses = new Map<string, { step: DraftStep; key: EntryKey; own?: Entry }>()

  /** @param known the steps whose pop-ups are known from the start */
  constructor(
    private readonly project: Recordings,
    private readonly known: DraftStep[],
  ) {}

  /** What is looked up from now on belongs to this step. */
  begin(step: DraftStep): void {
    this.current = step
  }

  async lookup(key: EntryKey): Promise<Lookup> {
    const { elsewhere } = await this.project.lookup(key)
    const step = this.current
    if (!step) return { elsewhere }
    const isAlike = ({ kind, sentence }: Pick<Entry, 'kind' | 'sentence'>): boolean =>
      kind === key.kind && sentence === key.sentence
    const earlier = [...this.uses.values()].filter(
      (use) => use.step === step && isAlike(use.key) && use.key.occurrence < key.occurrence,
    )
    const own = step.entries?.filter(isAlike)[earlier.length]
    this.uses.set(slotOf(key, key.occurrence), { step, key, own })
    return structuredClone({ own, elsewhere })
  }

  controls(): Promise<KnownControl[]> {
    return this.project.controls()
  }

  async rules(): Promise<LearnedRule[]> {
    return [...(await this.project.rules()), ...structuredClone(this.known.flatMap(({ rules = [] }) => rules))]
  }

  async save({ steps, rules }: TestRecordings): Promise<void> {
    const found = new Map<DraftStep, Entry[]>()
    for (const reached of steps) {
      const use = this.uses.get(slotOf(reached, reached.occurrence))
      const entry = reached.learned ?? use?.own
      if (use && entry) found.set(use.step, [...(found.get(use.step) ?? []), { ...entry, sentence: reached.sentence }])
    }
    for (const [step, entries] of found) step.entries = entries
    if (this.current && rules.length > 0) this.current.rules = [...(this.current.rules ?? []), ...rules]
  }
}
