import { DECIMAL_MARKS } from '../claims/amounts.ts'
import { edited, otherNumbers, otherText, reworded } from '../claims/edit-screen.ts'
import type { Evidence } from '../claims/evidence.ts'
import { observeState } from '../claims/kinds/state.ts'
import { amountOn } from '../claims/reading/numbers.ts'
import { listTexts } from '../claims/reading/observed.ts'
import { distinct, type ShownValue, valuesOf, withoutControls } from '../claims/reading/shown-values.ts'
import type { Sighting } from '../claims/reading/stitch.ts'
import { ofOtherCaption, readValues, unlessHidden } from '../claims/reading/subjects.ts'
import { surveyOf } from '../claims/reading/survey.ts'
import { describeSelector } from '../screen/describe.ts'
import { checkableOf, rowmatesOf } from '../screen/rows.ts'
import type { Element, Screen } from '../screen/screen.ts'
import { foldSpacing, quote } from '../screen/text.ts'
import type { Refusal } from '../trace/refusal.ts'
import type { FieldReader } from './entry.ts'

type Missing = { missing: string }

/** One value of an answer, and where it was read. */
interface Cell {
  value: string | number | boolean
  source: ShownValue
  sightings: Sighting[]
}

const PATH = /^(?<list>[^[\]]*\[\])?(?<rest>[^[\]]*)$/

/** Reads an `extract` answer off the screen, with no model. A field under `[]` needs `evidence.pages` if the screen scrolls. */
export function readFields(fields: FieldReader[], evidence: Evidence): { value: unknown; cited: Element[] } | Missing {
  if (fields.length === 0) return { missing: 'there is no field to read' }
  const answer: { value?: unknown } = {}
  const cited = new Set<Element>()
  const firstColumns = new Map<string, Cell[]>()
  for (const field of fields) {
    const { list, rest } = PATH.exec(field.path)?.groups ?? {}
    if (rest === undefined) return { missing: `${quote(field.path)} is not a path such as total or items[].name` }
    const cells = readCells(field, evidence)
    if ('missing' in cells) return cells
    const first = list === undefined ? cells : (firstColumns.get(list) ?? cells)
    if (list !== undefined) firstColumns.set(list, first)
    if (!linesUp(first, cells)) return { missing: `not every row has exactly one ${describeSelector(field.target)}` }

    for (const [index, { value, source }] of cells.entries()) {
      const keys = ['value', ...keysOf(list ?? ''), ...(list === undefined ? [] : [index]), ...keysOf(rest)]
      if (!place(answer, keys, value)) return { missing: `the path ${quote(field.path)} cannot be filled` }
      cited.add(source.element)
    }
  }
  return { value: answer.value, cited: evidence.screen.elements.filter((element) => cited.has(element)) }
}

/** Keeps readers only if they give the model's own answer, and would give another if the screen showed another. */
export function proveReaders(proposal: {
  fields: FieldReader[]
  evidence: Evidence
  value: unknown
}): { kept: FieldReader[]; cited: Element[] } | Refusal {
  const { evidence, value } = proposal
  // Where "1.299" could be read two ways, the model's answer says which.
  const readings = [undefined, ...DECIMAL_MARKS].map((decimal) =>
    proposal.fields.map((field) => (decimal && field.as === 'number' ? { ...field, decimal } : field)),
  )
  const givesAnswer = (fields: FieldReader[]): boolean => {
    const read = readFields(fields, evidence)
    return 'value' in read && canonical(read.value) === canonical(value)
  }
  const fields = readings.find(givesAnswer) ?? proposal.fields
  const read = readFields(fields, evidence)
  if ('missing' in read) return { why: `The readers do not work here: ${read.missing}.` }
  if (!givesAnswer(fields))
    return { why: `The readers give ${canonical(read.value)}, but the answer is ${canonical(value)}.` }
  const stuck = fields.find((field) => !followsChange(field, fields, evidence))
  return stuck
    ? { why: `The readers would not follow a change in ${quote(stuck.path || 'the answer')}.` }
    : { kept: fields, cited: read.cited }
}

function readCells(field: FieldReader, evidence: Evidence): Cell[] | Missing {
  if (!field.path.includes('[]')) {
    const cell = readSingle(field, evidence.screen)
    return 'missing' in cell ? cell : [cell]
  }
  const survey = surveyOf(evidence, field.target)
  if ('outcome' in survey) return { missing: survey.seen }
  // An empty list cannot be told from a selector that has gone stale.
  if (survey.items.length === 0) return { missing: `the list has no ${describeSelector(field.target)}` }
  if (!survey.isExact) return { missing: 'the rows look too alike to tell apart across views' }
  const cells: Cell[] = []
  for (const sightings of survey.items) {
    // A row at the edge of one view is whole in the next.
    const attempts = sightings.map(({ view, element }) => readElement(field, view, element))
    const cell =
      attempts.find((attempt) => 'value' in attempt) ?? readElement(field, sightings[0].view, sightings[0].element)
    if ('missing' in cell) return cell
    cells.push({ ...cell, sightings })
  }
  return cells
}

