import { applyFold, type Block, nextFold } from './blocks.ts'
import { plainSummary, type Summarizer } from './summarizer.ts'

const KEPT_STEPS = 5
// Shares of the room. Folding starts late and goes far, so that the text's start stays the same for many turns.
const START_FOLDING_AT = 0.75
const FOLD_DOWN_TO = 0.45

/** The first `covers` blocks, as far as the summarizer has folded them. */
interface Draft {
  blocks: Block[]
  covers: number
}

/** The history as the Operator reads it. It grows at its end until it nears its room, and then folds at its start. */
export class History {
  private blocks: Block[] = []
  private draft: Draft | undefined

  constructor(private readonly summarizer: Summarizer) {}

  append(block: Block): void {
    this.blocks.push(block)
  }

  /** Gives a step its new text, unless it has been folded. */
  update({ turns, text }: Block): void {
    const block = this.blocks.find((other) => other.kind === 'step' && other.turns[0] === turns[0])
    if (block) block.text = text
  }

  /** The text, in at most `room` bytes unless one era and one step need more. It never waits for a model. */
  render(room: number): string {
    if (bytesOf(this.blocks) > room) this.foldAtOnce(room)
    const rendered = this.blocks.map(({ text }) => text).join('\n')
    if (!this.draft && bytesOf(this.blocks) > START_FOLDING_AT * room) void this.foldInBackground(room)
    return rendered
  }

  get isFolded(): boolean {
    return this.blocks.some(({ kind }) => kind !== 'step')
  }

  /** Asks for no further summary. */
  stop(): void {
    this.draft = undefined
  }

  private async foldInBackground(room: number): Promise<void> {
    const draft = { blocks: [...this.blocks], covers: this.blocks.length }
    this.draft = draft
    while (bytesOf(draft.blocks) > FOLD_DOWN_TO * room) {
      const fold = nextFold(draft.blocks, KEPT_STEPS)
      if (!fold) break
      const summary = await this.summarizer.summarize(fold)
      if (this.draft !== draft) return
      draft.blocks = applyFold(draft.blocks, fold, summary)
    }
    this.adoptDraft()
  }

  private adoptDraft(): void {
    if (this.draft) this.blocks = [...this.draft.blocks, ...this.blocks.slice(this.draft.covers)]
    this.draft = undefined
  }

  /** The summarizer has fallen behind: takes what it has ready, and does the rest without it. */
  private foldAtOnce(room: number): void {
    this.adoptDraft()
    if (bytesOf(this.blocks) <= room) return
    this.foldPlainly(FOLD_DOWN_TO * room, KEPT_STEPS)
    this.foldPlainly(room, 1)
  }

  private foldPlainly(bytes: number, keptSteps: number): void {
    while (bytesOf(this.blocks) > bytes) {
      const fold = nextFold(this.blocks, keptSteps)
      if (!fold) return
      this.blocks = applyFold(this.blocks, fold, plainSummary(fold))
    }
  }
}

function bytesOf(blocks: Block[]): number {
  return blocks.reduce((sum, { text }) => sum + Buffer.byteLength(text) + 1, 0)
}
