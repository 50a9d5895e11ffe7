// The screenshot that goes with an action.
import { type Action, ACTIONS } from '../../../actions/action.ts'
import { Deadline } from '../../../core/deadline.ts'
import { isUnchanged, type Observation } from '../../perception/perception.ts'
import type { MaybeShot } from '../../perception/screenshots.ts'
import type { Aim, Move } from './move.ts'

/** A touch follows its last read at once. If the screenshot holds it up for longer than this, the screen is read again. */
const LAG_MS = 100

/** Whether the action may change only pixels and not the tree, as on a canvas. */
export function mayOnlyRedraw(action: Action, aim?: Aim): boolean {
  return ACTIONS[action.do].mayOnlyRedraw === true || (aim !== undefined && (!aim.element || Boolean(aim.element.ocr)))
}

export function pictureFor({ step, origin }: Move, observation: Observation, aim?: Aim): Promise<MaybeShot> {
  return origin === 'model' || mayOnlyRedraw(step.action, aim) ? observation.shot() : observation.picture()
}

/** Takes an action's screenshot while the reads that confirm its target go on. */
export class ActionPicture {
  /** `latest` is the last read that the screenshot is known to go with. */
  private taken?: { of: Observation; latest: Observation; shot: Promise<MaybeShot> }

  constructor(private readonly move: Move) {}

  /** Starts the screenshot, unless there is one of this screen already. */
  begin(observation: Observation, aim?: Aim): void {
    const { of, shot } = this.takenFor(observation) ?? {
      of: observation,
      shot: pictureFor(this.move, observation, aim),
    }
    // The target may never be ready, and then no one waits for it.
    shot.catch(() => undefined)
    this.taken = { of, latest: observation, shot }
  }

  /** The read that has the screenshot, if that shows this read's screen and came in time. */
  async finish(observation: Observation): Promise<Observation | undefined> {
    const [taken, lag] = [this.takenFor(observation), new Deadline(LAG_MS)]
    await taken?.shot
    return lag.hasPassed() ? undefined : taken?.of
  }

  private takenFor(observation: Observation): ActionPicture['taken'] {
    if (!this.taken) return undefined
    const { of, latest } = this.taken
    // Some screens never rest, so one from before the last read will do. But a first read's may be older than that read.
    const isFromBetween = latest.screen === observation.prior && of.prior !== undefined
    return isUnchanged(latest, observation) || isFromBetween ? this.taken : undefined
  }
}
