// A web page has a node for each piece of a line: "2", " items" and " left".
import { cached } from './cached.ts'
import { hullOf, sizeOf } from './geometry.ts'
import type { Element, Screen } from './screen.ts'
import { ownTextOf } from './text.ts'
import { webViewOf } from './tree.ts'

/** Gaps between two pieces, as shares of the line's height: from here on a space, and from here on another text. */
const SPACE = 0.12
const APART = 0.6

/** The pieces of running text in a node: itself, or all that it holds. Undefined when it holds anything else. */
const piecesIn: (element: Element) => Element[] | undefined = cached((element) => {
  if (element.ocr || element.checkable || !['text', 'group', 'button'].includes(element.role)) return undefined
  if (element.className.endsWith('Button')) return undefined
  if (element.children.length === 0) return ownTextOf(element) ? [element] : undefined
  const [only, second] = runsIn(element)
  return only && !second && only.members.length === element.children.length ? only.pieces : undefined
})

interface TextRun {
  /** Siblings. */
  members: Element[]
  pieces: Element[]
}

const runsIn: (parent: Element) => TextRun[] = cached((parent) => {
  const runs: TextRun[] = []
  let open: TextRun | undefined
  for (const child of parent.children) {
    const pieces = piecesIn(child)
    const [last, first] = [open?.pieces.at(-1), pieces?.[0]]
    if (!pieces) open = undefined
    else if (open && last && first && jointOf(last, first) !== undefined) {
      open.members.push(child)
      open.pieces.push(...pieces)
    } else runs.push((open = { members: [child], pieces: [...pieces] }))
  }
  return runs
})

/** What stands between two pieces of one text; undefined when they are two texts. */
function jointOf(first: Element, second: Element): '' | ' ' | undefined {
  const [a, b] = [first.bounds, second.bounds]
  const line = Math.min(sizeOf(a).height, sizeOf(b).height)
  const shared = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)
  const gap = Math.max(b.left - a.right, a.left - b.right) / line
  // Blocks lose the spaces at their ends, so one that is left belongs to a text that goes on.
  const hasSpace = /\s$/.test(ownTextOf(first)) || /^\s/.test(ownTextOf(second))
  if (shared < line / 2) return hasSpace && b.top >= a.top && b.top - a.bottom < line * APART ? '' : undefined
  if (gap > APART) return undefined
  if (gap >= -SPACE) return gap < SPACE || hasSpace ? '' : ' '
  // A piece that wraps has one box for all its lines, which takes in its neighbours.
  const wraps = Math.abs(sizeOf(a).height - sizeOf(b).height) > line / 2
  // A text goes on from its last line. What ends a line above that lies over it.
  return hasSpace || (wraps && b.top >= a.top && a.bottom - b.bottom < line) ? '' : undefined
}

const runOf = cached((element: Element): TextRun | undefined => {
  if (!element.parent || !webViewOf(element)) return undefined
  const own = runsIn(element.parent).find(({ members }) => members.includes(element))
  return (own && piecesIn(element.parent) && runOf(element.parent)) || own
}) as (element: Element) => TextRun | undefined

/** The boxes of one text's pieces overlap where it wraps, and hide nothing of each other. */
export function inSameRun(a: Element, b: Element): boolean {
  return runOf(a) !== undefined && runOf(a) === runOf(b)
}

/** Each text that is spread over several nodes, as one element that is not in the tree. It has the id of a node that holds just that text. */
export const joinedTextsOn: (screen: Screen) => Element[] = cached((screen) =>
  screen.elements.flatMap((parent) => {
    if (parent.children.length < 2 || (parent.role !== 'webview' && !webViewOf(parent))) return []
    return runsIn(parent)
      .filter(({ members }) => members.length > 1)
      .map((run) => joined(parent, run))
  }),
)

/** The pieces of a node that holds one text in several. */
export function joinedPiecesOf(element: Element): Element[] | undefined {
  const pieces = webViewOf(element) && piecesIn(element)
  return pieces && pieces.length > 1 ? pieces : undefined
}

export function joinedTextOf(element: Element): string | undefined {
  const pieces = joinedPiecesOf(element)
  return pieces && textOf(pieces)
}

function textOf(pieces: Element[]): string {
  const jointBefore = (piece: Element, index: number): string => {
    const previous = pieces[index - 1]
    return (previous && jointOf(previous, piece)) ?? ''
  }
  return pieces.map((piece, index) => jointBefore(piece, index) + ownTextOf(piece)).join('')
}

function joined(parent: Element, { members, pieces }: TextRun): Element {
  const isWhole = members.length === parent.children.length && parent.role !== 'webview'
  const { id, resourceId } = isWhole ? parent : { id: '', resourceId: '' }
  const plain = { role: 'text', description: '', hint: '', clickable: false, scrollable: false } as const
  const bounds = hullOf(pieces.map((piece) => piece.bounds))
  return { ...parent, ...plain, id, resourceId, text: textOf(pieces), bounds, parent, children: [], pieces }
}
