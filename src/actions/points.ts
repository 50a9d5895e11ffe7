import { UsageError } from '../core/errors.ts'
import { describePoint } from '../screen/describe.ts'
import { type Point, type Rect, type Size, sizeOf } from '../screen/geometry.ts'
import type { Screen } from '../screen/screen.ts'
import type { TargetPoint } from '../screen/selector.ts'

/** The pixel that a sentence's point stands for, in an element's box or else on the screen. @throws UsageError */
export function pixelAt({ size }: Screen, point: TargetPoint, box?: Rect): Point {
  const { width, height } = box ? sizeOf(box) : size
  const [x, y] = point.inPixels ? [point.x, point.y] : [(width * point.x) / 100, (height * point.y) / 100]
  if (x > width || y > height) {
    const where = box ? 'outside its element' : 'off the screen'
    throw new UsageError(`The point ${describePoint(point)} is ${where}, which is ${width} by ${height} pixels.`)
  }
  return {
    x: (box?.left ?? 0) + Math.min(width - 1, Math.round(x)),
    y: (box?.top ?? 0) + Math.min(height - 1, Math.round(y)),
  }
}

export function shareOf({ size }: Screen, { x, y }: Point): TargetPoint {
  return { x: Math.round((100 * x) / size.width), y: Math.round((100 * y) / size.height) }
}

/** Half the side of the box around a bare point, as a share of the screen's short edge. It fits in a 48 dp control. */
const POINT_REACH = 0.055

export function boxAround({ x, y }: Point, { width, height }: Size): Rect {
  // Equal on all sides, because a replay taps the middle of the picture.
  const reach = Math.max(1, Math.min(Math.round(Math.min(width, height) * POINT_REACH), x, y, width - x, height - y))
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }
}
