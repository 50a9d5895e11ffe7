import { withNamesToCome } from '../../literal/expectations.ts'
import { Ledger } from '../../plan/ledger.ts'
import { fillText, type Values } from '../../core/params.ts'
import { currentMilestone, isLoop, type Plan, planOfOne } from '../../plan/plan.ts'
import type { TaskEntry } from '../../recording/entry.ts'
import type { Screen } from '../../screen/screen.ts'
import { maskedTextsOf } from '../../screen/secrets.ts'
import { foldSpacing } from '../../screen/text.ts'
import type { Problem, Source } from '../../trace/record.ts'
import { holdsSecret, unmask } from '../../core/secrets.ts'
import type { TaskOptions } from '../calls.ts'
import type { Capture } from '../perception/perception.ts'
import { Checkpoints } from '../roles/checker/checkpoints.ts'
import { LoopDetector } from './loop-detector.ts'
import { type Context, note } from '../context.ts'
import { Halt } from '../halt.ts'
import { Memory } from '../roles/summarizer/memory.ts'
import type { SentenceEntries } from '../recordings/attempt-recordings.ts'
import type { Split } from '../roles/planner/split.ts'
import type { ExplorerTier, Profile, VerificationLevel } from '../settings.ts'
import { StepRecorder } from './step-recorder.ts'
import type { Move, Performed } from '../roles/validator/move.ts'
import { NamedValues } from './values/named-values.ts'
import { shownTexts } from './values/reading.ts'

interface Level {
  hasCheckpoints: boolean
  /** Closing reviews; after the last one fails, the task is blocked. */
  reviews: number
  /** For each failed verify. */
  repairs: number
  haltsOnAssert: boolean
}

const LEVELS: Record<VerificationLevel, Level> = {
  off: { hasCheckpoints: false, reviews: 0, repairs: 0, haltsOnAssert: false },
  final: { hasCheckpoints: false, reviews: 3, repairs: 2, haltsOnAssert: false },
  checkpoints: { hasCheckpoints: true, reviews: 3, repairs: 2, haltsOnAssert: false },
  strict: { hasCheckpoints: true, reviews: 5, repairs: 4, haltsOnAssert: true },
}

/** The state of one task. It outlives the task's step, because a failed `verify` reopens it. */
export class TaskRun {
  readonly values: Values
  readonly named: NamedValues
  readonly memory: Memory
  readonly profile: Profile
  readonly explorer: ExplorerTier
  readonly level: Level
  /** In ms. The repairs of a failed verify together get as long again. */
  readonly timeLimit: number
  /** For models: parameters filled in, secrets left as their placeholders. */
  readonly goal: string
  source: Source = 'live'
  plan: Plan
  readonly ledger = new Ledger()
  readonly checkpoints = new Checkpoints(this.ledger)
  /** The moment at which each milestone with checks was completed. */
  readonly anchors = new Map<string, Capture>()
  readonly repairsByMilestone = new Map<string, number>()
  readonly recorder: StepRecorder
  readonly notes = new Map<string, string>()
  readonly instructions: string[] = []
  /** Set when the sentence expects something, which is then judged after the task. */
  split?: Split
  /** Shown to the Operator once. */
  messages: string[] = []
  /** Shown to the Operator until the next review. */
  finding?: string
  /** An assert has failed, and the level says to stop. */
  isHalted = false
  start?: Screen
  /** The screen before the last action. */
  screenLeft?: Screen
  private incident?: string
  private readonly loops = new LoopDetector()
  readonly maxActions: number
  actions = 0
  private toastsTold = 0

  /**
   * @param sentence As written, with its placeholders.
   * @param claim What the sentence expects if no model finds less: see `TaskPart`.
   */
  constructor(
    { settings, asker, values }: Pick<Context, 'settings' | 'asker' | 'values'>,
    readonly sentence: string,
    readonly slot: SentenceEntries<TaskEntry>,
    options: TaskOptions,
    readonly claim?: string,
  ) {
    this.values = values
    this.named = new NamedValues(sentence, values)
    this.recorder = new StepRecorder(this.named)
    this.memory = new Memory({ asker, tokenBudget: settings.budget.promptTokens })
    this.profile = options.profile ?? settings.profile
    this.explorer = options.explorer ?? settings.explorer
    this.level = LEVELS[options.verification ?? settings.verification]
    this.timeLimit = options.timeout ?? settings.budget.time
    this.maxActions = options.maxActions ?? settings.budget.actions
    const shown = Object.entries(values).map(([name, value]) => [name, holdsSecret(value) ? `{${name}}` : value])
    this.goal = fillText(sentence, withNamesToCome(sentence, Object.fromEntries(shown)))
    this.plan = planOfOne(this.goal)
  }

