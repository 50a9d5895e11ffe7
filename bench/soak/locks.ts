import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const FOLDER = '/tmp/vitest-android-locks'

interface Ticket {
  /** The run, and then its Appium. */
  processes: { pid: number }[]
}

/** The device locks that the run with this process id holds, or has left behind. */
export function locksOf(runPid: number | undefined): Ticket[] {
  const names = unlessGone(() => readdirSync(FOLDER)) ?? []
  return names
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => unlessGone(() => JSON.parse(readFileSync(join(FOLDER, name), 'utf8')) as Ticket) ?? [])
    .filter(({ processes }) => processes[0]?.pid === runPid)
}

/** The process ids of that run's own Appium, as its locks name it. One may have died since. */
export function appiumsOf(runPid: number | undefined): number[] {
  return [...new Set(locksOf(runPid).flatMap(({ processes }) => processes[1]?.pid ?? []))]
}

function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read()
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined
    throw error
  }
}
