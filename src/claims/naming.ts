// A model points at elements, and says which caption or row they belong to. Code works out selectors that find just those.
import { fill, fillText, type Values } from '../core/params.ts'
import { columnOf } from '../screen/columns.ts'
import { describeElement } from '../screen/describe.ts'
import { findAll } from '../screen/find.ts'
import type { Size } from '../screen/geometry.ts'
import { asPattern, hasSlots, matchesPattern } from '../screen/pattern.ts'
import type { Element, Screen } from '../screen/screen.ts'
import { COLUMNS, type Selector } from '../screen/selector.ts'
import { hasLabel, labelOf, labelsOf, quote } from '../screen/text.ts'
import { subtreesOf } from '../screen/tree.ts'
import { isTypedMatch } from '../screen/typed-text.ts'
import type { DecimalMark } from './amounts.ts'
import { boundsAround, literally, placesOf, placesOfAll } from './candidates.ts'
import { without } from './edit-screen.ts'
import {
  hostOf,
  idOf,
  isAtEdge,
  isSame,
  isSameSet,
  NamingError,
  type Pointer,
  shapeOf,
  worded,
  wordsOf,
} from './pointer.ts'
import { readNumber } from './reading/numbers.ts'
import { type Observed, subjectOf } from './reading/observed.ts'
import { readText } from './reading/texts.ts'

type Reader = (screen: Screen, selector: Selector) => Pick<Observed, 'cited'> & Partial<Observed>

const matching: Reader = (screen, selector) => ({ cited: findAll(screen, selector) })

/** Each try edits the screen, so a target with many twins is not tried for ever. */
const MOST_REMOVAL_TRIES = 12

export class Namer {
  constructor(
    private readonly screen: Screen,
    private readonly values: Values,
    /** Screens from earlier in the test. */
    private readonly earlier: Screen[],
    private readonly decimal?: DecimalMark,
  ) {}

  get size(): Size {
    return this.screen.size
  }

  filled(text: string): string {
    return fillText(text, this.values)
  }

  /** An element that is known by what it says. */
  byLabel(pointer: Pointer | undefined): Selector {
    const { element, anchor, given } = this.resolve(pointer)
    if (!element) return { ...wordsOf(given.label), ...idOf(given), ...(anchor && { nextTo: anchor }) }
    // A field that was only pointed at is that field, whatever its hint or its text.
    const isBareField = element.role === 'input' && element.id !== '' && given.label === ''
    const words = isBareField ? undefined : (wordsOf(given.label) ?? wordsOf(literally(labelOf(element))))
    const holder = this.holderOf(element, words)
    const { byId, byPath } = placesOf(this.screen, holder, anchor)
    // The same text in another field would mean another thing.
    const field = words && isTypedMatch(holder, fill(words, this.values)) && this.field(holder, words, anchor)
    if (field) return field
    // Of twins that differ only in their order, any will do: rows move.
    const isLasting = ({ nth, path = '' }: Selector): boolean =>
      !words || anchor !== undefined || (nth === undefined && !path.includes(':'))
    const [withId, idFree] = [worded(words, byId.filter(isLasting)), worded(words, byPath.filter(isLasting))]
    const plain = words ? [{ ...words, ...(anchor && { nextTo: anchor }) }] : []
    // A label that has no twin needs no more. With a twin, its place says which one counts.
    const alone = this.firstSound(plain, holder, matching)
    const found = alone ?? this.withAndWithoutId(withId, idFree, holder, matching)
    return found ?? this.first([...plain, ...withId, ...idFree], holder, matching) ?? this.fail(given)
  }

  /** Whichever elements say this. The predicate itself tells which of them counts. */
  byWords(pointer: Pointer): Selector {
    const { element, given } = this.resolve(pointer)
    const words = wordsOf(given.label) ?? (element && wordsOf(literally(labelOf(element))))
    const isTyped = words && element && isTypedMatch(element, fill(words, this.values))
    return words && !isTyped ? words : this.byLabel(given)
  }

