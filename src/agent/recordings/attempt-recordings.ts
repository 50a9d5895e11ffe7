import { relative } from 'node:path'
import { runner } from '../../core/runner.ts'
import { fill, mapTexts, placeholdersOf, templated, textsInData, type Values } from '../../core/params.ts'
import type { ScreenMark } from '../../plan/script.ts'
import { controlsIn } from '../../recording/controls.ts'
import {
  type Entry,
  type KnownControl,
  type LearnedRule,
  RecordingError,
  type RecordingMode,
  type Recordings,
  type TestKey,
  type TestRecordings,
} from '../../recording/entry.ts'
import { leaksSecret } from '../../recording/leaks.ts'
import { tiedCheck } from '../../recording/tied-check.ts'
import { mentions } from '../../screen/occurrence.ts'
import { holdsSecret } from '../../core/secrets.ts'
import type { Masking } from '../perception/masking.ts'
import type { PopupReading } from '../popups/question.ts'
import { countIn, withoutPlaceholders } from '../task/values/named-values.ts'

type EntryOf<K extends Entry['kind']> = Extract<Entry, { kind: K }>

/** One use of one sentence. Entries go in and come out with their placeholders. */
export interface SentenceEntries<T extends Entry> {
  own?: T
  elsewhere: T[]
  /** Returns why it cannot be stored, if it cannot. */
  learn(entry: Omit<T, 'kind' | 'sentence'>): string | undefined
  unlearn(): void
}

/** One attempt's dealings with recordings. What it learns is saved in one go, when the attempt ends. */
export class AttemptRecordings {
  private readonly steps: TestRecordings['steps'] = []
  private readonly newRules: LearnedRule[] = []
  /** Screens that the model has been asked about for a configured rule, so that it is asked once. */
  readonly askedAbout = new Set<string>()
  readonly popupReadings = new Map<string, PopupReading | undefined>()
  private storedRules?: Promise<LearnedRule[]>
  private storedControls?: Promise<KnownControl[]>
  /** Parameter values of earlier sentences: they may be on the screen now, and differ next time. */
  private readonly earlierValues = new Set<string>()

  constructor(
    private readonly recordings: Recordings,
    private readonly mode: RecordingMode,
    readonly test: TestKey | undefined,
    private readonly masking: Masking,
  ) {}

  get isWritable(): boolean {
    return this.test !== undefined && (this.mode === 'auto' || this.mode === 'update')
  }

  get rerecordHint(): string {
    const file = this.test ? ` ${JSON.stringify(relative(process.cwd(), this.test.file))}` : ''
    return `If the app changed on purpose, record it again with a model: npx ${runner.name === 'jest' ? 'jest' : 'vitest run'}${file} -u`
  }

  async open<K extends Entry['kind']>(kind: K, sentence: string, values: Values): Promise<SentenceEntries<EntryOf<K>>> {
    const step = this.nextUse(kind, sentence)
    this.steps.push(step)
    const used = Object.fromEntries(placeholdersOf(sentence).map((name) => [name, values[name] ?? '']))
    for (const value of Object.values(used)) this.earlierValues.add(value)

    const found = this.test && (await this.recordings.lookup({ ...this.test, ...step }))
    const usable = (entry: Entry | undefined): EntryOf<K>[] => {
      const fits =
        entry?.kind === kind && Object.entries(entry.only ?? {}).every(([name, value]) => used[name] === value)
      return fits ? [entry as EntryOf<K>] : []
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

  /** Whether this test has an entry for the sentence's next use. A file that cannot be read is reported by `open`. */
  async holds(kind: Entry['kind'], sentence: string): Promise<boolean> {
    try {
      return Boolean(this.test && (await this.recordings.lookup({ ...this.test, ...this.nextUse(kind, sentence) })).own)
    } catch (error) {
      if (error instanceof RecordingError) return false
      throw error
    }
  }

  private nextUse(kind: Entry['kind'], sentence: string): TestRecordings['steps'][number] {
    const earlier = this.steps.filter((step) => step.kind === kind && step.sentence === sentence)
    return { kind, sentence, occurrence: earlier.length + 1 }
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

  /** What the Explorer has found before: in this attempt, and for the suite's recordings. */
  async controls(): Promise<KnownControl[]> {
    this.storedControls ??= this.recordings.controls()
    return [...controlsIn(this.steps.flatMap(({ learned }) => learned ?? [])), ...(await this.storedControls)]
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
    return textsInData(data).some(({ text }) => this.masking.isPiece(text)) || leaksSecret(data)
  }

  async save(complete: boolean): Promise<void> {
    if (!this.test) return
    const rules = this.newRules.map((rule) => templated(rule, {}))
    await this.recordings.save({ ...this.test, steps: this.steps, rules, complete })
  }
}

/** An extract follows a parameter only if its readers name it, and nowhere spell out its value. Else it holds for that value alone. */
function portable(learned: Entry, values: Values): Entry {
  if (learned.kind === 'task') return learned
  if (learned.kind === 'check') return tiedCheck(learned, values)
  const { only: _, ...entry } = learned
  const carried = new Set(placeholdersOf(JSON.stringify(entry.fields)))
  const constants = mapTexts(entry.fields, withoutPlaceholders)
  const tied = Object.entries(values).filter(([name, value]) => !carried.has(name) || countIn(constants, value) > 0)
  return tied.length > 0 ? { ...entry, only: Object.fromEntries(tied) } : entry
}
