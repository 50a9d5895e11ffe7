import { type Adb, runOnDevice } from './adb.ts'
import { callFor } from './apps.ts'
import { DeviceError } from './device.ts'
import { couldNot, PERMISSION_IS_FIXED, unlessRefused } from './faults.ts'
import type { Wire } from './wire.ts'

type Action = 'grant' | 'revoke'

const PREFIX = 'android.permission.'
const MEDIA =
  'READ_MEDIA_IMAGES READ_MEDIA_VIDEO READ_MEDIA_AUDIO READ_MEDIA_VISUAL_USER_SELECTED READ_EXTERNAL_STORAGE'
/** Android's runtime permissions by the groups that its settings show. An app declares some of a group. */
const GROUPS: Record<string, string> = {
  bluetooth: 'BLUETOOTH_CONNECT BLUETOOTH_SCAN BLUETOOTH_ADVERTISE',
  calendar: 'READ_CALENDAR WRITE_CALENDAR',
  camera: 'CAMERA',
  contacts: 'READ_CONTACTS WRITE_CONTACTS GET_ACCOUNTS',
  location: 'ACCESS_COARSE_LOCATION ACCESS_FINE_LOCATION ACCESS_BACKGROUND_LOCATION',
  medialibrary: `${MEDIA} WRITE_EXTERNAL_STORAGE`,
  microphone: 'RECORD_AUDIO',
  notifications: 'POST_NOTIFICATIONS',
  phone: 'CALL_PHONE ANSWER_PHONE_CALLS READ_PHONE_STATE READ_PHONE_NUMBERS',
  photos: MEDIA,
  sms: 'READ_SMS RECEIVE_SMS SEND_SMS RECEIVE_MMS',
  storage: `${MEDIA} WRITE_EXTERNAL_STORAGE`,
}
/** Before this API level, an app needs no permission to notify. */
const ASKS_TO_NOTIFY = 33

export async function grantedPermissions(wire: Wire, appPackage: string): Promise<string[]> {
  return [...new Set(await list(wire, appPackage, 'granted'))].toSorted()
}

/** Grants or revokes all the runtime permissions that the app declares. */
export async function setPermissions(wire: Wire, appPackage: string, action: Action): Promise<void> {
  // The driver tries every grant before it reports one that failed, but it answers at the first failed revocation.
  await (action === 'grant' ? change(wire, appPackage, 'all', action) : setGranted(wire, appPackage, []))
  if (action === 'revoke' && wire.session.adb) await forgetDenials(wire.session.adb, appPackage).catch(unlessRefused)
}

/** Leaves the app with these runtime permissions and no others. */
export async function setGranted(wire: Wire, appPackage: string, wanted: string[]): Promise<void> {
  const granted = await grantedPermissions(wire, appPackage)
  await Promise.all([
    ...granted.filter((name) => !wanted.includes(name)).map((name) => change(wire, appPackage, name, 'revoke')),
    ...wanted.filter((name) => !granted.includes(name)).map((name) => change(wire, appPackage, name, 'grant')),
  ])
}

/** @param permission `all`, a group, or a permission with or without its `android.permission.` */
export async function changePermission(
  wire: Wire,
  appPackage: string,
  permission: string,
  action: Action,
): Promise<void> {
  const group = permission.trim().toLowerCase()
  const verb = action === 'grant' ? 'grant' : 'deny'
  const refusal = (why: string): DeviceError =>
    couldNot({ doing: `${verb} the permission "${permission}"` }, 'refused', why)
  if (group === 'all') {
    await setPermissions(wire, appPackage, action)
    return confirm(wire, appPackage, fullNamesOf(Object.values(GROUPS).join(' ')), action)
  }
  const apiLevel = Number(wire.session.capabilities.deviceApiLevel)
  if (group === 'notifications' && action === 'grant' && apiLevel < ASKS_TO_NOTIFY) return

  const requested = await list(wire, appPackage, 'requested')
  const wanted = fullNamesOf((Object.hasOwn(GROUPS, group) && GROUPS[group]) || permission.trim())
  const names = requested.filter((name) => wanted.includes(name))
  if (names.length === 0) {
    const declared = requested.map((name) => name.replace(PREFIX, '')).join(', ') || 'none'
    throw refusal(
      `${appPackage} does not declare it. It declares ${declared}. The groups are ${Object.keys(GROUPS).join(', ')}`,
    )
  }
  // A group's members differ by Android version, and a phone refuses those that are not its own.
  const taken: boolean[] = []
  for (const name of names) taken.push(await change(wire, appPackage, name, action))
  const isDone =
    action === 'grant'
      ? (await list(wire, appPackage, 'granted')).some((name) => names.includes(name))
      : taken.includes(true)
  if (!isDone) throw refusal(`on this phone ${PERMISSION_IS_FIXED}`)
  await confirm(wire, appPackage, names, action)
}

function fullNamesOf(names: string): string[] {
  return names.split(' ').map((name) => (name.includes('.') ? name : PREFIX + name.toUpperCase()))
}

/** The driver keeps quiet about some of Android's refusals. */
async function confirm(wire: Wire, appPackage: string, names: string[], action: Action): Promise<void> {
  const state = action === 'grant' ? 'denied' : 'granted'
  const stuck = (await list(wire, appPackage, state)).filter((name) => names.includes(name))
  if (stuck.length > 0)
    throw new DeviceError('refused', `The phone took the command, but keeps ${stuck.join(', ')} ${state}.`)
}

function list(wire: Wire, appPackage: string, type: 'granted' | 'denied' | 'requested'): Promise<string[]> {
  const { doing } = callFor('read the permissions of', appPackage)
  return wire.mobile<string[]>('getPermissions', { type, appPackage }, { doing })
}

/** Says whether the permission is one that can be changed. */
async function change(wire: Wire, appPackage: string, permissions: string, action: Action): Promise<boolean> {
  try {
    await wire.mobile(
      'changePermissions',
      { permissions, appPackage, action },
      callFor(`${action} the permissions of`, appPackage),
    )
    return true
  } catch (error) {
    if (error instanceof DeviceError && error.message.includes(PERMISSION_IS_FIXED)) return false
    throw error
  }
}

/** After a second denial, Android stops showing the dialog, and revoking does not bring it back. `pm` can from Android 13. */
async function forgetDenials(adb: Adb, appPackage: string): Promise<void> {
  const dump = await runOnDevice(adb, ['dumpsys', 'package', appPackage])
  for (const [, permission = ''] of dump.matchAll(/^\s*([\w.]+): granted=false.*\bUSER_(?:SET|FIXED)\b/gm)) {
    await runOnDevice(adb, ['pm', 'clear-permission-flags', appPackage, permission, 'user-set', 'user-fixed'])
  }
}
