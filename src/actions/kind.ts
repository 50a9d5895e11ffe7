import { z } from 'zod'
import type { Wording } from '../screen/grammar/sentences.ts'
import type { Purpose } from '../screen/match.ts'
import type { ActionContext, Scene } from './context.ts'
import type { Stroke } from './strokes.ts'

export interface ActionRefusal {
  reason: 'action-refused' | 'target-ambiguous' | 'target-disabled'
  message: string
}

/** One kind of action, whose data is `A`. */
export interface ActionKind<A> extends Wording {
  /** For an action that no literal sentence says. */
  describe?(action: A): string
  /** With none, models are not offered it. They give an element's number for each selector. */
  offer?: {
    /** What the name and the fields do not say. */
    guide?: string
    /** In place of the stored fields. */
    fields?: z.ZodRawShape
    /** Gives the stored fields that the answer does not have as they are. */
    convert?(answer: Record<string, unknown>): Partial<A>
  }
  /** What its target is wanted for. @default 'tap' */
  purpose?: Purpose
  /** It does not touch the app in front, so `app.lock` allows it on any screen. */
  worksAnywhere?: true
  /** It checks its own result or has none to show, so no change of the screen is waited for. */
  checksItself?: true
  /** It takes several commands, so after a lost reply a changed screen does not show that it was done. */
  isCompound?: true
  /** Its effect may show in the screenshot alone, as on a map. */
  mayOnlyRedraw?: true
  /** Why it cannot be done here, before anything is sent. */
  refusal?(action: A, scene: Scene): ActionRefusal | undefined
  /** The finger's path, for the report. */
  stroke?(action: A, scene: Scene): Stroke
  /** With none, finding the target and taking the report's picture is all that there is to do. */
  perform?(action: A, context: ActionContext): Promise<unknown>
}

type Schema<Name extends string, Fields> = z.ZodObject<{ do: z.ZodLiteral<Name> } & Fields, z.core.$strict>

/** It is stored as `{ do: name, ...fields }`. A field called `target` is what the validator finds for it. */
export function defineAction<Name extends string, Fields extends z.ZodRawShape>(
  kind: { name: Name; fields: Fields } & ActionKind<z.infer<Schema<Name, Fields>>>,
): { schema: Schema<Name, Fields> } {
  return { ...kind, schema: z.strictObject({ do: z.literal(kind.name), ...kind.fields }) as Schema<Name, Fields> }
}