  /** The goal without what it expects of the app. */
  get operatorGoal(): string {
    return this.split ? this.named.show(this.split.goal) : this.goal
  }

  /** The sentence opens with an expectation. */
  get hasNothingToDo(): boolean {
    return this.split?.goal === ''
  }

  /** Takes what a model found in the sentence. No model can drop a check that an explicit lead-in announces. */
  adopt(split?: Split): void {
    this.split = split ?? (this.claim ? { goal: '', asserts: [this.claim], rest: '' } : undefined)
  }

  /** Puts this task's own secrets, and no others, in place of the masks that a model wrote. */
  withSecrets(text: string): string {
    const own = [this.usersWords(), ...Object.values(this.values)]
    return unmask(text, (clear) => own.some((words) => words.includes(clear)))
  }

  /** Names a secret in an action's title as the goal does. */
  withPlaceholders(text: string): string {
    return Object.entries(this.values)
      .filter(([, value]) => holdsSecret(value))
      .reduce((named, [name, value]) => named.replaceAll(JSON.stringify(value), () => `"{${name}}"`), text)
  }

  usersWords(): string {
    return [this.goal, fillText(this.sentence, withNamesToCome(this.sentence, this.values)), ...this.instructions].join(
      '\n',
    )
  }

  readGuidance(context: Context): void {
    for (const instruction of context.guidance.unread.splice(0)) {
      note(context, 'instruction', `Instruction: ${instruction}`)
      this.instructions.push(instruction)
      this.memory.addInstruction(instruction)
    }
  }

  /** What the Operator must have in view this turn. */
  reminders(): string[] {
    const notes = [...this.notes].map(([key, content]) => `- ${key}: ${content}`)
    return [
      notes.length > 0 ? `Your notes:\n${notes.join('\n')}` : '',
      this.named.describeRead(),
      this.finding ? `The task was given back to you. ${this.finding}` : '',
      this.incident ? `Open incident: ${this.incident}` : '',
      ...this.messages.splice(0),
    ]
  }

  beforeAction({ perception }: Context): void {
    if (this.actions >= this.maxActions) {
      const message = `The task has used its ${this.maxActions} actions.`
      throw new Halt('broken', { reason: 'out-of-budget', message, hint: 'Split the task, or raise maxActions.' })
    }
    if (this.actions === 0) perception.toasts.forgetAtNextAction()
  }

  async afterAction(context: Context, move: Move, performed: Performed): Promise<void> {
    const { title, before, changed } = performed
    this.actions += 1
    if (!move.isInterruption) this.start ??= before.screen
    this.screenLeft = before.screen
    if (this.incident) this.messages.push('The incident is closed.')
    this.incident = undefined

    const toasts = context.perception.toasts.list().slice(this.toastsTold)
    this.toastsTold += toasts.length
    for (const shown of [...shownTexts(before.screen), ...toasts]) this.named.shown.add(shown)
    const milestone = currentMilestone(this.plan)
    const turn = {
      action: this.withPlaceholders(title),
      reasoning: move.reasoning ?? '',
      result: [
        changed ? 'done' : 'the screen did not change',
        ...toasts.map((text) => `toast ${JSON.stringify(text)}`),
      ].join('; '),
      milestone: milestone?.text ?? '',
      screenTexts: maskedTextsOf(before.screen).map(foldSpacing),
    }
    const number = this.memory.add(turn, performed.picture)
    await this.recorder.add(context, move, performed, number)
    if (move.origin !== 'model') return
    const warning = this.loops.afterAction(move, performed, milestone !== undefined && isLoop(milestone))
    if (warning) this.messages.push(warning)
  }

  afterIncident(context: Context, problem: Problem): void {
    const details = [problem.expected && `Expected ${problem.expected}.`, problem.seen && `Seen: ${problem.seen}.`]
    this.incident = context.masking.withoutPieces([problem.message, ...details].filter(Boolean).join(' '))
    note(context, 'incident', problem.message, this.incident)
    this.loops.afterFailedTurn(this.incident)
  }

  /** The Operator said that it had finished, and was refused. */
  afterRefusal(refusals: string[]): void {
    this.messages.push(...refusals)
    this.loops.afterFailedTurn(refusals.join(' '))
  }
}
