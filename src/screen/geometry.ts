export interface Point {
  x: number
  y: number
}

export interface Size {
  width: number
  height: number
}

/** In device pixels. */
export interface Rect {
  left: number
  top: number
  right: number
  bottom: number
}

export function sizeOf(rect: Rect): Size {
  return { width: rect.right - rect.left, height: rect.bottom - rect.top }
}

export function areaOf(rect: Rect): number {
  const { width, height } = sizeOf(rect)
  return width > 0 && height > 0 ? width * height : 0
}

export function centreOf(rect: Rect): Point {
  return { x: Math.round((rect.left + rect.right) / 2), y: Math.round((rect.top + rect.bottom) / 2) }
}

export function holdsPoint(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom
}

export function holdsCentre(rect: Rect, other: Rect): boolean {
  return holdsPoint(rect, centreOf(other))
}

export function isSameRect(a: Rect, b: Rect): boolean {
  return a.left === b.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom
}

/** The shared part of two boxes; it has no area when they are apart. */
export function intersect(a: Rect, b: Rect): Rect {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  }
}

export function overlaps(a: Rect, b: Rect): boolean {
  return Math.max(a.left, b.left) < Math.min(a.right, b.right) && Math.max(a.top, b.top) < Math.min(a.bottom, b.bottom)
}

export function encloses(outer: Rect, inner: Rect): boolean {
  return isSameRect(intersect(outer, inner), inner)
}

/** The smallest box around them all. Of none, it has no area. */
export function hullOf([first = { left: 0, top: 0, right: 0, bottom: 0 }, ...others]: Rect[]): Rect {
  return others.reduce(
    (hull, box) => ({
      left: Math.min(hull.left, box.left),
      top: Math.min(hull.top, box.top),
      right: Math.max(hull.right, box.right),
      bottom: Math.max(hull.bottom, box.bottom),
    }),
    first,
  )
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y)
}

export function boxesOf(elements: readonly { bounds: Rect }[]): Rect[] {
  return elements.map(({ bounds }) => bounds)
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value))
}

export function inset({ left, top, right, bottom }: Rect, by: number): Rect {
  return { left: left + by, top: top + by, right: right - by, bottom: bottom - by }
}
