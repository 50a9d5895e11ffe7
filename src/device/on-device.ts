import { TimedOut } from '../core/deadline.ts'
import { DeviceError } from './device.ts'
import { Wire, type WireCall } from './wire.ts'

/** A request as the UiAutomator2 server takes it. With no body it is a GET. */
interface Request {
  path: string
  body?: object
}

/**
 * Sends a command that Appium would only pass on straight to the server on the device, where that can be reached.
 * Appium adds its own time to each command, and runs them one at a time, which the server does not.
 * @param throughAppium The same command, where Appium takes it in another form.
 */
export async function askDevice<T>(
  wire: Wire,
  request: Request,
  call: WireCall,
  throughAppium = (): Promise<T> => send(wire, request, call),
): Promise<T> {
  const { session, timeout } = wire
  if (!session.onDevice) return throughAppium()
  try {
    return await send<T>(new Wire({ ...session, ...session.onDevice }, timeout, 'the device'), request, call)
  } catch (error) {
    if (!(error instanceof DeviceError) || error.kind === 'refused' || error.cause instanceof TimedOut) throw error
    // Appium can say what has gone: the server, the device or only the connection.
    if (!call.changes) return throughAppium()
    // This command may have landed, so Appium is asked another.
    await wire.get('/window/rect', { doing: call.doing }).catch(throwIfLost)
    throw error
  }
}

function send<T>(wire: Wire, { path, body }: Request, call: WireCall): Promise<T> {
  return body ? wire.post(path, body, call) : wire.get(path, call)
}

function throwIfLost(error: unknown): void {
  if (!(error instanceof DeviceError) || error.kind === 'session-lost') throw error
}