  /** An element whose value is tested, found by its id or its caption. Undefined when it has neither. */
  byRole(pointer: Pointer, text: string, read: Reader): Selector | undefined {
    const { element, anchor, given } = this.resolve(pointer)
    if (!element) return this.byLabel(given)
    const holder = this.holderOf(element)
    const { byId, byPath } = placesOf(this.screen, holder, anchor)
    const isField = holder.role === 'input'
    const ownName = isField ? wordsOf(literally(holder.hint || holder.description)) : undefined
    const named = [...(ownName ? [{ ...ownName, role: holder.role }] : []), ...(anchor?.label ? [anchor] : [])]
    // With no id, the text as it is now stands in for it. Another text is then not found, rather than found to differ.
    const asItIs = { pattern: text, ...(anchor && { nextTo: anchor }) }
    const byText = isField || byId.length === 0 ? [] : [asItIs]
    const idFree = [...named, ...byText, ...(isField || anchor || byId.length > 0 ? byPath : [])]
    return this.withAndWithoutId(byId, idFree, holder, read) ?? this.differing([...byId, ...named], holder, read)
  }

  /** A label given beside a `shows` is its caption, as in a literal check. */
  captionOf({ label, elements }: Pointer): string {
    return subtreesOf(elements).some((element) => this.says(element, wordsOf(label))) ? '' : label
  }

  control(pointer: Pointer, read: Reader): Selector {
    const { element, anchor, given } = this.resolve(pointer)
    if (!element) return this.byLabel(given)
    const words =
      wordsOf(given.label) ?? (element.checkable && anchor ? undefined : wordsOf(literally(labelOf(element))))
    const { byId, byPath } = placesOf(this.screen, this.holderOf(element, words), anchor)
    const plain = words ? [{ ...words, ...(anchor && { nextTo: anchor }) }] : anchor ? [anchor] : []
    const [withId, idFree] = [worded(words, byId), worded(words, byPath)]
    const subject = this.withRow(read)
    const found = this.firstSound(plain, element, subject) ?? this.withAndWithoutId(withId, idFree, element, subject)
    return (
      found ??
      this.first([...plain, ...withId, ...idFree], element, subject) ??
      this.differing([...plain, ...byId], element, subject) ??
      this.fail(given, read, [...plain, ...byId, ...byPath])
    )
  }

  /** An element whose number is read, whatever that number is. */
  number(pointer: Pointer | undefined): Selector {
    return this.value(pointer, (screen, selector) => readNumber(screen, selector, { decimal: this.decimal }), true)
  }

  /** An element whose text is read, whatever that text is. */
  text(pointer: Pointer | undefined): Selector {
    return this.value(pointer, readText, false)
  }

  /** One cell in each of several rows, and whatever cells like them later rows have. */
  column(pointer: Pointer): Selector {
    const words = wordsOf(pointer.label)
    const anchor = wordsOf(pointer.nextTo)
    const written = { ...words, ...idOf(pointer), ...(anchor && { nextTo: anchor }) }
    const pointed = pointer.elements.length > 0 ? pointer.elements : this.find(written)
    if (pointed.length === 0) return this.absent(pointer)
    // A row stands for itself, so that one of another layout is counted too.
    const cells = pointed.map((element) =>
      subtreesOf([element]).filter(hasLabel).length > 1 && !words ? element : this.holderOf(element, words),
    )
    const { byId, byPath } = placesOfAll(cells)
    const withId = this.exactly(worded(words, byId), cells)
    const idFree = this.exactly([...(words ? [words] : []), ...worded(words, byPath)], cells)
    if (!withId) return idFree ?? this.exactly(worded(words, [...byId, ...byPath]), cells, true) ?? this.failAll(cells)
    const column = words ? undefined : COLUMNS.find((name) => isSameSet(columnOf(this.screen, name), cells))
    const isPlain = Object.keys(withId).join() === 'id'
    return column && isPlain ? { ...withId, column } : { ...withId, withoutId: idFree }
  }

  /** A column whose label is what the predicate tests, and so does not pick its cells. */
  cells(pointer: Pointer): Selector {
    return this.column({ ...pointer, label: '' })
  }

