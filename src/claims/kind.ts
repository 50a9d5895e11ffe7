import type { z } from 'zod'
import type { Wording } from '../screen/grammar/sentences.ts'
import type { Comparison, Evidence, PhoneFacts } from './evidence.ts'
import type { Namer } from './naming.ts'
import type { Pointer } from './pointer.ts'
import type { Observed } from './reading/observed.ts'

/** A predicate as a model writes it: the same fields for every kind, and elements pointed at. */
interface Proposal {
  target: Pointer
  others: Pointer[]
  compare: Comparison
  value: string
  /** It is about the rows in view, not the whole list. */
  inView: boolean
  /** A dialog, sheet or menu is open, and the model has named it as the place. */
  inDialog?: true
}

export const IS = '(is|should be)'
export const IS_NOT = "(is not|isn't|is no longer|should not be|shouldn't be)"

/** One kind of predicate. Its `sentences` are the literal checks that mean it. */
export interface Kind<P extends { is: string }> extends Wording {
  /** As it is stored. */
  schema: z.ZodType<P> & { shape: { is: z.ZodLiteral<P['is']> } }
  /** Tells a model what it means, and which fields it takes. With none, models are not offered it. */
  guide?: string
  /** Gives its fields, or with `is` those of a simpler kind. `inView`, `inDialog` and `decimal` are added. @throws NamingError */
  propose?(proposal: Proposal, name: Namer): object
  /** For a predicate that no literal sentence says. */
  describe?(predicate: NoInfer<P>): string
  /** Where the evidence allows two readings, it is `unclear`. */
  observe(predicate: NoInfer<P>, evidence: Evidence): Observed
  /**
   * - `element`: particular elements. This is the default.
   * - `rows`: like cells in any number of rows, in the whole list unless the predicate says `inView`
   * - `device`: no part of the screen
   */
  reads?: 'element' | 'rows' | 'device'
  /** What the phone is asked, for `evidence.phone`. */
  fact?: keyof PhoneFacts
  /** The rows in view cannot refute it, as with a count or a place. */
  needsEveryRow?: true
  /** It reads a value or a state, so its element may be scrolled to if it is out of view. */
  mayBeOutOfView?: true
  /** It compares numbers with each other, whatever words stand beside them. */
  comparesNumbers?: true
  /** It holds because something is not there. */
  isAbsence?(predicate: NoInfer<P>): boolean
  /** It must go on holding for a while, as an absence must: a switch may spring back. */
  mustLast?(predicate: NoInfer<P>): boolean
}

export function defineKind<P extends { is: string }>(kind: Kind<P>): Kind<P> {
  return kind
}
