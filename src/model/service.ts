import type { Effort, Part } from './model.ts'
import type { JsonSchema } from './schema.ts'

export type Env = Readonly<Record<string, string | undefined>>

interface ServiceRequest {
  /** The model's id at the service. */
  id: string
  system: string
  parts: Part[]
  /** As `enforceable` gave it; absent when the system text alone describes the answer. */
  schema?: JsonSchema
  effort?: Effort
}

export interface ServiceReply {
  text: string
  /** Why the text is no answer, as in "refused to answer". */
  flaw?: string
  /** The service says that it failed to hold the model to the schema, which another try may cure. */
  brokeSchema?: boolean
  inputTokens: number
  outputTokens: number
}

interface Connection {
  /** Absent for a server that needs none, and for a cloud that finds the machine's credentials. */
  key?: string
  /** Absent where a cloud's SDK makes it from the region. */
  baseUrl?: string
  env: Env
  fetch: typeof fetch
}

/** One attempt. It throws the SDK's own errors. */
export type Send = (request: ServiceRequest, signal: AbortSignal) => Promise<ServiceReply>

/** What differs between the model services. Retries, time-outs and errors are the same for all: see hosted.ts. */
export interface Service {
  /** In the order in which the service's own SDK reads them. */
  keyVariables: string[]
  urlVariable: string
  defaultUrl?: string
  /** Must be set, as a region or a project must. */
  requiredVariables?: string[]
  /** Names the credentials that the SDK finds by itself when no key is set. */
  ownCredentials?: string
  pointsInThousandths?: boolean
  /** Other makers' servers speak this protocol. They may need no key, and may not show the schema to their model. */
  hasLookalikes?: boolean
  /** The schema in the form that the service holds a model to, or undefined when it cannot. */
  enforceable(schema: JsonSchema): JsonSchema | undefined
  /** Loads the SDK. It is called once a model, so that a cloud's credentials are looked up once. */
  connect(connection: Connection): Promise<Send>
}

/**
 * A request's options, which leave the time limit to `timeouts.model`. With no `timeout`, an SDK ends a call after ten
 * minutes, and Anthropic's refuses to send one to a model that it thinks may take longer.
 */
export function stoppedBy(signal: AbortSignal): { signal: AbortSignal; timeout: number } {
  return { signal, timeout: 60 * 60_000 }
}

/** The first of the service's key variables that is set. */
export function keyOf(service: Service, env: Env): { variable: string; value: string } | undefined {
  return service.keyVariables
    .map((variable) => ({ variable, value: env[variable]?.trim() ?? '' }))
    .find(({ value }) => value !== '')
}
