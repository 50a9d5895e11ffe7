import { z } from 'zod'
import { Sentences } from '../screen/grammar/sentences.ts'
import type { Purpose } from '../screen/match.ts'
import type { Selector } from '../screen/selector.ts'
import type { ActionKind } from './kind.ts'
import * as kinds from './kinds/index.ts'

/** What literal sentences, recordings and the Operator all ask for. Its texts may hold `{parameters}`. */
export type Action = z.infer<(typeof kinds)[keyof typeof kinds]['schema']>

export const ACTIONS = Object.fromEntries(
  Object.values(kinds).map((kind) => [kind.schema.shape.do.value, kind]),
) as unknown as Readonly<Record<Action['do'], ActionKind<Action> & { schema: z.ZodObject }>>

export const actionSchema = z.discriminatedUnion(
  'do',
  Object.values(ACTIONS).map(({ schema }) => schema) as [z.ZodObject],
) as unknown as z.ZodType<Action>

export const ACTION_SENTENCES = new Sentences<Action>('do', ACTIONS)

/** As a sentence, in the literal grammar where that covers it: `Tap "Apply"`. */
export function describeAction(action: Action): string {
  return ACTIONS[action.do].describe?.(action) ?? ACTION_SENTENCES.tell(action) ?? action.do
}

export function targetOf(action: Action): Selector | undefined {
  return 'target' in action ? action.target : undefined
}

export function purposeOf(action: Action): Purpose {
  return ACTIONS[action.do].purpose ?? 'tap'
}

export function isTap({ do: kind }: Action): boolean {
  return kind === 'tap' || kind === 'doubleTap' || kind === 'longPress'
}

/** A target with no identity has an empty selector, and is recorded by its picture. */
export function hasNamelessTarget(action: Action): boolean {
  const target = targetOf(action)
  return target !== undefined && Object.keys(target).length === 0
}
