// Writing that the screenshot has and the tree lacks, on a canvas that lies among other content.
import { freePart, isWritten } from '../covers.ts'
import { areaOf, holdsCentre, type Rect, sizeOf } from '../geometry.ts'
import type { Element, Screen } from '../screen.ts'
import { labelsOf } from '../text.ts'
import { isSurfaceView, webViewOf } from '../tree.ts'
import type { Shot } from './pixels.ts'
import { type ReadLine, readLines } from './read-lines.ts'
import { isMostlyIn } from './words-seen.ts'

/** As a share of the screen's area, and of its shorter side. */
const LEAST = { area: 0.04, side: 0.12 }
const MOST_GAPS = 3

/** Where a canvas is, or may be: a web page gives most canvases no node, and leaves a gap between the others. */
export function canvasBoxesOn(screen: Screen): Rect[] {
  const { width, height } = screen.size
  const isLarge = (box: Rect): boolean =>
    areaOf(box) >= width * height * LEAST.area &&
    Math.min(sizeOf(box).width, sizeOf(box).height) >= Math.min(width, height) * LEAST.side
  const leaves = screen.elements.filter(({ children }) => children.length === 0)
  const boxes = leaves.filter((leaf) => isCanvas(leaf, leaves)).map(({ bounds }) => bounds)
  for (const page of new Set(leaves.flatMap((leaf) => webViewOf(leaf) ?? []))) {
    const taken = leaves.filter((leaf) => isWritten(leaf) || leaf.role === 'input' || leaf.className.endsWith('.Image'))
    const obstacles = taken.map(({ bounds }) => bounds)
    for (let gaps = 0; gaps < MOST_GAPS; gaps += 1) {
      const gap = freePart(screen, page.bounds, obstacles)
      if (!gap) break
      boxes.push(gap)
      obstacles.push(gap)
    }
  }
  return boxes.filter(isLarge)
}

/** A view that an app draws itself is reported as a plain one. So is a background, which has the page's texts on it. */
function isCanvas(element: Element, leaves: Element[]): boolean {
  const { className, bounds } = element
  if (isSurfaceView(element)) return true
  if (labelsOf(element).length > 0) return false
  if (webViewOf(element)) return className.endsWith('.Image')
  const liesOnIt = (leaf: Element): boolean => isWritten(leaf) && holdsCentre(bounds, leaf.bounds)
  return className === 'android.view.View' && !leaves.some(liesOnIt)
}

/** The lines in these boxes that no node accounts for. */
export async function undescribedLinesIn(shot: Shot, boxes: Rect[], dataFiles?: string[]): Promise<ReadLine[]> {
  const { elements, keyboard = [], bars = [] } = shot.screen
  const written = elements.filter((element) => element.children.length === 0 && isWritten(element))
  const taken = [...written.map(({ bounds }) => bounds), keyboard, bars].flat()
  // A web check box has its label's words, and not its label's box.
  const labels = elements.filter(({ checkable }) => checkable).flatMap(labelsOf)
  const lines = await Promise.all(boxes.map((box) => readLines(shot, box, dataFiles)))
  return lines
    .flat()
    .filter(({ bounds }) => !taken.some((box) => holdsCentre(box, bounds)))
    .filter(({ text }) => !labels.some((label) => isMostlyIn(text, label)))
}