  /** One piece of a value, whatever it reads. */
  part(pointer: Pointer): Selector {
    const read: Reader = (screen, selector) => {
      const subject = subjectOf(screen, selector, 'read')
      return 'outcome' in subject ? subject : { cited: [subject] }
    }
    return this.value(pointer, read, true)
  }

  /** Absence holds for any selector that matches nothing, so an id counts only if the test has seen it. */
  absent({ label, id, nextTo }: Pointer): Selector {
    const anchor = wordsOf(nextTo)
    if (anchor && this.find(anchor).length === 0) throw new NamingError(`No element has the label ${quote(nextTo)}.`)
    const isKnown = id !== '' && [this.screen, ...this.earlier].some((screen) => findAll(screen, { id }).length > 0)
    const subject = wordsOf(label) ?? (isKnown ? { id } : undefined)
    if (!subject)
      throw new NamingError('Nothing shows that it could ever match; give the label that the absent thing would have.')
    return { ...subject, ...(anchor && { nextTo: anchor }) }
  }

  /** A field that is known by its place, and holds these words. */
  private field(input: Element, words: Selector, anchor?: Selector): Selector | undefined {
    const { byId, byPath } = placesOf(this.screen, input, anchor)
    const idFree = [...(anchor ? [{ nextTo: anchor }] : []), ...byPath]
    const asField = { ...words, role: 'input' } as const
    return this.withAndWithoutId(worded(asField, byId), worded(asField, idFree), input, matching)
  }

  private value(pointer: Pointer | undefined, read: Reader, isNumber: boolean): Selector {
    const { element, anchor, given } = this.resolve(pointer)
    if (!element) return this.byLabel(given)
    // A label with no slot would pin the value.
    const words = hasSlots(given.label) ? wordsOf(given.label) : undefined
    const holder = this.holderOf(element, words)
    // "<n> km" keeps its unit, which a comparison rests on.
    const shape = words ?? (isNumber ? { pattern: shapeOf(labelOf(holder)) } : undefined)
    const { byId, byPath } = placesOf(this.screen, holder, anchor)
    const caption = anchor?.label !== undefined && !words ? [anchor] : []
    const byShape = shape ? [{ ...shape, ...(anchor && { nextTo: anchor }) }] : []
    const withId = worded(words, byId)
    const idFree = [...byShape, ...caption, ...worded(shape, byPath)]
    const found = this.withAndWithoutId(withId, idFree, holder, read)
    return found ?? this.first([...withId, ...idFree], holder, read) ?? this.fail(given, read, [...withId, ...idFree])
  }

  private resolve(given: Pointer | undefined): { element?: Element; anchor?: Selector; given: Pointer } {
    if (!given) throw new NamingError('It needs a second element, in `others`.')
    const anchor = wordsOf(given.nextTo)
    if (anchor && this.find(anchor).length === 0)
      throw new NamingError(`No element has the whole label ${quote(given.nextTo)}.`)
    const [byId, twin] = given.id ? this.find({ ...wordsOf(given.label), id: given.id, nextTo: anchor }) : []
    const element = given.elements[0] ?? (twin ? undefined : byId)
    if (!element && !given.label && !given.id) throw new NamingError('It names no element.')
    return { element, anchor: anchor ?? (element && hostOf(element)), given }
  }

  /** A listed button or row may be labelled by a node inside it. */
  private holderOf(element: Element, words?: Selector): Element {
    if (element.role === 'input') return element
    const inside = subtreesOf([element])
    return inside.find((node) => (words ? this.says(node, words) : hasLabel(node))) ?? element
  }

  private says(element: Element, words: Selector | undefined): boolean {
    const { label, pattern = asPattern(label ?? '') } = fill(words ?? {}, this.values)
    return labelsOf(element).some((own) => matchesPattern(own, pattern))
  }

  /** A state is read from the switch in a caption's row, so what is cited need not be what was pointed at. */
  private withRow(read: Reader): Reader {
    return (screen, selector) => {
      const result = read(screen, selector)
      return { ...result, cited: [...result.cited, ...findAll(screen, selector)] }
    }
  }

