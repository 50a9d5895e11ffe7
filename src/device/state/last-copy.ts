import type { PhoneFacts } from '../../claims/evidence.ts'
import { type Adb, runOnDevice } from '../adb.ts'
import { unlessRefused } from '../faults.ts'

const UNITS: Record<string, number> = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000, ms: 1 }
/** One app's entry: its heading, and the lines indented under it. Android 8 lists every operation, whichever is asked for. */
const ENTRY = /^( +)WRITE_CLIPBOARD\b.*(?:\n\1 .*)*/gm
/** As Android 8 writes it, or a later version. A write that was refused is under another word. */
const AGE = /; time=\+(\w+) ago|Access: .*?\(-(\w+)\)/g

/**
 * When the clipboard was last written. Android notes each app's last write, so a test need not read it as it begins.
 * @param start The test's, by `performance.now()`.
 */
export async function lastCopy(adb: Adb | undefined, start: number): Promise<PhoneFacts['clipboard']['written']> {
  const asked = performance.now()
  const dump = adb && (await runOnDevice(adb, ['dumpsys', 'appops', '--op', 'WRITE_CLIPBOARD']).catch(unlessRefused))
  const age = ageOfLastCopy(dump ?? '')
  if (age === undefined) return 'unknown'
  // The phone took the age at some moment between the question and the answer.
  if (asked - age > start) return 'during'
  return performance.now() - age < start ? 'before' : 'unknown'
}

/** In ms, from the output of `dumpsys appops`. */
export function ageOfLastCopy(dump: string): number | undefined {
  const entries = dump.replaceAll('\r', '').match(ENTRY) ?? []
  const ages = Array.from(entries.join('\n').matchAll(AGE), ([, old, age]) => millisecondsIn(old ?? age ?? ''))
  return ages.length > 0 ? Math.min(...ages) : undefined
}

/** Of a duration such as `2m5s30ms`. */
function millisecondsIn(duration: string): number {
  const parts = Array.from(
    duration.matchAll(/(\d+)(\D+)/g),
    ([, count, unit = '']) => Number(count) * Number(UNITS[unit]),
  )
  return parts.reduce((sum, part) => sum + part, 0)
}
