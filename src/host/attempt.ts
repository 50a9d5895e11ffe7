import { Agent, type AgentSetup } from '../agent/agent.ts'
import { connectDevice } from '../device/connect.ts'
import { unlessRefused } from '../device/faults.ts'
import type { Host, Lease } from './host.ts'

/** A device command gets twice `timeouts.target`, and never less than this. */
const LEAST_COMMAND_MS = 5000

/** An agent on a leased phone, for one attempt of one test or for one task from the command line. */
export async function openAttempt(
  { settings, models, recordings }: Pick<Host, 'settings' | 'models' | 'recordings'>,
  lease: Lease,
  options: Pick<AgentSetup, 'test' | 'artifactsDir' | 'onEvent'>,
): Promise<Agent> {
  const device = await connectDevice(lease.session, {
    timeout: Math.max(settings.timeouts.target * 2, LEAST_COMMAND_MS),
    appPackage: settings.app.package,
  })
  // Some phones have no screen recorder, which is no reason to fail their tests.
  if (settings.video) await device.startVideo().catch(unlessRefused)
  return new Agent({ settings, models, recordings, device, details: lease.device, ...options })
}
