import { sightOf } from '../../screen/exposure.ts'
import type { Element } from '../../screen/screen.ts'
import { textsOf } from '../../screen/text.ts'
import { textsOfLayersOver } from '../../screen/web-content.ts'
import type { Context } from '../context.ts'
import type { Observation } from '../perception/perception.ts'

/** A layer that has not shown this long after the action is taken to stay clear. */
const FADE_MS = 3000

/**
 * Whether the last action has put a layer around the elements, with words that are not drawn yet. A web page's tree has
 * such a layer from its first moment, and does not change while it fades in.
 */
export async function isLayerFadingIn(
  { perception, validator }: Context,
  observation: Observation,
  elements: Element[],
): Promise<boolean> {
  const before = validator.lastAction?.before.screen
  if (!before || observation.startedAt >= perception.disturbedAt + FADE_MS) return false
  const texts = elements.flatMap((element) => textsOfLayersOver(observation.screen, element))
  if (texts.length === 0) return false
  const known = new Set(textsOf(before))
  const fresh = texts.filter(({ text }) => text !== '' && !known.has(text.trim()))
  await perception.lookCloser(observation, fresh)
  return fresh.some((text) => sightOf(text) === 'blank') && !fresh.some((text) => sightOf(text) === 'drawn')
}
