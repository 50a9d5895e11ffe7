import type { Settings } from '../agent/settings.ts'
import type { ModelReply, ModelRequest, Models } from '../model/model.ts'
import type { EntryKey, LearnedRule, Lookup, TestRecordings } from '../recording/entry.ts'
import type { KnownSecret } from '../core/secrets.ts'
import type { BrokerClient } from './broker-client.ts'
import type { Host, Lease } from './host.ts'

/** A `Host` as it crosses the broker. */
export type HostCalls = {
  describe(input: null): { settings: Settings; roles: Models['roles'] }
  acquire(input: null, signal: AbortSignal): Promise<Lease>
  renew(leaseId: string, signal: AbortSignal): Promise<Lease>
  release(leaseId: string): Promise<void>
  ask(request: ModelRequest, signal: AbortSignal): Promise<ModelReply>
  lookup(key: EntryKey): Promise<Lookup>
  rules(input: null): Promise<LearnedRule[]>
  save(test: TestRecordings): Promise<void>
  shareSecrets(secrets: KnownSecret[]): Promise<KnownSecret[]>
}

/** The main process's end of one connection. Its leases are freed when it closes, however the worker ended. */
export function serveHost(host: Host, closed: AbortSignal): HostCalls {
  const held = new Set<string>()

  async function release(leaseId: string): Promise<void> {
    if (held.delete(leaseId)) await host.leases.release(leaseId)
  }

  async function hold(lease: Lease): Promise<Lease> {
    held.add(lease.id)
    if (closed.aborted) await release(lease.id)
    return lease
  }

  closed.addEventListener('abort', () => void Promise.allSettled([...held].map(release)))
  return {
    describe: () => ({ settings: host.settings, roles: host.models.roles }),
    acquire: async (_, signal) => hold(await host.leases.acquire(signal)),
    async renew(leaseId, signal) {
      const lease = await host.leases.renew(leaseId, signal)
      held.delete(leaseId)
      return hold(lease)
    },
    release,
    ask: (request, signal) => host.models.ask(request, signal),
    lookup: (key) => host.recordings.lookup(key),
    rules: () => host.recordings.rules(),
    save: (test) => host.recordings.save(test),
    shareSecrets: (values) => host.shareSecrets(values),
  }
}

/** The worker's end. */
export async function remoteHost(broker: BrokerClient<HostCalls>): Promise<Host> {
  const { settings, roles } = await broker.call('describe', null)
  return {
    settings,
    leases: {
      acquire: (signal) => broker.call('acquire', null, signal),
      renew: (leaseId, signal) => broker.call('renew', leaseId, signal),
      release: (leaseId) => broker.call('release', leaseId),
    },
    models: { roles, ask: (request, signal) => broker.call('ask', request, signal) },
    recordings: {
      lookup: (key) => broker.call('lookup', key),
      rules: () => broker.call('rules', null),
      save: (test) => broker.call('save', test),
    },
    shareSecrets: (values) => broker.call('shareSecrets', values),
  }
}
