import { type Adb, runOnDevice } from './adb.ts'
import { CrashFinder } from './crashes.ts'
import type { Crash } from './device.ts'

/**
 * A second witness of crashes, as Appium's stream can lose lines: it overflows, its `adb logcat` dies, or a spec reads
 * it first. Android keeps Java and native crashes in a small buffer of their own.
 *
 * Gives a function that lists the crashes since this call, and none if the buffer cannot be read.
 */
export async function watchCrashBuffer(adb: Adb | undefined): Promise<() => Promise<Crash[]>> {
  const history = adb && (await dump(adb))
  if (!adb || !history) return async () => []

  const known = new Set(history.map(withoutClock))
  return async () => {
    const finder = new CrashFinder()
    for (const line of (await dump(adb)) ?? []) {
      if (!known.has(withoutClock(line))) finder.read(line)
    }
    return finder.crashes
  }
}

function dump(adb: Adb): Promise<string[] | undefined> {
  return runOnDevice(adb, ['logcat', '-d', '-b', 'crash', '-v', 'threadtime']).then(
    (output) => output.split('\n'),
    () => undefined,
  )
}

/** A test may change the time zone, which moves the date, hour and minute of the old lines too. */
function withoutClock(line: string): string {
  return line.replace(/^\S+ \d\d:\d\d:/, '')
}
