import type { VirtualPhone } from '../../fixtures/index.ts'
import { SHOP } from './project.ts'

export type Settings = Record<string, string | undefined>

/** An owner's own choices, so that putting back Android's defaults would not do. */
const OWNERS = {
  'global/animator_duration_scale': '0.5',
  'system/accelerometer_rotation': '1',
  'system/font_scale': '1.1',
}

export function personalise(phone: VirtualPhone): void {
  for (const [key, value] of Object.entries(OWNERS)) phone.settings.set(key, value)
}

/** All that a run must leave as it was. */
export function settingsOf({ settings, state }: VirtualPhone): Settings {
  const facts = Object.entries(state).map(([name, value]) => [name, JSON.stringify(value)])
  return Object.fromEntries([...settings, ...facts])
}

/** All that a test must leave as it was. The run itself grants the app's permissions, and does not take them back. */
export function settingsInRunOf(phone: VirtualPhone): Settings {
  return { ...settingsOf(phone), permissions: phone.app(SHOP).granted.toSorted().join(' ') }
}

export function changedKeys(before: Settings, after: Settings): string[] {
  return Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key])
}

export function describeChanges(before: Settings, after: Settings, when: string): string[] {
  return changedKeys(before, after).map((key) => `${when}, ${key} is ${after[key]} and was ${before[key]}`)
}
