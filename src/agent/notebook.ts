import { relative } from 'node:path'
import { fill, mapTexts, placeholdersOf, templated, type Values } from '../plan/params.ts'
import type { ScreenMark } from '../plan/script.ts'
import type { Entry, LearnedRule, RecordingMode, Recordings, TestKey, TestRecordings } from '../recording/entry.ts'
import { leaksSecret } from '../recording/leaks.ts'
import { tiedCheck } from '../recording/tied-check.ts'
import { mentions } from '../screen/occurrence.ts'
import { holdsSecret } from '../trace/secrets.ts'
import type { Masking } from './masking.ts'

type EntryOf<K extends Entry['kind']> = Extract<Entry, { kind: K }>

/** One use of one sentence. Entries go in and come out with their parameters filled in, bar checks, whose model has named them. */
export interface Slot<T extends Entry> {
  own?: T
  elsewhere: T[]
  /** Returns why it cannot be stored, if it cannot. */
  learn(entry: Omit<T, 'kind' | 'sentence'>): string | undefined
  unlearn(): void
}

/** One attempt's dealings with recordings. What it learns is saved in one go, when the attempt ends. */
export class Notebook {
  private readonly steps: TestRecordings['steps'] = []
  private readonly newRules: LearnedRule[] = []
  /** Screens that the model has been asked about for a configured rule, so that it is asked once. */
  readonly askedAbout = new Set<string>()
  private storedRules?: Promise<LearnedRule[]>
  /** Parameter values of earlier sentences: they may be on the screen now, and differ next time. */
  private readonly earlierValues = new Set<string>()

  constructor(
    private readonly recordings: Recordings,
    private readonly mode: RecordingMode,
    private readonly test: TestKey | undefined,
    private readonly masking: Masking,
  ) {}

  get isWritable(): boolean {
    return this.test !== undefined && (this.mode === 'auto' || this.mode === 'update')
  }

  get rerecordHint(): string {
    const file = this.test ? ` ${JSON.stringify(relative(process.cwd(), this.test.file))}` : ''
    return `If the app changed on purpose, record it again with a model: npx vitest run${file} -u`
  }

  async open<K extends Entry['kind']>(kind: K, sentence: string, values: Values): Promise<Slot<EntryOf<K>>> {
    const occurrence = this.steps.filter((step) => step.kind === kind && step.sentence === sentence).length + 1
    const step: TestRecordings['steps'][number] = { kind, sentence, occurrence }
    this.steps.push(step)
    const used = Object.fromEntries(placeholdersOf(sentence).map((name) => [name, values[name] ?? '']))
    for (const value of Object.values(used)) this.earlierValues.add(value)

    const found = this.test && (await this.recordings.lookup({ ...this.test, ...step }))
    const usable = (entry: Entry | undefined): EntryOf<K>[] => {
      const fits =
        entry?.kind === kind && Object.entries(entry.only ?? {}).every(([name, value]) => used[name] === value)
      if (!fits) return []
      return [kind === 'check' ? (entry as EntryOf<K>) : fill(entry as EntryOf<K>, used)]
    }
    return {
      own: usable(found?.own)[0],
      elsewhere: found?.elsewhere.flatMap(usable) ?? [],
      learn: (body) => {
        const entry = portable({ ...body, kind, sentence } as EntryOf<K>, used)
        if (this.wouldLeak(entry)) return 'Its recording would hold a secret.'
        step.learned = entry
        return undefined
      },
      unlearn: () => {
        step.learned = undefined
      },
    }
  }

  /** Leaves out anchors that show a parameter's value or a secret, as long as one anchor remains. */
  steady(mark: ScreenMark): ScreenMark {
    const anchors = mark.anchors.filter(
      ({ label = '' }) => !holdsSecret(label) && ![...this.earlierValues].some((value) => mentions(label, value)),
    )
    return anchors.length > 0 ? { ...mark, anchors } : mark
  }

  async rules(): Promise<LearnedRule[]> {
    this.storedRules ??= this.test ? this.recordings.rules() : Promise.resolve([])
    return [...(await this.storedRules).map((rule) => fill(rule, {})), ...this.newRules]
  }

  /** Keeps the rules that `work` learns only if it succeeds. */
  async tentatively(work: () => Promise<void>): Promise<void> {
    const known = this.newRules.length
    try {
      await work()
    } catch (error) {
      this.newRules.splice(known)
      throw error
    }
  }

  learnRule(rule: LearnedRule): void {
    if (!this.wouldLeak(rule)) this.newRules.push(rule)
  }

  private wouldLeak(data: Entry | LearnedRule): boolean {
    let hasPiece = false
    mapTexts(data, (text) => {
      hasPiece ||= this.masking.isPiece(text)
      return text
    })
    return hasPiece || leaksSecret(data)
  }

  async save(complete: boolean): Promise<void> {
    if (!this.test) return
    const rules = this.newRules.map((rule) => templated(rule, {}))
    await this.recordings.save({ ...this.test, steps: this.steps, rules, complete })
  }
}

/**
 * Puts the placeholders back. A parameter that is then nowhere in what the entry does or reads has shaped it
 * in some other way ("add {n}" became two taps), so the entry is tied to that value.
 */
function portable(filled: Entry, values: Values): Entry {
  if (filled.kind === 'check') return tiedCheck(filled, values)
  const { only: _, ...entry } = templated(filled, values)
  const substance = entry.kind === 'task' ? entry.steps.map(({ action }) => action) : entry.fields
  const carried = new Set(placeholdersOf(JSON.stringify(substance)))
  const tied = Object.entries(values).filter(([name]) => !carried.has(name))
  return tied.length > 0 ? { ...entry, only: Object.fromEntries(tied) } : entry
}
