import { messageOf } from '../../core/errors.ts'
import { findAdb, isEmulator, listDevices } from '../../device/adb.ts'
import { whyUnusable } from '../../host/devices/choose.ts'
import type { Host, Lease } from '../../host/host.ts'
import type { ResolvedOptions } from '../../host/options.ts'
import type { Lender } from '../../host/standalone/lender.ts'

const REMOTE = 'remote device'
const NO_DEVICE = 'No Android device is connected. Start an emulator, or plug in a phone with USB debugging on.'

export interface Listing {
  /** The one to show first comes first. */
  devices: { serial: string; problem?: string }[]
  problem?: string
}

/** Where Studio's phones come from: its own pools, or a paused test. */
export interface PhoneSource {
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

export function supplyOf(lender: Lender): PhoneSource {
  return {
    options: lender.resolve(),
    list: () => list(lender).catch((error: unknown) => ({ devices: [], problem: messageOf(error) })),
    async hold(serial, signal, use) {
      await lender.lend(serial === REMOTE ? undefined : serial, signal, (lease, leases) =>
        use(lease, () => leases.renew(lease.id, signal)),
      )
      await lender.letGo()
    },
    waitingFor: (lease) => lender.waitingFor(lease),
    host: () => lender.host(),
  }
}

async function list(lender: Lender): Promise<Listing> {
  const { devices, server } = lender.resolve()
  const { env } = lender.environment
  const named = Array.isArray(devices) ? devices.filter((device) => typeof device === 'string') : []
  if (server) return { devices: (named.length > 0 ? named : [REMOTE]).map((serial) => ({ serial })) }

  const sources = await lender.startSources()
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
