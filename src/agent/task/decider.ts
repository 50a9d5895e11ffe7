import type { Plan } from '../../plan/plan.ts'
import type { Problem } from '../../trace/record.ts'
import type { Decision } from '../roles/operator/operator.ts'
import type { Observation } from '../perception/perception.ts'
import type { Performed } from '../roles/validator/move.ts'

export type Review =
  | { isMet: true }
  /** `successor` takes the task over for its repair. */
  | { isMet: false; finding: string; milestones: string[]; isUnclear?: boolean; successor?: Decider }

/** Whoever works a task out: a script, or a model. The graph is the same for both. */
export interface Decider {
  plan(): Promise<Plan>
  perceive(): Promise<Observation>
  decide(observation: Observation): Promise<Decision>
  /** Told what came of each move. Returns who decides from now on, or throws a `Halt`. */
  learnOf(result: Performed | Problem): Decider
  review(): Promise<Review>
}
