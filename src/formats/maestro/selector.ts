// Maestro's selectors as the targets of our sentences.
import { z } from 'zod'
import { isRegex } from '../../screen/flow-pattern.ts'
import { CompileError } from './problem.ts'
import { common, flag, text, whole } from './schema.ts'
import type { SentenceBuilder } from './sentence.ts'

const SIDES = { below: 'below', above: 'above', leftOf: 'left of', rightOf: 'right of', childOf: 'in' } as const
const STATES = {
  enabled: ['enabled', 'disabled'],
  checked: ['checked', 'unchecked'],
  selected: ['selected', 'not selected'],
  focused: ['focused', 'not focused'],
} as const
/** No label has these by chance. In a flow a quoted text is a pattern too, so this only chooses the wording. */
const PATTERN_SYNTAX = /\.[*+]|\\[dws]|\||^\^/
const FITS_IN_SLASHES = /^[^/{}"'\p{Cc}]{1,200}$/u

const plain = z.strictObject({
  ...common,
  text: text.optional(),
  id: text.optional(),
  index: text.optional(),
  traits: text.optional(),
  css: text.optional(),
  width: whole.optional(),
  height: whole.optional(),
  tolerance: whole.optional(),
  enabled: flag.optional(),
  checked: flag.optional(),
  selected: flag.optional(),
  focused: flag.optional(),
  point: text.optional(),
  repeat: whole.optional(),
  delay: whole.optional(),
  retryTapIfNoChange: flag.optional(),
  waitUntilVisible: flag.optional(),
  waitToSettleTimeoutMs: whole.optional(),
})

export interface FlowSelector extends z.infer<typeof plain>, Partial<Record<keyof typeof SIDES, FlowSelector>> {
  containsChild?: FlowSelector
  containsDescendants?: FlowSelector[]
}

const inner = z.lazy(() => selector).optional()

export const selector: z.ZodType<FlowSelector> = z.preprocess(
  (value) => (typeof value === 'string' ? { text: value } : value),
  plain.extend({
    below: inner,
    above: inner,
    leftOf: inner,
    rightOf: inner,
    childOf: inner,
    containsChild: inner,
    containsDescendants: z.array(z.lazy(() => selector)).optional(),
  }),
)

export function targetOf(sentence: SentenceBuilder, wanted: FlowSelector): string {
  const target = partsOf(sentence, wanted).join(' ')
  if (target === 'anything') throw new CompileError('the selector is empty, so it would match anything')
  return target
}

/** The target, or its `point`: of the screen if it names no element. */
export function placeOf(sentence: SentenceBuilder, wanted: FlowSelector): string {
  if (wanted.point === undefined) return targetOf(sentence, wanted)
  const point = `the point ${sentence.words('point', wanted.point)}`
  const target = partsOf(sentence, wanted).join(' ')
  return target === 'anything' ? point : `${point} of ${target}`
}

function partsOf(sentence: SentenceBuilder, wanted: FlowSelector): string[] {
  if (wanted.css !== undefined) throw new CompileError('css selectors are for web flows')
  const traits = wanted.traits?.toLowerCase().replaceAll('_', '-').split(/\s+/) ?? []
  // Without parentheses, "that holds" would describe the element before it.
  const holdsSeveral = (wanted.containsDescendants?.length ?? 0) + Number(!!wanted.containsChild) > 1
  const anchor = (other: FlowSelector): string => {
    const parts = partsOf(sentence, other)
    if (parts.join() === 'anything') throw new CompileError('a selector inside it is empty')
    return parts.length > 1 || holdsSeveral ? `(${parts.join(' ')})` : parts.join('')
  }
  const states: string[] = Object.entries(STATES).flatMap(([state, [yes, no]]) => {
    const value = wanted[state as keyof typeof STATES]
    return value === undefined ? [] : [value ? yes : no]
  })
  const tolerance = wanted.tolerance ? ` give or take ${wanted.tolerance}` : ''
  if (wanted.width !== undefined) states.push(`${wanted.width} pixels wide${tolerance}`)
  if (wanted.height !== undefined) states.push(`${wanted.height} pixels high${tolerance}`)
  if (traits.includes('square')) states.push('square')
  const relations = Object.entries(SIDES).flatMap(([side, words]) => {
    const other = wanted[side as keyof typeof SIDES]
    return other ? [`${words} ${anchor(other)}`] : []
  })
  return [
    ...(wanted.index === undefined ? [] : [`the ${sentence.words('ordinal', wanted.index)}`]),
    ...namesOf(sentence, wanted, traits),
    ...states.map((state) => `that is ${state}`),
    ...(wanted.containsChild ? [`with the child ${anchor(wanted.containsChild)}`] : []),
    ...(wanted.containsDescendants ?? []).map((other) => `that holds ${anchor(other)}`),
    ...relations,
  ]
}

function namesOf(sentence: SentenceBuilder, { id, text: written }: FlowSelector, traits: string[]): string[] {
  const unknown = traits.find((trait) => !['text', 'long-text', 'square'].includes(trait))
  if (unknown !== undefined) throw new CompileError(`the traits are text, long-text and square, but got "${unknown}"`)
  if (traits.includes('long-text') && written !== undefined) throw new CompileError('long-text cannot go with a text')
  const label = written ?? (traits.includes('long-text') ? '.{201,}' : traits.includes('text') ? '.+' : undefined)
  if (id?.trim() === '' || label?.trim() === '') throw new CompileError('the text or id to look for is blank')

  const byLabel = label && (isPattern(label) ? `text matching /${label}/` : sentence.text(label))
  if (id === undefined) return [byLabel ?? 'anything']
  const byId = isPattern(id) ? `id matching /${id}/` : `#${/^[a-z][\w.:/-]*\w$/i.test(id) ? id : sentence.text(id)}`
  return label ? [byId, `with ${isPattern(label) ? '' : 'text '}${byLabel}`] : [byId]
}

function isPattern(written: string): boolean {
  return PATTERN_SYNTAX.test(written) && FITS_IN_SLASHES.test(written) && isRegex(written)
}
