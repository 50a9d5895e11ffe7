import { findAll } from '../match.ts'
import { isName } from '../names.ts'
import type { Predicate } from '../predicate.ts'
import type { Screen } from '../screen.ts'
import { foldSpacing } from '../text.ts'

/**
 * A recorded predicate as a person would check it, when its id is nowhere on the screen: a release may rename or drop
 * ids and change nothing that anyone sees. A bare number with no row to go by could be anything, and has no such form.
 * Nor has `the first #name`, which a label cannot stand in for.
 */
export function withoutLostId(predicate: Predicate, screen: Screen): Predicate | undefined {
  if (!('target' in predicate)) return undefined
  const { id, ...rest } = predicate.target
  if (id === undefined || rest.nth !== undefined || findAll(screen, { id }).length > 0) return undefined
  const hasOwnWords = rest.label !== undefined || rest.containing !== undefined
  switch (predicate.is) {
    case 'visible':
      return hasOwnWords ? { ...predicate, target: rest } : undefined
    case 'state':
    case 'number': {
      const target = hasOwnWords ? rest : rest.nextTo
      return target && { ...predicate, target }
    }
    case 'shows': {
      if (hasOwnWords) return { ...predicate, target: rest }
      const target = { ...rest, label: predicate.text }
      const [element, twin] = rest.nextTo || isName(predicate.text) ? findAll(screen, target) : []
      const isExact = element && !twin && foldSpacing(element.text) === foldSpacing(predicate.text)
      return isExact ? { is: 'visible', target } : undefined
    }
    case 'notVisible':
    case 'gone':
    case 'count':
    case 'every':
    case 'sorted':
    case 'before':
      return undefined
  }
}
