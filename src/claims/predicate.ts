import { z } from 'zod'
import { findAll } from '../screen/find.ts'
import { Sentences } from '../screen/grammar/sentences.ts'
import type { Screen } from '../screen/screen.ts'
import type { Selector } from '../screen/selector.ts'
import type { Evidence, Evaluation } from './evidence.ts'
import type { Kind } from './kind.ts'
import * as kinds from './kinds/index.ts'
import { recogniseLayers } from './layers.ts'
import { unlessAnchorHidden } from './reading/subjects.ts'

/** A claim as data, in a closed language. Literal checks and recorded claims are both written in it. */
export type Predicate = z.infer<(typeof kinds)[keyof typeof kinds]['schema']> & {
  /** Layers that lay over its evidence when a model passed it. */
  through?: string[]
}

export const KINDS = kinds as unknown as Readonly<Record<Predicate['is'], Kind<Predicate>>>

export const predicateSchema = z.discriminatedUnion(
  'is',
  Object.values(kinds).map(({ schema }) =>
    (schema as unknown as z.ZodObject).extend({ through: z.array(z.string()).optional() }),
  ) as unknown as [z.ZodObject],
) as unknown as z.ZodType<Predicate>

export const CHECK_SENTENCES = new Sentences<Predicate>('is', KINDS)

/** Judges a predicate, with its parameters filled in. */
export function evaluate(predicate: Predicate, evidence: Evidence): Evaluation {
  const { through } = predicate
  if (through) for (const view of [evidence.screen, ...(evidence.pages ?? [])]) recogniseLayers(view, through)
  const present = withPresentIds(predicate, evidence.screen)
  const found = KINDS[predicate.is].observe(present, evidence)
  const observation = needsWholeList(present) ? found : unlessAnchorHidden(evidence.screen, selectorsOf(present), found)
  // Found with no id, it may be another element, whose other value is no failure yet.
  const isUnsure = present !== predicate && observation.outcome === 'differs'
  return { ...observation, ...(isUnsure && { outcome: 'missing' }), expected: describePredicate(predicate) }
}

/** The evaluations as one: the worst that does not hold, or all of them. */
export function evaluateAll(predicates: Predicate[], evidence: Evidence): Evaluation {
  return combine(predicates.map((predicate) => evaluate(predicate, evidence)))
}

export function combine(evaluations: Evaluation[]): Evaluation {
  const [worst] = ['differs', 'missing', 'unclear'].flatMap((outcome) =>
    evaluations.filter((one) => one.outcome === outcome),
  )
  const all = (part: 'expected' | 'seen'): string => evaluations.map((evaluation) => evaluation[part]).join('; ')
  return (
    worst ?? {
      outcome: 'holds',
      expected: all('expected'),
      seen: all('seen'),
      cited: evaluations.flatMap(({ cited }) => cited),
    }
  )
}

export function describePredicate(predicate: Predicate): string {
  return KINDS[predicate.is].describe?.(predicate) ?? CHECK_SENTENCES.tell(predicate) ?? predicate.is
}

export function readsOf({ is }: Predicate): NonNullable<Kind<Predicate>['reads']> {
  return KINDS[is].reads ?? 'element'
}

/** Whether it needs `evidence.pages` when the screen scrolls. */
export function needsWholeList(predicate: Predicate): boolean {
  return readsOf(predicate) === 'rows' && !('inView' in predicate && predicate.inView)
}

export function isAbsence(predicate: Predicate): boolean {
  return KINDS[predicate.is].isAbsence?.(predicate) ?? false
}

/** Whether it must go on holding for a while: an error may come late, and a switch may spring back. */
export function needsDwell(predicate: Predicate): boolean {
  const namesSwitchState = ({ states = [], inFlow }: Selector): boolean =>
    !inFlow && (states.includes('on') || states.includes('off'))
  const mustLast = KINDS[predicate.is].mustLast?.(predicate) ?? false
  return mustLast || isAbsence(predicate) || selectorsOf(predicate).some(namesSwitchState)
}

/** The selectors that a literal sentence can have. */
function selectorsOf(predicate: Predicate): Selector[] {
  const { target, other } = predicate as { target?: Selector; other?: Selector }
  return [target, other].filter((selector) => selector !== undefined)
}

/** An id binds while it is anywhere on the screen. Gives the predicate itself if all of its ids are. */
function withPresentIds(predicate: Predicate, screen: Screen): Predicate {
  let isChanged = false
  const present = (field: unknown): unknown => {
    if (Array.isArray(field)) return field.map(present)
    const { id, withoutId } = (field ?? {}) as Selector
    if (!withoutId || findAll(screen, { id }).length > 0) return field
    isChanged = true
    return withoutId
  }
  const fields = Object.entries(predicate).map(([name, field]) => [name, present(field)])
  return isChanged ? (Object.fromEntries(fields) as Predicate) : predicate
}
