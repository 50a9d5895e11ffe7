import type { PostedNotification } from '../claims/evidence.ts'
import { runOnDevice } from './adb.ts'
import type { Wire } from './wire.ts'

const FIELDS = ['title', 'text', 'subText', 'bigText']
/** A text runs on over its lines, up to the next extra or the end of them all. Some versions leave its class out. */
const EXTRA = new RegExp(
  String.raw`^ +android\.(${FIELDS.join('|')})=(?!null$)(?:\w+ \(([^]*?)\)(?=\n +(?:[\w.]+=|\}$))|(.*))`,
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
    // A record ends with the version for the lock screen, which is not what the shade shows.
    const extras = Array.from(record.matchAll(EXTRA), ([, field = '', inClass, bare]) => [field, inClass ?? bare ?? ''])
    const firsts = extras.filter(([field], index) => extras.findIndex(([other]) => other === field) === index)
    return appPackage ? [{ package: appPackage, texts: Object.fromEntries(firsts) }] : []
  })
}
