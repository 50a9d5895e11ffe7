// The state of a running flow: its variables, its app and its scripts.
import { AsyncLocalStorage } from 'node:async_hooks'
import type { Agent } from '../../../agent/agent.ts'
import { UsageError } from '../../../core/errors.ts'
import { current } from '../../../session/current.ts'
import { asError, pointAt, type Site, siteOf } from '../../../session/errors.ts'
import { mobile } from '../../../session/mobile.ts'
import type { Session } from '../../../session/session.ts'
import { noPhoneHere } from '../../../session/steps.ts'
import { piecesOf } from '../template.ts'
import type { Engine } from './engine.ts'

/** Values may hold Maestro's `${…}`. */
export interface FlowSettings {
  /** What "the app" means inside. @default the app of the flow around it, else `app.package` */
  appId?: string
  /** Variables for the scripts inside. */
  env?: Record<string, string>
}

/** What a test's flow shares with its sub-flows. */
interface Run {
  session: Session
  agent: Agent
  engine?: Promise<Engine>
  copied?: string
  /** Whether scripts have yet to hear of `copied`. */
  isCopyNew?: boolean
}

export interface CallFrame {
  run: Run
  env: Map<string, string>
  app?: string
  isOptional?: boolean
}

const frames = new AsyncLocalStorage<CallFrame>()

/**
 * Runs steps by Maestro's rules: a text or an id is also a regular expression, the first match is taken, and an element
 * is waited for 17 seconds. Inside another `flow()`, it gives its steps an app or variables of their own.
 *
 * @example
 * await flow({ appId: 'com.example.shop', env: { ITEM: 'Tent' } }, async () => {
 *   await mobile.task('Tap {item}', { params: { item: await js('ITEM') } })
 * })
 */
export async function flow(settings: FlowSettings, steps: () => Promise<unknown>): Promise<void> {
  const site = siteOf(flow)
  const outer = frames.getStore()
  const base = outer ?? (await at(site, firstFrame))
  try {
    await within(await at(site, () => frameInside(base, settings)), steps)
  } finally {
    if (!outer) (await base.run.engine)?.close()
  }
}

export async function within(frame: CallFrame, steps: () => Promise<unknown>): Promise<void> {
  const outer = frames.getStore()
  frame.run.agent.follow(frame)
  try {
    await frames.run(frame, steps)
  } finally {
    frame.run.agent.follow(outer)
  }
}

export function frameFor(call: string): CallFrame {
  const frame = frames.getStore()
  if (frame) return frame
  throw new UsageError(`${call} works only inside flow(), from 'vitest-android/maestro'.`)
}

/** Makes what the work throws point at the spec's line. */
export async function at<Result>(site: Site, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (error) {
    throw pointAt(site, asError(error))
  }
}

export async function evaluate({ run, env }: CallFrame, script: string): Promise<string> {
  run.engine ??= import('./engine.ts').then(
    ({ Engine }) => new Engine(run.agent.settings.maestro.timeouts.script, (text) => console.log(text)),
  )
  const copied = run.isCopyNew ? run.copied : undefined
  run.isCopyNew = false
  return (await run.engine).evaluate({ script, env, copied })
}

/** The variables of one `env` see those around them, not each other. */
export async function frameInside(outer: CallFrame, { appId, env = {} }: FlowSettings): Promise<CallFrame> {
  const frame: CallFrame = { run: outer.run, env: new Map(outer.env), app: outer.app }
  for (const [name, value] of Object.entries(env)) frame.env.set(name, await fill(outer, value))
  if (appId === undefined) return frame
  const app = await fill(frame, appId)
  if (/^[a-z]\w*(\.[a-z]\w*)+$/i.test(app)) return { ...frame, app }
  const how = app === appId ? '' : `, from ${appId}. Set its variables in the option maestro.env`
  throw new UsageError(`appId must be a package name, such as com.example.shop, but is "${app}"${how}.`)
}

async function fill(frame: CallFrame, template: string): Promise<string> {
  let text = ''
  for (const piece of piecesOf(template))
    text += typeof piece === 'string' ? piece : await evaluate(frame, piece.script)
  return text
}

async function firstFrame(): Promise<CallFrame> {
  const session = current.getStore()?.session
  if (!session) throw noPhoneHere('flow()')
  const agent = await session.open()
  const { serial, index } = mobile.device
  // Only these of the environment, as in Maestro: the rest may hold keys that are none of a script's business.
  const fromShell = Object.entries(process.env).filter(([name, value]) => name.startsWith('MAESTRO_') && value)
  const env = {
    ...(Object.fromEntries(fromShell) as Record<string, string>),
    ...agent.settings.maestro.env,
    MAESTRO_DEVICE_UDID: serial,
    MAESTRO_SHARD_ID: String(index + 1),
    MAESTRO_SHARD_INDEX: String(index),
  }
  return { run: { session, agent }, env: new Map(Object.entries(env)) }
}
