import type { AppiumSession } from '../../device/session.ts'
import { Wire } from '../../device/wire.ts'

/** Clouds end a session after a minute or more of silence, whatever its capabilities say. */
const LONGEST_SILENCE = 20_000

/** Keeps a remote session open while a model thinks, or a test waits. Gives the function that stops doing so. */
export function keepAlive(session: AppiumSession, requested: Record<string, unknown>): () => void {
  const limit = Number(session.capabilities.newCommandTimeout ?? requested['appium:newCommandTimeout']) * 1000
  const wire = new Wire(session)
  // A fault shows in the test's own next request.
  const beat = (): void => void wire.get('/window/rect', { doing: 'keep the session open' }).catch(() => {})
  const timer = setInterval(beat, Math.min(limit / 3 || LONGEST_SILENCE, LONGEST_SILENCE)).unref()
  return () => clearInterval(timer)
}