function readSingle(field: FieldReader, screen: Screen): Cell | Missing {
  if (field.as === 'state') {
    const { outcome, seen, cited } = observeState(screen, field.target, 'on')
    const [element] = cited
    const isRead = element && (outcome === 'holds' || outcome === 'differs')
    return isRead ? { value: element.checked, source: { text: '', element }, sightings: [] } : { missing: seen }
  }
  const read = readValues(screen, field.target)
  if ('outcome' in read) return { missing: read.seen }
  const { outcome, seen } = unlessHidden(screen, { outcome: 'holds', seen: '', cited: [read.subject] })
  return outcome === 'holds' ? readElement(field, screen, read.subject) : { missing: seen }
}

function readElement({ target, as, decimal }: FieldReader, screen: Screen, element: Element): Cell | Missing {
  const name = describeSelector(target)
  if (as === 'state') {
    const checkable = checkableOf(element)
    if (!checkable) return { missing: `${name} has no single switch or check box in its row` }
    return { value: checkable.checked, source: { text: '', element: checkable }, sightings: [] }
  }
  const all = distinct(valuesOf(screen, target, element))
  const values = as === 'number' ? all.filter(({ text }) => /\d/.test(text)) : withoutControls(all, element)
  const [source, other] = values
  if (!source) return { missing: `${name} shows no ${as}` }
  if (other) return { missing: `${name} has several values, ${listTexts(values.map(({ text }) => text))}` }
  const doubt = ofOtherCaption(source, [])
  if (doubt) return { missing: doubt.seen }
  if (source.element.password) return { missing: `${name} is a password field, which hides its text` }
  const value = as === 'number' ? amountOn(screen, source.text, decimal)?.value : foldSpacing(source.text)
  if (value === undefined) return { missing: `${name} shows ${quote(source.text)}, which is not one plain number` }
  return { value, source, sightings: [] }
}

/** Equal lengths are not enough: one row may lack a price while another has two. */
function linesUp(first: Cell[], cells: Cell[]): boolean {
  if (first === cells) return true
  const sharesRow = (a: Sighting, b: Sighting): boolean =>
    a.view === b.view && (a.element === b.element || rowmatesOf(a.element).includes(b.element))
  return (
    first.length === cells.length &&
    first.every((cell, index) => cell.sightings.some((a) => cells[index]?.sightings.some((b) => sharesRow(a, b))))
  )
}

function keysOf(path: string): string[] {
  return path.replace('[]', '').split('.').filter(Boolean)
}

/** False when the place is taken by another field, or is not a plain key. */
function place(holder: object, [key, ...deeper]: (string | number)[], value: unknown): boolean {
  if (key === undefined || key === '__proto__' || Array.isArray(holder) !== (typeof key === 'number')) return false
  const slots = holder as Record<string | number, unknown>
  if (!Object.hasOwn(slots, key)) {
    if (deeper.length === 0) return Reflect.set(slots, key, value)
    slots[key] = typeof deeper[0] === 'number' ? [] : {}
  }
  const inner = slots[key]
  return typeof inner === 'object' && inner !== null && place(inner, deeper, value)
}

/** JSON with sorted keys, and text as a person reads it. */
function canonical(value: unknown): string {
  return JSON.stringify(value ?? null, (_, inner: unknown) => {
    if (typeof inner === 'string') return foldSpacing(inner)
    if (typeof inner !== 'object' || inner === null || Array.isArray(inner)) return inner
    return Object.fromEntries(Object.entries(inner).sort(([a], [b]) => a.localeCompare(b)))
  })
}

function followsChange(field: FieldReader, fields: FieldReader[], evidence: Evidence): boolean {
  const cells = readCells(field, evidence)
  if ('missing' in cells) return false
  const lookOf = ({ id, text, description }: Element): string => [id, text, description].join('\n')
  const sources = new Map(cells.map(({ source }) => [lookOf(source.element), source.text]))
  const change = (view: Screen): Screen =>
    edited(view, (element) => {
      const shown = sources.get(lookOf(element))
      if (shown === undefined) return undefined
      if (field.as === 'state') return { checked: !element.checked }
      if (shown === '') return { text: 'q' }
      const other = field.as === 'number' ? otherNumbers(shown) : otherText(shown)
      return reworded(element, (label) =>
        (label.includes(shown) ? label : foldSpacing(label)).replaceAll(shown, () => other),
      )
    })
  const changed = { ...evidence, screen: change(evidence.screen), pages: evidence.pages?.map(change) }
  const after = readCells(field, changed)
  if ('missing' in after || 'missing' in readFields(fields, changed) || after.length !== cells.length) return false
  return after.every(({ value }, index) => value !== cells[index]?.value)
}
