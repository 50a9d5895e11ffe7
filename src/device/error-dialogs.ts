import { type Adb, runOnDevice } from './adb.ts'
import type { Crash } from './device.ts'
import { unlessRefused } from './faults.ts'

/** Android titles these windows in English, whatever the phone's language, and with the name of the app's process. */
const ERROR_WINDOW = /^\s*Window #\d+ Window\{\w+ u\d+ (Application (Not Responding|Error): ([^\s}]+))\}/gm
const ANDROIDS_OWN = ['system', 'com.android.systemui']

/** The crashes and ANRs whose dialogs are up. One from before the run, as after a slow boot, is in no log of ours. */
export async function crashesOnScreen(adb: Adb | undefined): Promise<Crash[]> {
  if (!adb) return []
  const dump = (await runOnDevice(adb, ['dumpsys', 'window', 'windows']).catch(unlessRefused)) ?? ''
  const crashes: Crash[] = []
  for (const [, title = '', what, process = ''] of dump.matchAll(ERROR_WINDOW)) {
    const app = process.replace(/:.*/, '')
    // A process with a name of its own could be any app's, ours too.
    if (!ANDROIDS_OWN.includes(app) && !(await runOnDevice(adb, ['pm', 'path', app]).catch(unlessRefused))) continue
    const summary = `Android shows the dialog "${title}"`
    crashes.push({ kind: what === 'Error' ? 'java' : 'anr', package: app, summary, stack: summary })
  }
  return crashes
}