  find(selector: Selector): Element[] {
    return findAll(this.screen, fill(selector, this.values))
  }

  private citedOn(screen: Screen, selector: Selector, read: Reader): Element[] {
    const result = read(screen, fill(selector, this.values))
    return 'outcome' in result && result.outcome !== 'holds' ? [] : result.cited
  }

  private reaching(candidates: Selector[], element: Element, read: Reader): Selector[] {
    return candidates.filter((one) => this.citedOn(this.screen, one, read).some((cited) => isSame(cited, element)))
  }

  private first(candidates: Selector[], element: Element, read: Reader): Selector | undefined {
    return this.reaching(candidates, element, read)[0]
  }

  /** The first that reads another value off the element. That false predicate is kept, to refute the model's pass. */
  private differing(candidates: Selector[], element: Element, read: Reader): Selector | undefined {
    return candidates.find((one) => {
      const { outcome, cited } = read(this.screen, fill(one, this.values))
      return outcome === 'differs' && cited.some((other) => isSame(other, element))
    })
  }

  /** The first that finds the element, and would find no other if it were gone, except one that `mayStandIn` allows. */
  private firstSound(
    candidates: Selector[],
    element: Element,
    read: Reader,
    mayStandIn?: (other: Element) => boolean,
  ): Selector | undefined {
    const reaching = this.reaching(candidates, element, read).slice(0, MOST_REMOVAL_TRIES)
    const withoutIt = reaching.length > 0 ? without(this.screen, element) : this.screen
    return reaching.find((one) => this.citedOn(withoutIt, one, read).every((other) => mayStandIn?.(other)))
  }

  private withAndWithoutId(byId: Selector[], idFree: Selector[], element: Element, read: Reader): Selector | undefined {
    const [withId, sound] = [byId, idFree].map((candidates) => this.firstSound(candidates, element, read))
    // An id with a number in it may name the row's place, not the row.
    if (!withId || (sound && /\d/.test(element.id))) return sound
    // The fallback may also match another element if that has an id, as a replay notices the id and doubts it.
    return { ...withId, withoutId: sound ?? this.firstSound(idFree, element, read, ({ id }) => id !== '') }
  }

  /**
   * The first that finds these cells and no others, if need be between the labels around them. With `orMore`, it may also
   * find cells that the model left out because the list's edge cuts their row.
   */
  private exactly(candidates: Selector[], cells: Element[], orMore = false): Selector | undefined {
    const wide = candidates
      .map((selector) => ({ selector, found: this.find(selector) }))
      .filter(({ found }) => cells.every((cell) => found.some((one) => isSame(one, cell))))
    if (orMore)
      return wide.find(
        ({ found }) =>
          found.length <= cells.length + 2 &&
          found.every((one) => isAtEdge(one) || cells.some((cell) => isSame(one, cell))),
      )?.selector
    const exact = wide.find(({ found }) => found.length === cells.length)
    if (exact) return exact.selector
    const bounded = wide
      .toSorted((a, b) => a.found.length - b.found.length)
      .slice(0, 3)
      .flatMap(({ selector }) => boundsAround(this.screen, cells).map((bounds) => ({ ...selector, ...bounds })))
    return bounded.find((selector) => isSameSet(this.find(selector), cells))
  }

  private fail({ elements: [element], label, nextTo }: Pointer, read?: Reader, [tried]: Selector[] = []): never {
    const result = tried && read?.(this.screen, fill(tried, this.values))
    const what = [
      element && describeElement(element),
      label && `with the whole label ${quote(label)}`,
      nextTo && `by ${quote(nextTo)}`,
    ]
    throw new NamingError(`Code cannot find ${what.filter(Boolean).join(' ')}. ${result?.seen ?? ''}`.trim())
  }

  private failAll(cells: Element[]): never {
    const names = cells.slice(0, 3).map(describeElement).join(', ')
    throw new NamingError(
      `Code finds nothing that sets ${names} apart as one group; point at the same cell in every row.`,
    )
  }
}
