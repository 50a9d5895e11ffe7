import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { centreOf, type Size } from '../../screen/geometry.ts'
import type { Element } from '../../screen/screen.ts'
import { defineKind } from '../kind.ts'
import { NamingError } from '../pointer.ts'
import { observed, subjectOf } from '../reading/observed.ts'
import { observePresent } from '../reading/presence.ts'
import { selector } from '../selector-schema.ts'

const edge = z.enum(['top', 'bottom', 'left', 'right'])
type Edge = z.infer<typeof edge>

/** In percent of the screen: less than a row or a column of icons. */
const LEEWAY = 6
const MIDDLE = 50

export const atEdge = defineKind({
  schema: z.strictObject({
    is: z.literal('atEdge'),
    target: selector,
    // How far from each edge its centre may be, in percent of the screen.
    within: z.partialRecord(edge, z.number()),
  }),
  guide:
    'the element is at the edge or in the corner of the screen that `value` names: "top", "bottom", "left", "right", or two of them, as in "top left"',
  propose({ target: pointer, value }, name) {
    const target = name.byLabel(pointer)
    const [element] = name.find(target)
    if (!element) throw new NamingError('It names no element.')
    // How near counts as "at the top" is a matter of judgement. A model has passed this distance, and no other.
    const within = value
      .split(/[ -]/)
      .map((word) => edge.parse(word))
      .map((side) => [side, Math.min(MIDDLE, Math.round(distanceTo(side, element, name.size)) + LEEWAY)])
    return { target, within: Object.fromEntries(within) as object }
  },
  describe: ({ target, within }) => `${describeSelector(target)} is at the ${Object.keys(within).join(' ')}`,
  observe({ target, within }, { screen }) {
    const subject = subjectOf(screen, target, 'read')
    if ('outcome' in subject) return subject
    const distance = (side: Edge): number => distanceTo(side, subject, screen.size)
    const far = edge.options.filter((side) => distance(side) > (within[side] ?? Infinity))
    if (far.length === 0) return observePresent(screen, [subject])
    const distances = far.map((side) => `${Math.round(distance(side))}% of the screen from the ${side}`)
    const outcome = far.some((side) => distance(side) > MIDDLE) ? 'differs' : 'unclear'
    return observed(outcome, `${describeSelector(target)} is ${distances.join(' and ')}`, [subject])
  },
})

function distanceTo(side: Edge, { bounds }: Element, { width, height }: Size): number {
  const { x, y } = centreOf(bounds)
  return 100 * { top: y / height, bottom: 1 - y / height, left: x / width, right: 1 - x / width }[side]
}
