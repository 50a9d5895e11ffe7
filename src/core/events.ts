// All that the agent reports while it works. The trace keeps it; Allure, the terminal, MCP and Studio render it.

/** A screenshot on disk, or why there is none. */
export type Picture = { path: string } | { missing: string }

/** Something that happened in a step. The step's record keeps it, and fills in `stop` and `picture` when they are known. */
export interface TraceEvent {
  kind:
    | 'action'
    | 'incident'
    | 'interruption'
    | 'repair'
    | 'handover'
    | 'review'
    | 'instruction'
    | 'warning'
    | 'comparison'
  /** Such as `Tap "Apply"`. */
  title: string
  /** The Operator's reasoning, or the particulars of an incident. */
  detail?: string
  /** Milliseconds since the epoch. */
  start: number
  stop: number
  /** For an action, the screen before it with the target marked. For a comparison, what its title names. */
  picture?: Picture
  /** For an action of a live task, the texts on the screen before it, so that a trace can be searched. */
  screenText?: string
}

export interface ModelCall {
  role: string
  purpose: string
  inputTokens: number
  outputTokens: number
  /** The start of its JSON. */
  answer: string
  start: number
  stop: number
}

/** Plain JSON, with secrets masked. */
export type AgentEvent =
  | TraceEvent
  /** `stepStart` has the sentence, `status` what the step is busy with, and `plan` the new plan in Markdown. */
  | { kind: 'stepStart' | 'status' | 'plan'; title: string }
  /** The step's record now has its outcome. */
  | { kind: 'stepEnd'; title: string }
  | { kind: 'modelCall'; title: string; call: ModelCall }

const LABELS: Partial<Record<AgentEvent['kind'], string>> = {
  incident: 'Incident',
  interruption: 'Interruption',
  repair: 'Repair',
  handover: 'Hand-over',
  review: 'Review',
  instruction: 'Instruction',
  warning: 'Warning',
}

export function describeEvent({ kind, title }: AgentEvent): string {
  const label = LABELS[kind]
  return label && !title.startsWith(label) ? `${label}: ${title}` : title
}

/** For a display of one line, which skips the events that say nothing of what is going on now. */
export function progressLine(event: AgentEvent): string | undefined {
  return ['stepEnd', 'plan', 'modelCall'].includes(event.kind) ? undefined : describeEvent(event)
}
