import { messageOf } from '../../core/errors.ts'
import { findAdb, isEmulator, listDevices } from '../../device/adb.ts'
import { whyUnusable } from '../../host/devices/choose.ts'
import type { Host, Lease } from '../../host/host.ts'
import type { ResolvedOptions } from '../../host/options.ts'
import type { Workbench } from '../../host/standalone/workbench.ts'

const REMOTE = 'remote device'
const NO_DEVICE = 'No Android device is connected. Start an emulator, or plug in a phone with USB debugging on.'

export interface Listing {
  /** The one to show first comes first. */
  devices: { serial: string; problem?: string }[]
  problem?: string
}

/** Where Studio's phones come from: its own pools, or a paused test. */
export interface Supply {
  options: ResolvedOptions
  list(): Promise<Listing>
  /** Keeps the device until `use` is done, and then lets any other run have it. */
  hold(
    serial: string,
    signal: AbortSignal,
    use: (lease: Lease, renew: () => Promise<Lease>) => Promise<void>,
  ): Promise<void>
  /** The runs that wait for a device that we hold. */
  waitingFor(lease: Lease): string[]
  /** Settings, models and recordings for one attempt. */
  host(): Host
}

export function supplyOf(workbench: Workbench): Supply {
  return {
    options: workbench.resolve(),
    list: () => list(workbench).catch((error: unknown) => ({ devices: [], problem: messageOf(error) })),
    async hold(serial, signal, use) {
      await workbench.lend(serial === REMOTE ? undefined : serial, signal, (lease, leases) =>
        use(lease, () => leases.renew(lease.id, signal)),
      )
      await workbench.letGo()
    },
    waitingFor: (lease) => workbench.waitingFor(lease),
    host: () => workbench.host(),
  }
}

async function list(workbench: Workbench): Promise<Listing> {
  const { devices, server } = workbench.resolve()
  const { env } = workbench.surroundings
  const named = Array.isArray(devices) ? devices.filter((device) => typeof device === 'string') : []
  if (server) return { devices: (named.length > 0 ? named : [REMOTE]).map((serial) => ({ serial })) }

  const sources = await workbench.startSources()
  const own = sources.map(({ serial }) => ({ serial }))
  if (sources.length > 0 && named.length === 0) return { devices: own }
  const listed = await listDevices(findAdb(env))
  const all = listed.filter((device) => devices !== 'emulators' || isEmulator(device)).map(({ serial }) => serial)
  const preferred = env.ANDROID_SERIAL && !devices ? [env.ANDROID_SERIAL] : []
  const found = [...new Set(named.length > 0 ? named : [...preferred, ...all])].map((serial) => {
    const device = listed.find((one) => one.serial === serial)
    if (device?.state === 'device') return { serial }
    return { serial, problem: device ? whyUnusable(device) : `${serial} is not connected. Plug it in, or start it.` }
  })
  return { devices: [...own, ...found], problem: own.length + found.length === 0 ? NO_DEVICE : undefined }
}
