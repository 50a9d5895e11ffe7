import type { Role } from './screen.ts'

export const COLUMNS = ['name', 'amount'] as const
export type Column = (typeof COLUMNS)[number]

/** Names an element by what it is, never by where it is. Every field that is set must hold. */
export interface Selector {
  /** A whole label: text, description or hint, or one line of it. */
  label?: string
  /** Part of a label. */
  containing?: string
  /** A whole label with slots for what may vary, such as `Order #<n>`. */
  pattern?: string
  /** A resource id; the package prefix is optional. */
  id?: string
  role?: Role
  /** In the same row as this other element. It is binding: with no such row, nothing matches. */
  nextTo?: Selector
  inside?: Selector
  /** The end of its place in the tree, such as `RecyclerView/ViewGroup/TextView:2`. */
  path?: string
  /** Of all that have the `id` or `path`, the one that belongs to this other element, where the two share no row. */
  near?: Selector
  /** Later in the tree than this other element, such as a heading. */
  after?: Selector
  before?: Selector
  /** Picks one of the matches in reading order, from 1, or from -1 for the last. */
  nth?: number
  /** Digits in `label` are a count that may vary, as in "Show 415 results". */
  countVaries?: boolean
  /** What `id` names in each row of a list. It takes over in a row, or on a screen, without that id. */
  column?: Column
  /** What a check goes by when `id` is nowhere on the screen: a release may rename ids and change nothing else. */
  withoutId?: Selector
}
