import { Agent, type AgentSetup } from '../agent/agent.ts'
import { connectDevice } from '../device/connect.ts'
import type { Device } from '../device/device.ts'
import { unlessRefused } from '../device/faults.ts'
import type { AppiumSession } from '../device/session.ts'
import { recoverPhoneState } from '../device/state/phone-state.ts'
import type { Host, Lease } from './host.ts'

/** A device command gets twice `timeouts.target`, and never less than this. */
const LEAST_COMMAND_MS = 5000

export type PutBack = (session: AppiumSession) => Promise<void>

/** By default, what an attempt changes on the phone is put back when it finishes. */
export interface RestoreScope {
  /** How many hooks' changes are in place, and are to stay. */
  depth?: number
  /** For a hook, whose changes are for its tests. It is given the function that puts them back. */
  keepChanges?: (putBack: PutBack) => void
  /** Stands between the agent and the phone. */
  through?: (device: Device) => Device
}

/** An agent on a leased phone, for one attempt of one test or for one task from the command line. */
export async function openAttempt(
  { settings, models, recordings }: Pick<Host, 'settings' | 'models' | 'recordings'>,
  lease: Lease,
  { depth, keepChanges, through, ...options }: RestoreScope & Pick<AgentSetup, 'test' | 'artifactsDir' | 'onEvent'>,
): Promise<Agent> {
  const timeout = Math.max(settings.timeouts.target * 2, LEAST_COMMAND_MS)
  const [connected] = await Promise.all([
    connectDevice(lease.session, { timeout, appPackage: settings.app.package, depth }),
    recoverPhoneState(lease.session, depth),
  ])
  keepChanges?.((session) => connected.putBack(session))
  const device = keepChanges ? { ...connected, putBack: () => Promise.resolve() } : connected
  // Some phones have no screen recorder, which is no reason to fail their tests.
  if (settings.video) await device.startVideo().catch(unlessRefused)
  return new Agent({
    settings,
    models,
    recordings,
    device: through?.(device) ?? device,
    details: lease.device,
    ...options,
  })
}
