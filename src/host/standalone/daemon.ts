// While Studio runs, a task from another process waits in its queue and borrows its open session. The task itself
// still runs in that process, with that process's flags, models and secrets.
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { isRunning } from '../../core/process-mark.ts'
import { addSecret, type KnownSecret, knownSecrets } from '../../core/secrets.ts'
import { createWorkDir, workDirOf } from '../artifacts.ts'
import { type BrokerClient, connectBroker } from '../broker.ts'
import type { Lease } from '../host.ts'
import type { AndroidOptions } from '../options.ts'

const REPORT_EVERY = 200

const Address = z.object({ port: z.int(), token: z.string().regex(/^[0-9a-f]{48}$/) })
const StudioFile = z.object({
  /** It outlives Studio, so that a page that was left open finds the next one. */
  page: Address,
  daemon: Address.extend({ process: z.object({ pid: z.int().positive(), started: z.string() }) }).optional(),
})
type StudioFile = z.infer<typeof StudioFile>

/** The phone that a task needs. */
export interface Wanted {
  /** Any of these will do. @default any phone */
  serials?: string[]
  /** From `originOf`. */
  origin?: string
}

/** Closing the connection gives the phone back. */
export interface DaemonCalls {
  /** The serial of that phone, if Studio has it. */
  find(wanted: Wanted): Promise<string | undefined>
  borrow(serial: string, task: { title: string; from: string }, signal: AbortSignal): Promise<Lease>
  /** For reading only, so it does not queue. */
  look(serial: string, signal: AbortSignal): Promise<Lease>
  /** One task may leave a secret on the screen for the next. Gives all that Studio knows. */
  shareSecrets(secrets: KnownSecret[]): KnownSecret[]
  report(progress: string): void
  /** Waits until the user gives the task an instruction, or stops it, which has no text. */
  nextOrder(): Promise<{ text?: string }>
}

/** What Studio shows of a task, and can do to it. */
export interface QueuedTask {
  readonly title: string
  readonly progress: string
  instruct(text: string, releaseLoop: boolean): void
  stop(): unknown
}

function pathOf(root: string): string {
  return join(workDirOf(root), 'studio.json')
}

/** A file that others can read, such as one that came with a checkout, holds no token worth trusting. */
export function readStudioFile(root: string): StudioFile | undefined {
  const path = pathOf(root)
  if (!existsSync(path)) return undefined
  const { mode, uid } = statSync(path)
  if (process.getuid && (uid !== process.getuid() || (mode & 0o077) !== 0)) return undefined
  try {
    const { page, daemon } = StudioFile.parse(JSON.parse(readFileSync(path, 'utf8')))
    return { page, daemon: daemon && isRunning(daemon.process) ? daemon : undefined }
  } catch {
    return undefined
  }
}

export function writeStudioFile(root: string, content: StudioFile): void {
  createWorkDir(root)
  rmSync(pathOf(root), { force: true })
  writeFileSync(pathOf(root), JSON.stringify(content), { mode: 0o600, flag: 'wx' })
}

/** Where the phones come from, unless it is the local adb. A task for a virtual phone must never get a real one. */
export function originOf({ devices, server }: Pick<AndroidOptions, 'devices' | 'server'>): string | undefined {
  const source = [devices ?? []].flat().find((device) => typeof device === 'object')
  return server?.url ?? source?.constructor.name
}

/** Does `use` with a phone of the project's Studio. Gives nothing, and does nothing, if there is no such phone. */
export async function withStudiosPhone<T>(
  root: string,
  request: { wanted: Wanted; from: string; task?: QueuedTask; signal: AbortSignal; notice?: (text: string) => void },
  use: (lease: Lease) => Promise<T>,
): Promise<{ result: T } | undefined> {
  const address = readStudioFile(root)?.daemon
  if (!address) return undefined
  const { wanted, from, task, signal, notice } = request
  const daemon = connectBroker<DaemonCalls>(address)
  let reporting: NodeJS.Timeout | undefined
  try {
    const serial = await daemon.find(wanted)
    if (!serial) return undefined
    if (task) {
      notice?.(`Queued on Studio's session with ${serial}.`)
      void obey(daemon, task)
    }
    const lease = await (task
      ? daemon.borrow(serial, { title: task.title, from }, signal)
      : daemon.look(serial, signal))
    for (const known of await daemon.shareSecrets(knownSecrets())) addSecret(known)
    if (task) reporting = setInterval(() => void daemon.report(task.progress).catch(() => {}), REPORT_EVERY)
    const result = await use(lease)
    await daemon.shareSecrets(knownSecrets()).catch(() => {})
    return { result }
  } finally {
    clearInterval(reporting)
    daemon.$close()
  }
}

async function obey(daemon: BrokerClient<DaemonCalls>, task: QueuedTask): Promise<void> {
  try {
    let order = await daemon.nextOrder()
    for (; order.text !== undefined; order = await daemon.nextOrder()) task.instruct(order.text, false)
    task.stop()
  } catch {
    // The connection has closed, as it does when the task is done.
  }
}
