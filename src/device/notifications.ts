import type { PostedNotification } from '../claims/evidence.ts'
import { runOnDevice } from './adb.ts'
import type { Wire } from './wire.ts'

const FIELDS = ['title', 'text', 'subText', 'bigText']
/** As `NotificationRecord` dumps it: the class, then a text that runs on up to the next extra or the end of them all. */
const EXTRA = new RegExp(
  String.raw`^( +) {4}android\.(${FIELDS.join('|')})=\w* \(([^]*?)\)(?=\n\1(?: {4}\S.*=|\}$))`,
  'gm',
)

interface Stored {
  packageName: string
  isRemoved: boolean
  notification: Record<string, string | null>
}

/** Those that are in the shade now. */
export async function notifications(wire: Wire): Promise<PostedNotification[]> {
  const { adb } = wire.session
  if (adb) return parseNotifications(await runOnDevice(adb, ['dumpsys', 'notification', '--noredact']))
  const call = { doing: "read the phone's notifications" }
  const stored = await wire.mobile<{ statusBarNotifications: Stored[] }>('getNotifications', {}, call)
  return stored.statusBarNotifications
    .filter(({ isRemoved }) => !isRemoved)
    .map(({ packageName, notification }) => ({
      package: packageName,
      texts: Object.fromEntries(FIELDS.flatMap((field) => (notification[field] ? [[field, notification[field]]] : []))),
    }))
}

/** The dump goes on to list dismissed and snoozed notifications and every app's channels, which would prove nothing. */
function parseNotifications(dump: string): PostedNotification[] {
  const [, rest = ''] = dump.replaceAll('\r', '').split(/^ {2}Notification List:\n/m)
  const [posted = ''] = rest.split(/^ {2}(?:m[A-Z]\w*[=:]|[A-Z][\w ]*:$)/m)
  return posted.split(/^ +(?=NotificationRecord\()/m).flatMap((record) => {
    const appPackage = /^NotificationRecord\(.*?\bpkg=(\S+)/.exec(record)?.[1]
    // The version for the lock screen follows, which is not what the shade shows.
    const [shown = ''] = record.split(/^ +publicNotification=$/m)
    const extras = Array.from(shown.matchAll(EXTRA), ([, , field, text]) => [field, text])
    return appPackage ? [{ package: appPackage, texts: Object.fromEntries(extras) }] : []
  })
}
