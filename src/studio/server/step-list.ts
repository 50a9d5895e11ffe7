import { existsSync, readFileSync } from 'node:fs'
import { z } from 'zod'
import { UsageError } from '../../core/errors.ts'
import { writeWhole } from '../../core/files.ts'
import type { DraftStep } from '../../host/standalone/draft.ts'
import type { Screen } from '../../screen/screen.ts'
import type { StepRecord } from '../../trace/record.ts'
import type { DraftView, Saved, DraftSentence } from '../protocol.ts'
import { ParamStore } from './values.ts'

const MOST_STEPS = 1000
const UNDOS_KEPT = 50

const Stored = z.object({
  steps: z.array(z.object({ kind: z.enum(['task', 'verify', 'assert']), sentence: z.string() })),
  params: z.record(z.string(), z.string()),
  secrets: z.record(z.string(), z.string().regex(/^\w+$/)),
  clearsData: z.boolean(),
})

export interface ListedStep extends DraftStep {
  id: number
  record?: StepRecord
  isRunning?: boolean
}

/** The steps that the user has gathered. Their sentences are kept in `file`, so that a restart loses none. */
export class StepList {
  readonly values: ParamStore
  steps: ListedStep[]
  clearsData: boolean
  isRunning = false
  saved?: Saved
  private readonly undos: ListedStep[][] = []
  private count = Date.now()

  constructor(
    private readonly file: string | undefined,
    { clearsData, env }: { clearsData: boolean; env: NodeJS.ProcessEnv },
    private readonly onChange: () => void,
  ) {
    const stored = read(file) ?? { steps: [], params: {}, secrets: {}, clearsData }
    this.values = new ParamStore(stored, env)
    this.steps = stored.steps.map((step) => this.create(step))
    this.clearsData = stored.clearsData
  }

  view(): DraftView {
    const { clearsData, isRunning, saved } = this
    const steps = this.steps.map(({ id, kind, sentence, record, isRunning = false }) => ({
      id,
      kind,
      sentence,
      record,
      isRunning,
    }))
    return { steps, values: this.values.view(), clearsData, isRunning, saved, canUndo: this.undos.length > 0 }
  }

  /** A step that is not in the list yet. */
  create({ kind, sentence }: DraftSentence): ListedStep {
    return { id: ++this.count, kind, sentence }
  }

  get(id: number): ListedStep {
    const step = this.steps.find((one) => one.id === id)
    if (!step) throw new UsageError('That step is gone.')
    return step
  }

  /** @param replaces a step that this one makes needless */
  add(step: ListedStep, replaces?: ListedStep): void {
    if (this.steps.length >= MOST_STEPS) throw new UsageError(`A test may have ${MOST_STEPS} steps. Save these first.`)
    this.change([...this.steps.filter((one) => one !== replaces), step])
  }

  /** Its recording and its result were those of another sentence, so they go. */
  edit(id: number, { kind, sentence }: DraftSentence): void {
    const old = this.get(id)
    if (old.kind !== kind || old.sentence !== sentence) {
      this.change(this.steps.map((step) => (step === old ? { id, kind, sentence } : step)))
    }
  }

  move(id: number, to: number): void {
    const step = this.get(id)
    this.change(this.steps.filter((one) => one !== step).toSpliced(to, 0, step))
  }

  remove(ids: number[]): void {
    this.change(this.steps.filter(({ id }) => !ids.includes(id)))
  }

  undo(): void {
    this.steps = this.undos.pop() ?? this.steps
    this.touch()
  }

  /** Makes a secret of each password that the task spells out, and of each value that has turned out to be one. */
  hidePasswords(step: ListedStep, screen?: Screen): void {
    if (step.kind !== 'task') return
    const written = (): string => JSON.stringify([step.sentence, this.values.stored()])
    const before = written()
    step.sentence = this.values.withoutPasswords(step.sentence, screen)
    if (written() !== before) this.touch()
  }

  /** Call it after any change that a saved spec would not have. */
  touch(): void {
    this.saved = undefined
    this.onChange()
    if (!this.file) return
    const steps = this.steps.map(({ kind, sentence }) => ({ kind, sentence }))
    writeWhole(this.file, JSON.stringify({ steps, ...this.values.stored(), clearsData: this.clearsData }, undefined, 2))
  }

  private change(steps: ListedStep[]): void {
    this.undos.splice(0, this.undos.push(this.steps) - UNDOS_KEPT)
    this.steps = steps
    this.touch()
  }
}

function read(file: string | undefined): z.infer<typeof Stored> | undefined {
  if (!file || !existsSync(file)) return undefined
  try {
    return Stored.parse(JSON.parse(readFileSync(file, 'utf8')))
  } catch {
    throw new UsageError(`${file}, which holds Studio's unsaved steps, is damaged. Mend it, or delete it.`)
  }
}
