import type { ImagePart, Part } from '../../model/model.ts'
import { listElements } from '../../screen/listing.ts'
import { isBlack, pictureForModel } from '../../screen/pictures/render.ts'
import type { Element } from '../../screen/screen.ts'
import { text } from './asker.ts'
import type { Observation } from '../perception/perception.ts'

export interface ShownScreen {
  parts: Part[]
  /** Line `[n]` of the list is `elements[n - 1]`. */
  elements: Element[]
  picture?: ImagePart
}

/** A screen as a model sees it: the numbered list, and the screenshot, with the controls' numbers if asked. */
export async function showScreen(observation: Observation, { isNumbered = false } = {}): Promise<ShownScreen> {
  const { text: list, elements } = listElements(observation.screen)
  const listing = text(`<screen>\n${list}\n</screen>`)
  const shot = await observation.shot()
  if (!('png' in shot) || (await isBlack(shot.png))) {
    return { elements, parts: [listing, text('This screen allows no screenshot. Go by the list.')] }
  }
  const picture = await pictureForModel(shot, isNumbered ? { numbered: elements } : {})
  return { elements, picture, parts: [listing, picture] }
}
