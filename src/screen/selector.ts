import type { Role } from './screen.ts'

export const COLUMNS = ['name', 'amount'] as const
export type Column = (typeof COLUMNS)[number]

export const TARGET_STATES = [
  'enabled',
  'disabled',
  'on',
  'off',
  'selected',
  'not selected',
  'focused',
  'not focused',
  'empty',
  'not empty',
] as const
export type TargetState = (typeof TARGET_STATES)[number]

/** In percent of a box, from its top left corner. */
export interface TargetPoint {
  x: number
  y: number
  inPixels?: boolean
}

/** In pixels. */
export interface TargetSize {
  width?: number
  height?: number
  tolerance?: number
  isSquare?: boolean
}

/** Names an element. Every field that is set must hold. */
export interface Selector {
  /** A whole label: text, description or hint, or one line of it. */
  label?: string
  /** Part of a label. */
  containing?: string
  /** A whole label with slots for what may vary, such as `Order #<n>`. */
  pattern?: string
  /** A resource id; the package prefix is optional. */
  id?: string
  /** A regular expression, as `/source/flags`, that is found in a label. */
  textMatching?: string
  /** The same for the resource id, with or without its package prefix. */
  idMatching?: string
  role?: Role
  states?: TargetState[]
  /** In the same row as this other element. It is binding: with no such row, nothing matches. */
  nextTo?: Selector
  inside?: Selector
  size?: TargetSize
  /** One of its children. */
  child?: Selector
  /** Each is somewhere inside it. */
  holds?: Selector[]
  above?: Selector
  below?: Selector
  leftOf?: Selector
  rightOf?: Selector
  /** The end of its place in the tree, such as `RecyclerView/ViewGroup/TextView:2`. */
  path?: string
  /** Of all that have the `id` or `path`, the one that belongs to this other element, where the two share no row. */
  near?: Selector
  /** Later in the tree than this other element, such as a heading. */
  after?: Selector
  before?: Selector
  /** Picks one of the matches in reading order, from 1, or from -1 for the last. */
  nth?: number
  /** `nth` counts on the screen, and not in the whole list. */
  inView?: boolean
  /** Digits in `label` are a count that may vary, as in "Show 415 results". */
  countVaries?: boolean
  /** What `id` names in each row of a list. It takes over in a row, or on a screen, without that id. */
  column?: Column
  /** What a check goes by when `id` is nowhere on the screen: a release may rename ids and change nothing else. */
  withoutId?: Selector
  /** Matches too, whatever the other fields say. Where one element is needed, it serves only if they match nothing. */
  or?: Selector
  /** Where a finger goes in the element or, with no other field, on the screen. Matching ignores it. */
  point?: TargetPoint
  /** It stands in a Maestro flow, and is read as Maestro reads it. */
  inFlow?: boolean
}

/** The selectors that `or` joins, in order. */
export function alternativesOf({ or, ...first }: Selector): Selector[] {
  return or ? [first, ...alternativesOf(or)] : [first]
}

export function isBarePoint({ point, ...rest }: Selector): boolean {
  return point !== undefined && Object.keys(rest).length === 0
}

export function isLabelAlone(selector: Selector): selector is { label: string } {
  const { label, ...rest } = selector
  return label !== undefined && Object.values(rest).every((field) => field === undefined)
}
