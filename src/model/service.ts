import type { Part } from './model.ts'
import type { JsonSchema } from './schema.ts'

export type Env = Readonly<Record<string, string | undefined>>

export interface ServiceRequest {
  /** The model's id at the service. */
  id: string
  system: string
  parts: Part[]
  /** As `enforceable` gave it; absent when the system text alone describes the answer. */
  schema?: JsonSchema
}

export interface ServiceReply {
  text: string
  /** Why the text is no answer, as in "refused to answer". */
  flaw?: string
  inputTokens: number
  outputTokens: number
}

export interface Connection {
  /** Absent only for a server that needs none. */
  key?: string
  baseUrl: string
}

/** What differs between the model services. Retries, time-outs and errors are the same for all: see hosted.ts. */
export interface Service {
  /** In the order in which the service's own SDK reads them. */
  keyVariables: string[]
  urlVariable: string
  defaultUrl: string
  /** The model that a key alone selects. */
  defaultId: string
  pointsInThousandths?: boolean
  /** Other makers' servers speak this protocol. They may need no key, and may not show the schema to their model. */
  hasLookalikes?: boolean
  /** The schema in the form that the service holds a model to, or undefined when it cannot. */
  enforceable(schema: JsonSchema): JsonSchema | undefined
  /** One attempt. It throws the SDK's own errors. */
  send(request: ServiceRequest, connection: Connection, signal: AbortSignal): Promise<ServiceReply>
}

/** The first of the service's key variables that is set. */
export function keyOf(service: Service, env: Env): { variable: string; value: string } | undefined {
  return service.keyVariables
    .map((variable) => ({ variable, value: env[variable]?.trim() ?? '' }))
    .find(({ value }) => value !== '')
}
