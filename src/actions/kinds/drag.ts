import { selector } from '../../claims/selector-schema.ts'
import { distance, holdsPoint } from '../../screen/geometry.ts'
import { isBarePoint } from '../../screen/selector.ts'
import type { ActionContext } from '../context.ts'
import { defineAction } from '../kind.ts'
import { slopOf } from '../strokes.ts'

export const drag = defineAction({
  name: 'drag',
  fields: { target: selector, to: selector },
  sentences: ['Drag <target:place> (to|onto|into) <to:place>'],
  offer: { guide: 'holds the target, moves it onto the element `to` and lets go' },
  mayOnlyRedraw: true,
  async perform({ target, to }, context: ActionContext) {
    const end = await context.find(to)
    // The screen may have moved while the second target was waited for.
    const isStale = await context.until((_, hasChanged) => hasChanged, 0)
    const from =
      isStale && !isBarePoint(target) && context.aim?.element ? (await context.find(target)).point : context.point
    const length = distance(from, end.point)
    if (length < slopOf(context.screen)) context.refuse('The two targets are in the same place.')
    // A row of a list takes another's place only once it is past that one's middle.
    const reach = 1 + slopOf(context.screen) / length
    const beyond = { x: from.x + (end.point.x - from.x) * reach, y: from.y + (end.point.y - from.y) * reach }
    const drop = !to.point && holdsPoint(end.box, beyond) ? beyond : end.point
    await context.send((phone) => phone.drag(from, drop, { hold: true, picksUp: true }))
  },
})
