import { DeviceError } from './device.ts'
import { Wire } from './wire.ts'

const CALL = { doing: 'take a screenshot' }

/**
 * Appium runs a session's commands one at a time, even those that it only passes on. The server on the device does not,
 * so it is asked itself where it can be reached.
 */
export async function screenshot(wire: Wire): Promise<Buffer> {
  const { session, timeout } = wire
  const fromAppium = (): Promise<string> => wire.get('/screenshot', CALL)
  const fromDevice = (address: object): Promise<string> =>
    new Wire({ ...session, ...address }, timeout).get<string>('/screenshot', CALL).catch((error: unknown) => {
      if (error instanceof DeviceError && error.kind === 'refused') throw error
      // Appium can say what has gone: the server, the device or only the connection.
      return fromAppium()
    })
  return Buffer.from(await (session.onDevice ? fromDevice(session.onDevice) : fromAppium()), 'base64')
}
