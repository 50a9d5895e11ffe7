import type { Plan } from '../../plan/plan.ts'
import type { Problem } from '../../trace/record.ts'
import { type Context, note } from '../context.ts'
import type { Observation } from '../perception/perception.ts'
import type { Decision } from '../roles/operator/operator.ts'
import type { Move, Performed } from '../roles/validator/move.ts'
import type { Decider, Review } from './decider.ts'
import type { Rejoin } from './rejoin.ts'
import type { TaskRun } from './task-run.ts'

/** Lets a model get past a recorded step that failed, and then goes back to the recording. The model reviews the whole. */
export class HealingDecider implements Decider {
  private replay?: Decider
  /** The model's moves of this turn that have not been made yet. */
  private pending: Move[] = []

  constructor(
    private readonly context: Context,
    private readonly run: TaskRun,
    private readonly model: Decider,
    private readonly recording: { rejoin: Rejoin; replayFrom(step: number): Decider },
  ) {}

  plan(): Promise<Plan> {
    return this.model.plan()
  }

  perceive(): Promise<Observation> {
    return (this.replay ?? this.model).perceive()
  }

  async decide(observation: Observation): Promise<Decision> {
    const { context, run, recording } = this
    // An instruction from the user is for the model to follow.
    const mayRejoin = !this.replay && run.instructions.length === 0
    const step = mayRejoin ? recording.rejoin.stepOn(observation.screen, run.named.all) : undefined
    if (step !== undefined) {
      note(context, 'handover', `The recording fits again, from its step ${step + 1}`)
      this.replay = recording.replayFrom(step)
    }
    const decision = await (this.replay ?? this.model).decide(observation)
    this.pending = [...decision.moves]
    return decision
  }

  learnOf(result: Performed | Problem): Decider {
    const decider = this.replay ?? this.model
    const successor = decider.learnOf(result)
    const move = this.pending.shift()
    if (!this.replay && move && !('reason' in result) && result.changed) {
      const made = { action: move.step.action, screen: result.before.screen, element: result.aim?.element }
      this.recording.rejoin.note(made, this.run.named.all)
    }
    return successor === decider ? this : successor
  }

  async review(): Promise<Review> {
    const review = await this.model.review()
    return review.isMet ? review : { ...review, successor: this.model }
  }
}
