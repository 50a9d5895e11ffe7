import { setTimeout as sleep } from 'node:timers/promises'
import { runOnDevice } from '../../device/adb.ts'
import type { AppiumSession } from '../../device/session.ts'
import { Wire } from '../../device/wire.ts'
import { SERVER_PACKAGE } from './helper-apps.ts'

const CLOSE_TIMEOUT = 10_000
const STUCK_AFTER = 2000

/** Never fails: a session whose device or server is gone cannot be closed, and a new one on that device replaces it. */
export async function closeSession(session: AppiumSession): Promise<void> {
  const closed = new Wire(session, CLOSE_TIMEOUT).deleteSession().catch(() => {})
  const isStuck = await Promise.race([closed.then(() => false), sleep(STUCK_AFTER, true, { ref: false })])
  // Appium waits on a stuck server until the next session replaces it, and then stops that session's server instead.
  if (isStuck && session.adb) await runOnDevice(session.adb, ['am', 'force-stop', SERVER_PACKAGE]).catch(() => {})
  await closed
}
