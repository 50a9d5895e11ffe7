import { randomInt } from 'node:crypto'
import getPort from 'get-port'

/**
 * A loopback port for another process to listen on. That may be seconds later, so it lies below the ports that the
 * system hands out meanwhile to whoever asks for any.
 */
export function freePort(): Promise<number> {
  return getPort({ host: '127.0.0.1', port: randomInt(11_000, 32_768) })
}
