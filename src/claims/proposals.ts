// Predicates as a model writes them.
import { z } from 'zod'
import { fill, type Values } from '../core/params.ts'
import { isBuried } from '../screen/exposure.ts'
import type { Element, Screen } from '../screen/screen.ts'
import { modalOn } from '../screen/windows.ts'
import type { DecimalMark } from './amounts.ts'
import { COMPARISONS, type Evidence } from './evidence.ts'
import { Namer } from './naming.ts'
import { NamingError, type Pointer } from './pointer.ts'
import { evaluate, KINDS, type Predicate, predicateSchema } from './predicate.ts'

const MOST_PREDICATES = 20
const OFFERED = Object.entries(KINDS).filter(([, { guide }]) => guide !== undefined)

// Every field is required, with an empty value for "none": each optional one doubles a service's grammar.
const pointer = z.object({
  elements: z.array(z.int()).default([]).describe('Numbers in the list.'),
  label: z.string().default(''),
  nextTo: z.string().default(''),
})

export const proposal = z.object({
  is: z.enum(OFFERED.map(([name]) => name)),
  ...pointer.shape,
  id: z.string().default('').describe('Only for what is not on the screen now, and has no label to go by.'),
  others: z.array(pointer).default([]),
  compare: z.enum(COMPARISONS).default('='),
  value: z.string().default(''),
  inView: z.boolean().default(false),
  lastButton: z
    .string()
    .default('')
    .describe('For a whole list that ends in a button which loads no more rows, such as Checkout: its label.'),
})

export type Proposed = z.infer<typeof proposal>

export const KINDS_GUIDE = OFFERED.map(([name, { guide }]) => `- ${name}: ${guide}.`).join('\n')

export interface ProposalContext {
  evidence: Evidence
  /** Line `[n]` of the list that the model saw is `listed[n - 1]`. */
  listed: Element[]
  /** The parameters that the model may name. */
  values: Values
  /** Screens from earlier in the test. */
  earlier: Screen[]
  decimal?: DecimalMark
}

/** The predicates, in which parameters stay `{names}`, and what is wrong with each proposal that makes none. */
export function predicatesOf(
  proposals: Proposed[],
  setting: ProposalContext,
): { predicates: Predicate[]; faults: string[] } {
  if (proposals.length > MOST_PREDICATES)
    return { predicates: [], faults: [`There are more than ${MOST_PREDICATES} predicates.`] }
  const namer = new Namer(setting.evidence.screen, setting.values, setting.earlier, setting.decimal)
  const predicates: Predicate[] = []
  const faults: string[] = []
  const inDialog = isAboutDialog(proposals, setting) || undefined
  for (const [index, one] of proposals.entries()) {
    try {
      predicates.push(predicateOf({ ...one, inDialog }, namer, setting))
    } catch (error) {
      if (!(error instanceof NamingError || error instanceof z.ZodError)) throw error
      const fault = error instanceof z.ZodError ? `${error.issues[0]?.message}.` : error.message
      faults.push(`Predicate ${index + 1} (${one.is}): ${fault}`)
    }
  }
  return { predicates, faults }
}

/** Why they are red on the very screen that they were written for. */
export function faultOf(predicates: Predicate[], { evidence, values }: ProposalContext): string | undefined {
  const evaluations = fill(predicates, values).map((predicate) => evaluate(predicate, evidence))
  const failing = evaluations.find(({ outcome }) => outcome !== 'holds')
  return failing && `It does not hold that ${failing.expected}: ${failing.seen}.`
}

function isAboutDialog(proposals: Proposed[], { evidence: { screen }, listed }: ProposalContext): boolean {
  const pointed = proposals.flatMap(({ elements }) => elements.flatMap((number) => listed[number - 1] ?? []))
  return modalOn(screen) !== undefined && pointed.length > 0 && !pointed.some((element) => isBuried(screen, element))
}

function predicateOf(
  proposed: Proposed & { inDialog?: true },
  namer: Namer,
  { listed, values, decimal }: ProposalContext,
): Predicate {
  // Braces that name no parameter are the app's own text.
  const escaped = (text: string): string =>
    text.replace(/\{([\p{L}_][\p{L}\p{N}_]*)\}/gu, (whole, name: string) =>
      Object.hasOwn(values, name) ? whole : `{${whole}}`,
    )
  const pointerOf = ({ elements, label, nextTo }: z.infer<typeof pointer>, id = ''): Pointer => ({
    elements: elements.map((number) => listed[number - 1] ?? unlisted(number)),
    label: escaped(label),
    nextTo: escaped(nextTo),
    id: escaped(id.replace(/^#/, '')),
  })
  const { is, compare, inView, inDialog } = proposed
  const target = pointerOf(proposed, proposed.id)
  const others = proposed.others.map((other) => pointerOf(other))
  const value = escaped(proposed.value)
  const made = {
    is,
    ...KINDS[is as Predicate['is']].propose?.({ target, others, compare, value, inView, inDialog }, namer),
  }
  const scope = { inView, inDialog, decimal, lastButton: !inView && escaped(proposed.lastButton) }
  const { shape } = KINDS[made.is as Predicate['is']].schema
  const taken = Object.entries(scope).filter(([field, given]) => given && field in shape)
  // Through JSON, which drops the fields that are not set.
  return predicateSchema.parse(JSON.parse(JSON.stringify({ ...made, ...Object.fromEntries(taken) })))
}

function unlisted(number: number): never {
  throw new NamingError(`The list has no element ${number}.`)
}
