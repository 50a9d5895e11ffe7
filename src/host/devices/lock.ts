import { createHash, randomUUID } from 'node:crypto'
import { chmodSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { WriteError } from '../../core/files.ts'
import { isRunning, markOf } from '../../core/process-mark.ts'
import { eventually } from '../../device/eventually.ts'

/** Not TMPDIR, which differs between a terminal, an editor and an MCP client on one machine. */
const FOLDER = join(process.platform === 'win32' ? tmpdir() : '/tmp', 'vitest-android-locks')
const POLL = 100

const Ticket = z.object({
  owner: z.string(),
  /** 0 while its owner is still choosing a number. */
  number: z.number(),
  /** The ticket stands while any of these runs. */
  processes: z.array(z.object({ pid: z.int().positive(), started: z.string() })),
})
type Ticket = z.infer<typeof Ticket>

/**
 * A first-come, first-served lock across processes: Lamport's bakery, with a file a ticket. Each process writes only
 * its own file, so there is nothing to steal and no race in clearing a dead owner's.
 */
export class DeviceLock {
  readonly path: string
  readonly #prefix: string
  readonly #ticket: Ticket

  constructor(device: string, owner: string) {
    this.#prefix = createHash('sha256').update(device).digest('hex').slice(0, 16)
    this.path = join(FOLDER, `${this.#prefix}-${randomUUID()}.json`)
    this.#ticket = { owner, number: 0, processes: [markOf(process.pid)] }
  }

  /** @param onWait Told who holds the lock, each time that changes. */
  async take(signal: AbortSignal, onWait: (holder: string) => void): Promise<void> {
    try {
      this.#write()
      this.#ticket.number = Math.max(0, ...this.#others().map(({ number }) => number)) + 1
      this.#write()

      let announced: string | undefined
      const isOurTurn = async (): Promise<boolean> => {
        const ahead = this.#ahead()
        const holder = ahead.find(({ number }) => number > 0)
        if (holder && holder.path !== announced) {
          announced = holder.path
          onWait(`${holder.owner} (process ${holder.processes[0]?.pid})`)
        }
        return ahead.length === 0
      }
      await eventually(isOurTurn, Infinity, { every: POLL, signal })
    } catch (error) {
      this.release()
      throw error
    }
  }

  /** Keeps the lock after our own death for as long as this process, which may still be using the device, runs. */
  shareWith(pid: number): void {
    this.#ticket.processes = [markOf(process.pid), markOf(pid)]
    this.#write()
  }

  /** The owners that wait for the lock, for its holder to ask. */
  waiting(): string[] {
    return this.#others().map(({ owner }) => owner)
  }

  release(): void {
    rmSync(this.path, { force: true })
    try {
      rmdirSync(FOLDER)
    } catch {
      // Other tickets are in it.
    }
  }

  #ahead(): (Ticket & { path: string })[] {
    const mine = { ...this.#ticket, path: this.path }
    const inTurn = (a: typeof mine, b: typeof mine): number => a.number - b.number || (a.path < b.path ? -1 : 1)
    return this.#others()
      .filter((other) => inTurn(other, mine) < 0)
      .sort(inTurn)
  }

  /** The living tickets for this device. The dead ones of any device are cleared on the way. */
  #others(): (Ticket & { path: string })[] {
    return readdirSync(FOLDER).flatMap((name) => {
      const path = join(FOLDER, name)
      if (path === this.path || !name.endsWith('.json')) return []
      const ticket = readTicket(path)
      if (ticket?.processes.some(isRunning)) return name.startsWith(this.#prefix) ? [{ ...ticket, path }] : []
      try {
        rmSync(path, { force: true })
      } catch {
        // It is another user's, and ignoring it is enough.
      }
      return []
    })
  }

  #write(): void {
    const draft = `${this.path}.draft`
    for (let tries = 1; ; tries++) {
      try {
        // Like /tmp itself: every user may add a ticket, and remove only their own.
        if (mkdirSync(FOLDER, { recursive: true })) chmodSync(FOLDER, 0o1777)
        writeFileSync(draft, JSON.stringify(this.#ticket))
        chmodSync(draft, 0o644)
        renameSync(draft, this.path)
        return
      } catch (error) {
        // Another process may have just removed the empty folder.
        if (tries < 5) continue
        rmSync(draft, { force: true })
        throw new WriteError(this.path, error)
      }
    }
  }
}

/** Tickets are renamed into place whole, so one that does not parse belongs to no one. */
function readTicket(path: string): Ticket | undefined {
  let text: string
  try {
    text = readFileSync(path, 'utf8')
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined
    throw error
  }
  try {
    return Ticket.parse(JSON.parse(text))
  } catch {
    return undefined
  }
}
