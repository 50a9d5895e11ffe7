import type { Axis } from './case.ts'

export type Box = [left: number, top: number, right: number, bottom: number]
export type Offset = [x: number, y: number]

export const hasArea = (box: Box): boolean => box[0] < box[2] && box[1] < box[3]
export const startOf = (box: Box, axis: Axis): number => (axis === 'x' ? box[0] : box[1])
export const endOf = (box: Box, axis: Axis): number => (axis === 'x' ? box[2] : box[3])
export const sizeOf = (box: Box, axis: Axis): number => endOf(box, axis) - startOf(box, axis)
export const along = (axis: Axis, distance: number): Offset => (axis === 'x' ? [distance, 0] : [0, distance])

export function translate(box: Box, [x, y]: Offset): Box {
  return [box[0] + x, box[1] + y, box[2] + x, box[3] + y]
}

export function intersect(a: Box, b: Box): Box {
  return [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])]
}

export function contains(outer: Box, inner: Box): boolean {
  return outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3]
}

export function inset(box: Box, margin: number): Box {
  return [box[0] + margin, box[1] + margin, box[2] - margin, box[3] - margin]
}
