import { intersect, isSameRect } from '../screen/geometry.ts'
import { type Element, isNativeId } from '../screen/screen.ts'
import { closest, subtreesOf } from '../screen/tree.ts'
import { couldNot, unlessRefused } from './faults.ts'
import { askDevice } from './on-device.ts'
import { rectOf, type Wire, type WireRect } from './wire.ts'

const ELEMENT_KEY = 'element-6066-11e4-a52e-4f735466cecf'
const FINDING = { doing: 'find the field' }
const TYPING = { doing: 'type' }

type Strategy = 'id' | 'class name'

/** Gives the device's own id for a field of the page source. Ids repeat and fields move, so it must be where it was read. */
export class FieldFinder {
  /** What the last search for each class found, in tree order. */
  readonly #byClass = new Map<string, string[]>()

  constructor(private readonly wire: Wire) {}

  find(field: Element): Promise<string> {
    // Neither strategy has a syntax. An id with no package, such as a Compose test tag, is one that `id` cannot take.
    return this.#search(field, isNativeId(field.resourceId) ? 'id' : 'class name')
  }

  /** A search walks the whole screen. One by class also finds the form's other fields, so that they need none. */
  async findFocused(field: Element): Promise<string> {
    const known = await this.#knownAndFocused(field).catch(unlessRefused)
    if (known) return known
    const id = await this.#search(field, 'class name')
    if (await this.#isFocusedField(id, field)) return id
    throw couldNot(TYPING, 'refused', 'the field does not have the focus')
  }

  async #knownAndFocused(field: Element): Promise<string | undefined> {
    const id = this.#byClass.get(field.className)?.[alikeOf(field, 'class name').indexOf(field)]
    if (!id || twinsOf(field, 'class name').length > 1) return undefined
    return (await this.#isFocusedField(id, field)) && (await this.#isInPlace(id, field)) ? id : undefined
  }

  async #search(field: Element, using: Strategy): Promise<string> {
    const value = valueOf(field, using)
    const request = { path: '/elements', body: { strategy: using, selector: value } }
    const throughAppium = (): Promise<Record<string, string>[]> =>
      this.wire.post('/elements', { using, value }, FINDING)
    const found = (await askDevice(this.wire, request, FINDING, throughAppium)).map((one) => one[ELEMENT_KEY] ?? '')
    if (using === 'class name') this.#byClass.set(value, found)

    const inPlace: string[] = []
    for (const id of found) if (await this.#isInPlace(id, field)) inPlace.push(id)
    const twins = twinsOf(field, using)
    const id = inPlace.length === twins.length ? inPlace[twins.indexOf(field)] : undefined
    if (!id) throw couldNot(TYPING, 'refused', 'the field has moved or left the screen')
    return id
  }

  async #isInPlace(id: string, field: Element): Promise<boolean> {
    const bounds = rectOf(await this.#ask<WireRect>(id, 'rect'))
    return isSameRect(bounds, field.bounds) || isSameRect(intersect(bounds, rootOf(field).bounds), field.bounds)
  }

  async #isFocusedField(id: string, field: Element): Promise<boolean> {
    if ((await this.#ask(id, 'attribute/focused')) !== 'true') return false
    return !isNativeId(field.resourceId) || (await this.#ask(id, 'attribute/resource-id')) === field.resourceId
  }

  #ask<T>(id: string, what: string): Promise<T> {
    return askDevice(this.wire, { path: `/element/${id}/${what}` }, FINDING)
  }
}

function valueOf(element: Element, using: Strategy): string {
  return using === 'id' ? element.resourceId : element.className
}

function rootOf(field: Element): Element {
  return closest(field, ({ parent }) => !parent) ?? field
}

/** In tree order, as the device finds them. */
function alikeOf(field: Element, using: Strategy): Element[] {
  return subtreesOf([rootOf(field)]).filter((other) => valueOf(other, using) === valueOf(field, using))
}

/** One page stacked on another can have the same field in the same place. */
function twinsOf(field: Element, using: Strategy): Element[] {
  return alikeOf(field, using).filter(({ bounds }) => isSameRect(bounds, field.bounds))
}
