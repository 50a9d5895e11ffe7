import type { Asker } from '../asker.ts'
import { stepBlock } from './blocks.ts'
import { Describer } from './describer.ts'
import { History } from './history.ts'
import { replayTurns, searchTurns } from './recall.ts'
import { StepScreenshots, type StepPicture } from './screenshots.ts'
import { Summarizer } from './summarizer.ts'
import { BYTES_PER_TOKEN, clip, describeTurn, type Turn } from './turn.ts'

const TEXT_BYTES_AT_MOST = 4000
const DIGEST_STEPS = 60
const DIGEST_DETAILED_STEPS = 10
const FOLDED_NOTE = 'Older steps are shortened here. A search or a replay of the history gives them in full.'

/** What one task has done and seen. Every step can be searched and replayed, however short its rendering has become. */
export class Memory {
  readonly screenshots = new StepScreenshots()
  private readonly describer: Describer
  private readonly tokenBudget: number
  private readonly history: History
  private readonly turns: Turn[] = []
  private readonly instructions: string[] = []

  /** `tokenBudget` is for the Operator's whole prompt. No model is asked about a short task. */
  constructor({ asker, tokenBudget }: { asker: Asker; tokenBudget: number }) {
    this.tokenBudget = tokenBudget
    this.history = new History(new Summarizer(asker))
    this.describer = new Describer(asker, this.screenshots, (turn) =>
      this.history.update(stepBlock(turn, this.turns[turn.step - 2])),
    )
  }

  /** `screenTexts` are of the screen on which the action was chosen. Returns the step's number, from 1. */
  add(told: Omit<Turn, 'step' | 'newTexts'>, picture?: StepPicture): number {
    const previous = this.turns.at(-1)
    const seenBefore = new Set(previous?.screenTexts)
    const screenTexts = told.screenTexts.map((text) => clip(text, TEXT_BYTES_AT_MOST)).filter(Boolean)
    const newTexts = screenTexts.filter((text) => !seenBefore.has(text))
    const turn = { ...told, step: this.turns.length + 1, screenTexts, newTexts }
    this.turns.push(turn)
    this.screenshots.add(picture)
    this.history.append(stepBlock(turn, previous))
    return turn.step
  }

  /** Words of the user's. They are never shortened or dropped. */
  addInstruction(text: string): void {
    if (text.trim()) this.instructions.push(`Before step ${this.turns.length + 1} the user said: ${text.trim()}`)
  }

  /** The history for the Operator's prompt; empty before the first step. Between folds it only grows at its end. */
  render(promptTokensBesideHistory: number): string {
    // Started here and not in `add`, so that a replay, which renders nothing, asks no model.
    this.describer.catchUp(this.turns)
    const fixed = Buffer.byteLength([...this.instructions, FOLDED_NOTE, ''].join('\n'))
    const steps = this.history.render((this.tokenBudget - promptTokensBesideHistory) * BYTES_PER_TOKEN - fixed)
    const lines = [...this.instructions, this.history.isFolded && FOLDED_NOTE, steps]
    return lines.filter(Boolean).join('\n')
  }

  /** For the Checker: what was done and seen, from the record alone. It holds no reasoning and no summary. */
  digest(): string {
    const omitted = this.turns.length - DIGEST_STEPS
    const steps = this.recalled(false)
      .slice(-DIGEST_STEPS)
      .map((turn, at, { length }) => {
        const screen = at >= length - DIGEST_DETAILED_STEPS ? 400 : 120
        return describeTurn(turn, { screen, reasoning: 0, action: 200, wholeScreen: at === 0 })
      })
    return [...this.instructions, ...(omitted > 0 ? [`Steps 1–${omitted} are left out.`] : []), ...steps].join('\n')
  }

  /** The Checker must pass `reasoning: false`, so that it does not take another model's words for evidence. */
  search(query: string, { reasoning = true } = {}): string {
    return searchTurns(this.recalled(reasoning), query)
  }

  /** Steps `from` to `to` in full, five at a time. */
  replay(from: number, to: number, { reasoning = true } = {}): string {
    return replayTurns(this.recalled(reasoning), from, to)
  }

  /** Stops summarising. The steps can still be read. */
  close(): void {
    this.history.stop()
    this.describer.stop()
  }

  private recalled(withReasoning: boolean): Turn[] {
    return withReasoning ? this.turns : this.turns.map((turn) => ({ ...turn, reasoning: '', looks: undefined }))
  }
}
