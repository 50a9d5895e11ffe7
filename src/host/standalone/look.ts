import { runOnDevice } from '../../device/adb.ts'
import { REPEATS_TYPED_TEXT } from '../../device/logcat.ts'
import type { AppiumSession } from '../../device/session.ts'
import { Wire } from '../../device/wire.ts'
import { parseScreen } from '../../screen/parse.ts'
import type { Shot } from '../../screen/pictures/render.ts'
import type { Screen } from '../../screen/screen.ts'
import { UsageError } from '../../core/errors.ts'
import { redact } from '../../core/secrets.ts'

// None of these opens a Device: that would take the log lines in which a running task looks for crashes.

const LOG_LINES = 200
const LOG_LINE_LENGTH = 400

export async function readScreen(session: AppiumSession): Promise<Screen> {
  return parseScreen(await new Wire(session).get('/source', { doing: 'read the screen' }))
}

export async function takeShot(session: AppiumSession): Promise<Shot> {
  return { screen: await readScreen(session), png: await takePicture(session) }
}

/** A PNG, with nothing masked. */
export async function takePicture(session: AppiumSession): Promise<Buffer> {
  return Buffer.from(await new Wire(session).get<string>('/screenshot', { doing: 'take a screenshot' }), 'base64')
}

/** The latest lines of logcat. */
export async function readLog({ adb }: AppiumSession): Promise<string> {
  if (!adb) throw new UsageError('Logcat needs a device that the local adb reaches.')
  // Appium's server on the device logs so much that most of what is fetched is thrown away.
  const log = await runOnDevice(adb, ['logcat', '-d', '-v', 'threadtime', '-t', String(LOG_LINES * 10)])
  const lines = log.split(/\r?\n/).filter((line) => line !== '' && !REPEATS_TYPED_TEXT.test(line))
  return lines
    .slice(-LOG_LINES)
    .map((line) => redact(line).slice(0, LOG_LINE_LENGTH))
    .join('\n')
}
