import { type Device, DeviceError } from '../../src/device/device.ts'
import type { Screen } from './screen.ts'

/** A phone that shows one capture. Its lists do not scroll, so the rows in view are all that there are. */
export function stillPhone({ xml, screenshot }: Screen): Device {
  const ignore = (): Promise<void> => Promise.resolve()
  const refuse = (what: string): Promise<never> =>
    Promise.reject(new DeviceError('refused', `A capture has no ${what}.`))
  const known: Partial<Device> = {
    source: () => Promise.resolve(xml),
    screenshot: () => (screenshot ? Promise.resolve(screenshot) : refuse('screenshot')),
    keyboardFrame: () => Promise.resolve(undefined),
    toastOwner: () => Promise.resolve(undefined),
    log: () => Promise.resolve({ text: '', crashes: [] }),
    drag: ignore,
    putBack: ignore,
    hideKeyboard: ignore,
  }
  return new Proxy(known, { get: (device, name: keyof Device) => device[name] ?? (() => refuse(name)) }) as Device
}
