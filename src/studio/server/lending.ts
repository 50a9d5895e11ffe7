import { EventEmitter, on, once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { addSecret, knownSecrets } from '../../core/secrets.ts'
import { type DaemonCalls, originOf } from '../../host/standalone/daemon.ts'
import type { PhoneTurn } from './phone.ts'
import type { Studio } from './studio.ts'

/** How long a task that was told to stop may keep the phone, to finish its step and its trace. */
const STOPPING_TIME = 15_000

/** Studio's end of one connection from `run` or the MCP server. */
export function lendingCalls(studio: Studio, closed: AbortSignal): DaemonCalls {
  const emitter = new EventEmitter()
  const orders = on(emitter, 'order')
  const gone = once(closed, 'abort')
  let own: PhoneTurn | undefined

  return {
    async find({ serials, origin }) {
      if (origin !== undefined && origin !== originOf(studio.supply.options)) return undefined
      await studio.phones.listed
      const shown = studio.phones.shown?.serial
      if (!serials || (shown && serials.includes(shown))) return shown
      return serials.find((serial) => studio.phones.find(serial))
    },
    borrow(serial, task, signal) {
      const phone = studio.phones.get(serial)
      return new Promise((lend, refuse) => {
        const keep = async (turn: PhoneTurn): Promise<void> => {
          own = turn
          turn.instruct = (text) => emitter.emit('order', { text })
          lend(turn.lease)
          const stopped = once(turn.signal, 'abort').then(() => {
            emitter.emit('order', {})
            return sleep(STOPPING_TIME, undefined, { ref: false })
          })
          await Promise.race([gone, stopped])
          studio.noteFiles()
        }
        phone.run({ ...task, signal: AbortSignal.any([signal, closed]) }, keep).catch(refuse)
      })
    },
    async look(serial, signal) {
      const phone = studio.phones.get(serial)
      return phone.lease ?? phone.run({ title: 'Look at the screen', from: 'MCP', signal }, async ({ lease }) => lease)
    },
    shareSecrets(secrets) {
      for (const secret of secrets) addSecret(secret)
      return knownSecrets()
    },
    report: (progress) => own?.report(progress),
    nextOrder: async () => (await orders.next()).value[0],
  }
}
