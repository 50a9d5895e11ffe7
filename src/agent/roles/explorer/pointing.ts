import type { Pointing } from '../../../model/model.ts'
import type { Point, Rect } from '../../../screen/geometry.ts'
import { fromView, toView } from '../../../screen/pictures/pixels.ts'
import type { ModelPicture } from '../../../screen/pictures/render.ts'

/** A picture for a model, and the part of the screen that it shows. */
export interface Crop {
  picture: ModelPicture
  region: Rect
}

export function explainPointing({ picture }: Crop, pointing: Pointing): string {
  return pointing === 'thousandths'
    ? 'A point is [y, x], each from 0 to 1000 across the picture, from its top left corner.'
    : `A point is [x, y] in pixels from the picture's top left corner. It is ${picture.width} wide and ${picture.height} high.`
}

/** Where on the screen a model points; undefined when that is not a point of the picture. */
export function readPoint(numbers: number[], frame: Crop, pointing: Pointing): Point | undefined {
  const [x, y, ...more] = pointing === 'thousandths' ? numbers.toReversed() : numbers
  const space = spaceOf(frame, pointing)
  if (x === undefined || y === undefined || more.length > 0) return undefined
  if (x < 0 || y < 0 || x > space.width || y > space.height) return undefined
  const point = fromView(space, { x, y })
  const { right, bottom } = frame.region
  return { x: Math.min(point.x, Math.ceil(right) - 1), y: Math.min(point.y, Math.ceil(bottom) - 1) }
}

/** A point of the screen, as the model would give it. */
export function writePoint(point: Point, frame: Crop, pointing: Pointing): string {
  const { x, y } = toView(spaceOf(frame, pointing), point)
  const numbers = pointing === 'thousandths' ? [y, x] : [x, y]
  return `[${numbers.map(Math.round).join(', ')}]`
}

function spaceOf({ picture, region }: Crop, pointing: Pointing): { width: number; height: number; region: Rect } {
  const { width, height } = pointing === 'thousandths' ? { width: 1000, height: 1000 } : picture
  return { width, height, region }
}
