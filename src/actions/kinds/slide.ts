import { z } from 'zod'
import { selector } from '../../claims/selector-schema.ts'
import { describeElement } from '../../screen/describe.ts'
import { centreOf, type Point, sizeOf } from '../../screen/geometry.ts'
import type { Slot } from '../../screen/grammar/slots.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { isRange } from '../../screen/text.ts'
import { isRightToLeft } from '../../screen/tree.ts'
import type { ActionContext, Scene } from '../context.ts'
import { defineAction } from '../kind.ts'
import { slopOf } from '../strokes.ts'
import { controlAgain, controlFor, whyUnusable } from '../value-controls.ts'

// As shares of the slider's range.
const EXACT = 0.004
/** A slider with three stops can come no nearer than this. */
const FURTHEST = 0.25
const MOST_CORRECTIONS = 4
/** An app may report a slider's value a moment after the finger has lifted. */
const ANSWER_MS = 300

/** `Set "Zoom" to 150%` is no place on a slider, and is left to a model. */
const percentage: Slot<number> = {
  read(tokens) {
    const number = tokens.number()
    return number !== undefined && number <= 100 ? number : undefined
  },
  tell: String,
  example: '70',
}

function sliderOf({ screen, aim }: Scene): Element | undefined {
  return aim?.element && controlFor(screen, aim.element, ({ role }) => role === 'slider')
}

export const slide = defineAction({
  name: 'slide',
  fields: { target: selector, percent: z.number().min(0).max(100) },
  sentences: ['(Set|Slide|Move) <target> to <percent> (%|percent)'],
  slots: { percent: percentage },
  offer: { guide: 'sets a slider' },
  checksItself: true,
  refusal: (_, scene) => whyUnusable(sliderOf(scene), 'a slider'),
  async perform({ percent }, context) {
    const { screen } = context
    const slider = sliderOf(context) as Element
    if (isRange(slider)) return slideByValue(context, slider, percent / 100)
    await dragTo(
      context,
      slider,
      percent === 0 || percent === 100 ? percent / 100 : onTrack(screen, slider, percent / 100),
    )
    context.warn('The slider reports no number, so its position was estimated and not read back')
  },
})

/** The page source has a slider's value and not its range, so the finger finds the two ends first. */
async function slideByValue(context: ActionContext, slider: Element, share: number): Promise<void> {
  let value = Number(slider.text)
  const valueAt = async (place: number): Promise<number> => {
    await dragTo(context, slider, place)
    await context.until((now) => Number(controlAgain(now, slider)?.text) !== value, ANSWER_MS)
    const now = controlAgain(await context.settle(), slider)
    if (!now || !isRange(now)) context.refuse('The slider left the screen while it was being set.')
    value = Number(now.text)
    return value
  }
  // The nearer end comes last.
  const ends = share < 0.5 ? [await valueAt(1), await valueAt(0)].reverse() : [await valueAt(0), await valueAt(1)]
  const [start = 0, end = 0] = ends
  const name = describeElement(slider)
  if (start === end) context.fail({ message: `${name} was dragged from end to end, and stayed at ${value}.` })
  if (share === 0 || share === 1) {
    if (start > end) await valueAt(1 - share)
    return
  }

  const wanted = Math.min(start, end) + share * Math.abs(end - start)
  const errorAt = async (place: number): Promise<number> => (wanted - (await valueAt(place))) / (end - start)
  let place = onTrack(context.screen, slider, (wanted - start) / (end - start))
  let error = await errorAt(place)
  for (let tries = 0; tries < MOST_CORRECTIONS && Math.abs(error) > EXACT; tries++) {
    const next = await errorAt(place + error)
    if (Math.abs(next) >= Math.abs(error)) {
      if (Math.abs(next) > Math.abs(error)) error = await errorAt(place)
      break
    }
    place += error
    error = next
  }
  const expected = String(Number(wanted.toPrecision(6)))
  if (Math.abs(error) > FURTHEST)
    context.fail({ message: `${name} did not follow the finger.`, expected, seen: String(value) })
  if (Math.abs(error) > EXACT) context.warn(`The slider stopped at ${value}, the nearest that it came to ${expected}`)
}

function lengthOf({ bounds }: Element): number {
  return Math.max(sizeOf(bounds).width, sizeOf(bounds).height)
}

/** Android's own track stops 16 dp short of each end of its box. */
function onTrack(screen: Screen, slider: Element, share: number): number {
  const inset = Math.min(0.2, (1.6 * slopOf(screen)) / lengthOf(slider))
  return inset + share * (1 - 2 * inset)
}

/** `place` is a share of the slider's box. The finger starts well inside it, where no Back gesture can begin. */
function dragTo({ send }: ActionContext, slider: Element, place: number): Promise<unknown> {
  const { left, right, bottom } = slider.bounds
  const { width, height } = sizeOf(slider.bounds)
  const { x, y } = centreOf(slider.bounds)
  const pointAt = (share: number): Point => {
    const along = 1 + Math.min(1, Math.max(0, share)) * (lengthOf(slider) - 2)
    return height > width ? { x, y: bottom - along } : { x: isRightToLeft(slider) ? right - along : left + along, y }
  }
  return send((phone) => phone.drag(pointAt(place < 0.5 ? 0.7 : 0.3), pointAt(place), { hold: true }))
}
