import { z } from 'zod'
import { selector } from '../../claims/selector-schema.ts'
import { describeElement } from '../../screen/describe.ts'
import { findAll } from '../../screen/find.ts'
import { isSameRect } from '../../screen/geometry.ts'
import { tapPoint } from '../../screen/hit.ts'
import { isWheel, ownerOf } from '../../screen/rows.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { hasState } from '../../screen/states.ts'
import { foldText, labelsOf, quote } from '../../screen/text.ts'
import { isControl, subtreesOf } from '../../screen/tree.ts'
import type { ActionContext, Scene } from '../context.ts'
import { defineAction } from '../kind.ts'
import { controlAgain, controlFor, whyUnusable } from '../value-controls.ts'

export const choose = defineAction({
  name: 'choose',
  fields: { target: selector, text: z.string() },
  sentences: ['Set <target> to <text:name>'],
  offer: { guide: 'turns a wheel to the value with this label, or picks it in a drop-down' },
  checksItself: true,
  refusal: (_, scene) => whyUnusable(chooserOf(scene), 'a wheel or a drop-down'),
  async perform({ text }, context) {
    const control = chooserOf(context) as Element
    await (isWheel(control) ? context.turnWheelTo(control, text) : pick(context, control, text))
  },
})

/** Compose and settings pages open their choices from a plain button or row. One that holds other controls is something else. */
function chooserOf({ screen, aim }: Scene): Element | undefined {
  const element = aim?.element
  const known = element && (controlFor(screen, element, isWheel) ?? controlFor(screen, element, isDropDown))
  const owner = element && ownerOf(element)
  const isPlain =
    owner &&
    !owner.checkable &&
    !['input', 'slider'].includes(owner.role) &&
    !subtreesOf(owner.children).some(isControl)
  return known ?? (isPlain ? owner : undefined)
}

function isDropDown({ className }: Element): boolean {
  return className.endsWith('Spinner')
}

function textsIn(control: Element): string[] {
  return subtreesOf([control]).flatMap(labelsOf).map(foldText)
}

async function pick(context: ActionContext, control: Element, text: string): Promise<void> {
  const { screen, send, until, timeouts } = context
  if (textsIn(control).includes(foldText(text))) return
  const spot = tapPoint(screen, control)
  if (!('point' in spot)) context.refuse(`${describeElement(control)} is covered.`)
  await send((phone) => phone.tap(spot.point))
  if (!(await until((_, hasChanged) => hasChanged, timeouts.target)))
    context.fail({ message: `${describeElement(control)} was tapped, and showed no choices.` })

  const choices = await context.settle()
  const option = await context.find({ label: text }, { scrolls: true })
  const isOld = (one: Element): boolean =>
    screen.elements.some((old) => old.text === one.text && isSameRect(old.bounds, one.bounds))
  if (option.element && isOld(option.element))
    context.refuse(`${quote(text)} is on the page, and not among the choices.`)
  await send((phone) => phone.tap(option.point))

  const own = option.element ? textsIn(ownerOf(option.element) ?? option.element) : [foldText(text)]
  const others = choices.elements
    .filter((one) => !isOld(one))
    .flatMap(labelsOf)
    .map(foldText)
  const otherChoiceIn = (again: Element): boolean => {
    const gained = textsIn(again).filter((label) => !textsIn(control).includes(label))
    return !gained.some((label) => own.includes(label)) && gained.some((label) => others.includes(label))
  }
  // A dialog may stay open for its OK, and a control may show a short form of the choice.
  const isAnswered = (now: Screen): boolean => {
    const again = controlAgain(now, control)
    if (again && textsIn(again).join() !== textsIn(control).join()) return !otherChoiceIn(again)
    const shown = findAll(now, { label: text }).filter((one) => !isOld(one))
    const stillOffered = shown.find(({ bounds }) => isSameRect(bounds, option.box))
    return stillOffered ? hasState(now, stillOffered, 'selected') : shown.length > 0 || !again
  }
  if (!(await until(isAnswered, timeouts.check)))
    context.fail({ message: `${quote(text)} was tapped, and ${describeElement(control)} did not take it.` })
}
