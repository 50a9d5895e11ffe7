import { describeElement } from '../../../screen/describe.ts'
import { areaOf, centreOf, distance, holdsCentre, intersect, overlaps, sizeOf } from '../../../screen/geometry.ts'
import { elementAt } from '../../../screen/hit.ts'
import { identify } from '../../../screen/identify.ts'
import { locate, type Purpose } from '../../../screen/match.ts'
import { rowmatesOf } from '../../../screen/rows.ts'
import type { Element, Screen } from '../../../screen/screen.ts'
import { foldText, labelOf } from '../../../screen/text.ts'
import type { Problem } from '../../../trace/record.ts'

const WEIGHTS = { id: 0.5, text: 0.4, bounds: 0.3, point: 0.3 }
/** Distances are in pixels of a 1080 × 2400 screen. */
const REFERENCE_DIAGONAL = Math.hypot(1080, 2400)
const NEAR = 150
const HEALABLE = 200
const PASS_WHEN_NEAR = 0.55
const PASS_WHEN_FAR = 0.75
const MOST_RESIZE = 2.5

interface Seen {
  screen: Screen
  element: Element
}

/**
 * Finds on the live screen the element that a model chose on an earlier one. Identity comes before position:
 * only the same element is scored, so another label in the same place can never pass.
 */
export function findAgain(seen: Seen, live: Screen, purpose: Purpose): Element | Problem {
  const scale = Math.hypot(live.size.width, live.size.height) / REFERENCE_DIAGONAL
  const point = centreOf(seen.element.bounds)
  const [best] = sameIdentity(seen, live, purpose)
    .map((element) => {
      const drift = distance(point, centreOf(element.bounds)) / scale
      return { element, drift, score: score(seen.element, element) * Math.max(0.5, 1 - drift / 800) }
    })
    .sort((a, b) => b.score - a.score)

  const name = describeElement(seen.element)
  if (best && best.drift <= HEALABLE && best.score >= (best.drift <= NEAR ? PASS_WHEN_NEAR : PASS_WHEN_FAR)) {
    return best.element
  }
  if (best) return { reason: 'target-moving', message: `Target shifted: ${name} has moved or changed its size.` }
  const occupant = elementAt(live, point)
  if (occupant && areaOf(occupant.bounds) <= 3 * areaOf(seen.element.bounds)) {
    return { reason: 'target-covered', message: `Target occupied: ${describeElement(occupant)} is where ${name} was.` }
  }
  return { reason: 'target-missing', message: `Target disappeared: ${name} is no longer on the screen.` }
}

function sameIdentity({ screen, element }: Seen, live: Screen, purpose: Purpose): Element[] {
  if (live.package !== screen.package) return []
  const selector = identify(screen, element, purpose)
  const located = selector && locate(live, selector, purpose)
  if (located?.found === 'none') return []
  // A twin has only its row to go by.
  const row = rowText(element)
  const candidates = live.elements.filter(
    (other) =>
      other.role === element.role && other.className === element.className && textOf(other) === textOf(element),
  )
  if (located?.found !== 'one') return candidates.filter((other) => other.id === element.id && rowText(other) === row)
  // The selector may name the label where the model chose its button, or the reverse.
  return candidates.filter((other) => overlaps(other.bounds, located.element.bounds))
}

function rowText(element: Element): string {
  return rowmatesOf(element).map(textOf).join('|')
}

/** Without counters such as "(3)". What has been typed into a field, or scrolls through a list, is not its name. */
function textOf(element: Element): string {
  const label = element.role === 'input' || element.scrollable ? element.description : labelOf(element)
  return foldText(label.replace(/[([]\d+\+?[)\]]/g, ''))
}

/** The weighted mean of the four signals. The text signal is 1, because only the same text gets this far. */
function score(target: Element, live: Element): number {
  const [was, is] = [sizeOf(target.bounds), sizeOf(live.bounds)]
  const resize = Math.max(was.width / is.width, is.width / was.width, was.height / is.height, is.height / was.height)
  const hasSameId = target.id !== '' && target.id === live.id
  if (resize > MOST_RESIZE && !hasSameId) return 0
  const shared = areaOf(intersect(target.bounds, live.bounds))
  const signals: [weight: number, value: number][] = [
    [WEIGHTS.bounds, shared / (areaOf(target.bounds) + areaOf(live.bounds) - shared)],
    [WEIGHTS.point, Number(holdsCentre(live.bounds, target.bounds))],
  ]
  if (target.id) signals.push([WEIGHTS.id, hasSameId ? 1 : live.id ? -0.5 : 0.3])
  if (textOf(target)) signals.push([WEIGHTS.text, 1])
  const total = signals.reduce((sum, [weight]) => sum + weight, 0)
  return signals.reduce((sum, [weight, value]) => sum + weight * value, 0) / total
}
