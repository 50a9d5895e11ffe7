// The actions as a model is offered them.
import { z } from 'zod'
import { type Action, ACTIONS } from '../../../actions/action.ts'
import type { TextSource } from '../../../actions/kinds/type.ts'
import { selector } from '../../../claims/selector-schema.ts'

/** An action as a model writes it: each element by its number. */
export type ActionIntent = { do: Action['do']; target?: number; text?: string; url?: string; source?: TextSource }

export const elementNumber = z.int().describe("An element's number in the current list.")

export function isActionIntent(intent: { do: string }): intent is ActionIntent {
  return intent.do in ACTIONS
}

export function isSelectorField(field: unknown): boolean {
  return (field instanceof z.ZodOptional ? field.unwrap() : field) === selector
}

const OFFERS = Object.entries(ACTIONS).flatMap(([name, { offer, schema }]) => {
  if (!offer) return []
  const fields = Object.entries<z.core.$ZodType>(offer.fields ?? schema.omit({ do: true }).shape).map(
    ([key, field]) => {
      const isOptional = field instanceof z.ZodOptional
      const number = isOptional ? elementNumber.optional() : elementNumber
      return { key, field: isSelectorField(field) ? number : field, told: isOptional ? `${key}?` : key }
    },
  )
  const shape = Object.fromEntries(fields.map(({ key, field }) => [key, field]))
  const list = fields.length > 0 ? ` {${fields.map(({ told }) => told).join(', ')}}` : ''
  const line = `- ${name}${list}${offer.guide ? `: ${offer.guide}.` : ''}`
  return { name, shape, line, form: JSON.stringify(z.toJSONSchema(z.object(shape))) }
})

export const ACTION_GUIDE = OFFERS.map(({ line }) => line).join('\n')

/** Actions with the same fields share a schema, as services limit a schema's size. */
export const ACTION_INTENTS = OFFERS.flatMap((offer) => {
  const alike = OFFERS.filter(({ form }) => form === offer.form)
  return alike[0] === offer ? z.object({ do: z.enum(alike.map(({ name }) => name)), ...offer.shape }) : []
}) as unknown as (z.ZodType<ActionIntent> & z.core.$ZodTypeDiscriminable)[]
