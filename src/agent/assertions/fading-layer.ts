import { sightOf } from '../../screen/exposure.ts'
import type { Element } from '../../screen/screen.ts'
import { textsOf } from '../../screen/text.ts'
import { textsOfLayersOver } from '../../screen/web-content.ts'
import type { Context } from '../context.ts'
import type { Observation } from '../perception/perception.ts'

/** A layer that has not shown this long after the action is taken to stay clear. */
const FADE_MS = 3000
/** A picture that shows the layer's words may be from the middle of its fade. This much later, it is over. */
const REST_MS = 600

/**
 * Watches for a layer that the last action has put around the elements of one check. A web page's tree has such a
 * layer from its first moment, and does not change while it fades in.
 */
export class FadingLayer {
  private drawnAt?: number

  constructor(private readonly context: Context) {}

  async mayYetCover(observation: Observation, elements: Element[]): Promise<boolean> {
    const { perception, validator } = this.context
    const before = validator.lastAction?.before.screen
    if (!before || observation.startedAt >= perception.disturbedAt + FADE_MS) return false
    const texts = elements.flatMap((element) => textsOfLayersOver(observation.screen, element))
    if (texts.length === 0) return false
    const known = new Set(textsOf(before))
    const fresh = texts.filter(({ text }) => text !== '' && !known.has(text.trim()))
    if (fresh.length === 0) return false
    await perception.lookCloser(observation, fresh)
    const sights = fresh.map(sightOf)
    if (sights.includes('blank') && !sights.includes('drawn')) return true
    this.drawnAt ??= Date.now()
    return observation.startedAt < this.drawnAt + REST_MS
  }
}
