import type { Part } from '../../../model/model.ts'
import { sizeOf } from '../../../screen/geometry.ts'
import type { Marks, ModelPicture, Shot } from '../../../screen/pictures/render.ts'
import { framedForModel, isBlack, pictureForModel, smallPictureForModel } from '../../../screen/pictures/render.ts'
import { text } from '../asker.ts'

export const MOMENTS = ['before', 'after', 'action'] as const
type Moment = (typeof MOMENTS)[number]

/** The screen on which a step's action was made, and the marks that show the action on it. */
export interface StepPicture {
  shot: Shot
  marks: Marks
}

/** Older screenshots are kept as JPEGs with no tree, at about a tenth of the memory. */
const KEPT_WHOLE = 12

/** The screenshot of each step of one task. Nothing here rejects: a step whose picture is unusable has none. */
export class StepScreenshots {
  /** Step n is at n - 1. */
  private readonly pictures: Promise<StepPicture | undefined>[] = []
  private readonly reminders = new Map<number, Promise<ModelPicture | undefined>>()

  add(picture?: StepPicture): void {
    const old = this.pictures.push(Promise.resolve(picture)) - 1 - KEPT_WHOLE
    const aged = this.pictures[old]
    if (aged) this.pictures[old] = aged.then((whole) => whole && compressed(whole)).catch(() => undefined)
    this.reminders.delete(old + 1)
  }

  /** Small pictures of the last steps, oldest first. */
  async recent(count: number): Promise<Part[]> {
    const steps = this.pictures.map((_, at) => at + 1).slice(Math.max(0, this.pictures.length - count))
    const parts = steps.map(async (step) => {
      const small = this.reminders.get(step) ?? this.draw(step, ({ shot, marks }) => smallPictureForModel(shot, marks))
      this.reminders.set(step, small)
      const picture = await small
      return picture ? [text(`Earlier: the screen of step ${step}, with its action marked.`), picture] : []
    })
    return (await Promise.all(parts)).flat()
  }

  /** The answer to a model that asks for a step's picture. */
  async recall(step: number, moment: Moment): Promise<Part[]> {
    const last = this.pictures.length
    if (step < 1 || step > last)
      return [text(last > 0 ? `There are only steps 1 to ${last}.` : 'No step has been taken.')]
    if (moment === 'after' && step === last) return [text(`The screen after step ${step} is the present one.`)]
    const picture = await this.draw(moment === 'after' ? step + 1 : step, ({ shot, marks }) =>
      pictureForModel(shot, moment === 'action' ? marks : {}),
    )
    if (!picture) return [text(`There is no screenshot of step ${step}.`)]
    const what = moment === 'action' ? `before step ${step}, with its action marked` : `${moment} step ${step}`
    return [text(`Earlier: the screen ${what}. It is past, and says nothing of the present screen.`), picture]
  }

  plain(step: number): Promise<ModelPicture | undefined> {
    return this.draw(step, ({ shot }) => pictureForModel(shot))
  }

  private async draw(
    step: number,
    render: (picture: StepPicture) => Promise<ModelPicture>,
  ): Promise<ModelPicture | undefined> {
    const picture = await this.pictures[step - 1]
    try {
      return picture && !(await isBlack(picture.shot.png)) ? await render(picture) : undefined
    } catch {
      return undefined
    }
  }
}

/** Secrets are masked in the pixels, so the tree that says where they are can go. */
async function compressed({ shot, marks }: StepPicture): Promise<StepPicture> {
  const { picture, region } = await framedForModel(shot)
  const screen = { package: shot.screen.package, size: sizeOf(region), elements: [], cutOff: false }
  return { shot: { png: Buffer.from(picture.base64, 'base64'), screen }, marks }
}
