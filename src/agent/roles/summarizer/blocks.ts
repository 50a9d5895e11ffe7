import { clip, describeOutcome, describeTurn, quoteTexts, type Turn } from './turn.ts'

/** What is said of a run of steps once they are folded. */
export interface Summary {
  /** What was done and where it led. */
  account: string
  /** Values that were seen and may be needed later. */
  facts: string[]
  /** What was tried and led nowhere. */
  deadEnds: string[]
  /** A few words on the screen of each step. */
  screens: { step: number; shows: string }[]
}

/** A stretch of the history. It only ever folds, with its neighbours, into a coarser kind. */
export interface Block {
  kind: 'step' | 'chunk' | 'era'
  turns: Turn[]
  text: string
}

/** Neighbouring blocks that are to become one. */
export interface Fold {
  into: 'chunk' | 'era'
  blocks: Block[]
}

const STEP_DETAIL = { screen: 220, reasoning: 260, action: 220 }
const CHUNK_STEPS = { least: 3, most: 12 }
const CHUNKS_AT_MOST = 8
const ERAS_AT_MOST = 8
const BLOCKS_IN_AN_ERA = 4

export function stepBlock(turn: Turn, previous: Turn | undefined): Block {
  const isNewMilestone = turn.milestone !== '' && turn.milestone !== previous?.milestone
  const heading = isNewMilestone ? `Working on: ${clip(turn.milestone, 160)}\n` : ''
  return { kind: 'step', turns: [turn], text: heading + describeTurn(turn, STEP_DETAIL) }
}

/** The fold that loses least, leaving the latest `keptSteps` as they are; undefined when none is left. */
export function nextFold(blocks: Block[], keptSteps: number): Fold | undefined {
  const eras = blocks.filter(({ kind }) => kind === 'era')
  const chunks = blocks.filter(({ kind }) => kind === 'chunk')
  const steps = blocks.filter(({ kind }) => kind === 'step').slice(0, -keptSteps)
  const eraOf = (run: Block[]): Fold => ({ into: 'era', blocks: run.slice(0, BLOCKS_IN_AN_ERA) })

  if (eras.length > ERAS_AT_MOST) return eraOf(eras)
  if (chunks.length > CHUNKS_AT_MOST) return eraOf(chunks)
  if (steps.length >= Math.min(CHUNK_STEPS.least, keptSteps)) return { into: 'chunk', blocks: firstChunkOf(steps) }
  if (chunks.length > 0) return eraOf(chunks)
  return eras.length > 1 ? eraOf(eras) : undefined
}

/** A chunk ends with its milestone, unless that would leave it too short to save anything. */
function firstChunkOf(steps: Block[]): Block[] {
  const milestones = steps.slice(0, CHUNK_STEPS.most).map(({ turns }) => turns[0]?.milestone)
  const end = milestones.findIndex((milestone, at) => at >= CHUNK_STEPS.least && milestone !== milestones[at - 1])
  return steps.slice(0, end < 0 ? CHUNK_STEPS.most : end)
}

export function turnsOf({ blocks }: Fold): Turn[] {
  return blocks.flatMap(({ turns }) => turns)
}

export function applyFold(blocks: Block[], fold: Fold, summary: Summary): Block[] {
  const turns = turnsOf(fold)
  const lines = [
    `Steps ${turns[0]?.step}–${turns.at(-1)?.step}, in short: ${clip(summary.account, 420)}`,
    summary.facts.length > 0 && `noted: ${quoteTexts(summary.facts, 420)}`,
    summary.deadEnds.length > 0 && `led nowhere: ${quoteTexts(summary.deadEnds, 200)}`,
    ...(fold.into === 'chunk' ? turns.map((turn) => stepLine(turn, summary)) : []),
  ]
  const folded = { kind: fold.into, turns, text: lines.filter(Boolean).join('\n  ') }
  const start = blocks.findIndex((block) => block === fold.blocks[0])
  return blocks.toSpliced(start, fold.blocks.length, folded)
}

/** The action comes from the record, so a summary can neither drop a step nor make one up. */
function stepLine(turn: Turn, { screens }: Summary): string {
  const shows = screens.find(({ step }) => step === turn.step)?.shows
  return `${turn.step}. ${shows ? `[${clip(shows, 50)}] ` : ''}${describeOutcome(turn, 70)}`
}
