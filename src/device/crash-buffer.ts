import { type Adb, runOnDevice } from './adb.ts'
import { CrashFinder } from './crashes.ts'
import type { Crash } from './device.ts'

const REPORTS = ['-s', 'AndroidRuntime:E', 'libc:E', 'DEBUG:E', 'ActivityManager:E']

/**
 * A second witness of crashes, as Appium's stream can lose lines: it overflows, its `adb logcat` dies, or a spec reads
 * it first. Android keeps crashes, and ANRs, in buffers that the apps' own lines do not fill.
 *
 * Gives a function that lists the crashes since this call, and none if the buffer cannot be read.
 */
export async function watchCrashBuffer(adb: Adb | undefined): Promise<() => Promise<Crash[]>> {
  const history = adb && (await dump(adb, 'crash,system', ...REPORTS))
  if (!adb || !history) return async () => []

  const known = new Set(history.map(withoutClock))
  return async () => {
    const fresh = ((await dump(adb, 'crash,system', ...REPORTS)) ?? []).filter((line) => !known.has(withoutClock(line)))
    if (fresh.length === 0) return []
    // Only its start, which may be long ago, says whose process it was.
    const system = (await dump(adb, 'system', '-s', 'ActivityManager:I')) ?? []
    const finder = new CrashFinder()
    for (const line of [...system.filter((line) => line.includes(': Start proc ')), ...fresh]) finder.read(line)
    return finder.crashes
  }
}

function dump(adb: Adb, buffer: string, ...filter: string[]): Promise<string[] | undefined> {
  return runOnDevice(adb, ['logcat', '-d', '-b', buffer, '-v', 'threadtime', ...filter]).then(
    (output) => output.split('\n'),
    () => undefined,
  )
}

/** A test may change the time zone, which moves the date, hour and minute of the old lines too. */
function withoutClock(line: string): string {
  return line.replace(/^\S+ \d\d:\d\d:/, '')
}
