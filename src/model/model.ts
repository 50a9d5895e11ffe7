export const MODEL_ROLES = ['planner', 'operator', 'checker', 'locator', 'summarizer'] as const
export type ModelRole = (typeof MODEL_ROLES)[number]

export const EFFORTS = ['low', 'medium', 'high'] as const
/** How long a model thinks before it answers. */
export type Effort = (typeof EFFORTS)[number]

export interface ImagePart {
  type: 'image'
  mediaType: 'image/jpeg' | 'image/png'
  base64: string
  width: number
  height: number
}

export type Part = { type: 'text'; text: string } | ImagePart

/** A single turn, as plain JSON. History travels as text, so no provider keeps state. */
export interface ModelRequest {
  role: ModelRole
  /** Names the question and its schema, such as `plan`, `act` or `check`. */
  purpose: string
  /** The same for every request of one purpose, so that providers can cache it. */
  system: string
  parts: Part[]
  /** The JSON Schema of the answer. */
  schema: Record<string, unknown>
}

export interface ModelReply {
  /** Parsed JSON. The caller checks it against the schema. */
  answer: unknown
  inputTokens: number
  outputTokens: number
  /** Something that the user should know about how the answer was got. The run prints it. */
  warning?: string
}

/** How a model points best: `pixels` of the picture as [x, y], or `thousandths` of it as [y, x]. */
export type Pointing = 'pixels' | 'thousandths'

/** Implement this to bring your own model, and pass it as `model`. */
export interface Model {
  name: string
  /** @default 'pixels' */
  pointing?: Pointing
  ask(request: ModelRequest, signal: AbortSignal): Promise<ModelReply>
}

/** The run's models as the agent sees them: one door that routes by role, falls back, and keeps the budget. */
export interface Models {
  /** The roles that have a model. */
  roles: Partial<Record<ModelRole, { name: string; pointing: Pointing }>>
  ask(request: ModelRequest, signal: AbortSignal): Promise<ModelReply>
}

export class ModelError extends Error {
  override readonly name = 'ModelError'
  readonly code = 'ANDROID_MODEL'

  /**
   * @param kind
   * - `auth`: the key is missing or was rejected
   * - `unavailable`: rate limit, server error or time-out, after the retries
   * - `bad-request`: the service rejects the request, or does not know the model
   * - `bad-answer`: a refusal, or an answer that is cut off or does not fit the schema
   * - `budget`: the run's tokens or the task's calls are spent
   * - `withdrawn`: the locator that we chose for the user cannot be used, so the Operator's model must point
   */
  constructor(
    readonly kind: 'auth' | 'unavailable' | 'bad-request' | 'bad-answer' | 'budget' | 'withdrawn',
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}
