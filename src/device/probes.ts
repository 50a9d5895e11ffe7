import { type PostedNotification, PROBES, type Probe } from '../claims/evidence.ts'
import { runOnDevice } from './adb.ts'
import { couldNot, type Intent } from './faults.ts'
import { notifications } from './notifications.ts'
import type { Wire } from './wire.ts'

/** The probes that take an argument, with the only form that it may have. */
const ARGUMENTS: Partial<Record<Probe['name'], { form: RegExp; example: string }>> = {
  setting: { form: /^(system|secure|global)\/\w[\w.-]*$/, example: 'global/airplane_mode_on' },
  prop: { form: /^\w[\w.-]*$/, example: 'ro.build.version.release' },
  content: { form: /^content:\/\/\w[\w./-]*$/, example: 'content://settings/global' },
}

/** `BatteryManager.BATTERY_STATUS_*`, from 1. */
const BATTERY_STATES = ['unknown', 'charging', 'discharging', 'not charging', 'full']

/** Answers one of a closed set of read-only questions. The output is whole: cut it before showing it to a model. */
export async function probe(wire: Wire, { name, argument = '' }: Probe): Promise<string> {
  const intent = { doing: `run the ${name} probe` }
  checkArgument(name, argument, intent)

  async function viaAdb(...words: string[]): Promise<string> {
    const { adb } = wire.session
    if (!adb) throw couldNot(intent, 'refused', 'it needs a local adb, and this device is behind a remote server')
    return (await runOnDevice(adb, words)).trim()
  }

  switch (name) {
    case 'foreground': {
      const appPackage = await wire.mobile<string | null>('getCurrentPackage', {}, intent)
      const activity = await wire.mobile<string | null>('getCurrentActivity', {}, intent)
      return appPackage ? `${appPackage}/${activity ?? ''}` : 'No app is in the foreground'
    }
    case 'packages': {
      // A list of names from older drivers, an object keyed by name from newer ones.
      const apps = await wire.mobile<string[] | object>('listApps', {}, intent)
      const names: string[] = Array.isArray(apps) ? apps : Object.keys(apps)
      return names.toSorted().join('\n')
    }
    case 'battery': {
      if (wire.session.adb) return viaAdb('dumpsys', 'battery')
      const { level, state } = await wire.mobile<{ level: number; state: number }>('batteryInfo', {}, intent)
      return `level: ${Math.round(level * 100)}\nstatus: ${state} (${BATTERY_STATES[state - 1] ?? 'unknown'})`
    }
    case 'notifications':
      return (await notifications(wire)).map(describeNotification).join('\n') || 'No notifications'
    case 'alarms':
      return viaAdb('dumpsys', 'alarm')
    case 'setting':
      return viaAdb('settings', 'get', ...argument.split('/'))
    case 'prop':
      return viaAdb('getprop', argument)
    case 'content':
      return viaAdb('content', 'query', '--uri', argument)
  }
}

function checkArgument(name: Probe['name'], argument: string, intent: Intent): void {
  if (!PROBES.includes(name)) throw couldNot(intent, 'refused', `the probes are ${PROBES.join(', ')}`)
  const wanted = ARGUMENTS[name]
  if (!wanted && argument) throw couldNot(intent, 'refused', 'it takes no argument')
  if (wanted && !wanted.form.test(argument)) {
    throw couldNot(intent, 'refused', `its argument must look like ${wanted.example}`)
  }
}

function describeNotification({ package: appPackage, texts }: PostedNotification): string {
  return [appPackage, ...Object.entries(texts).map(([field, text]) => `  ${field}: ${text}`)].join('\n')
}
