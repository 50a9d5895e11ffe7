import type { Controls } from '../../../actions/controls.ts'
import type { Context } from '../../context.ts'

/**
 * Every command that changes the phone is sent from here.
 * `changesApp`: false for one that only brings more into view, after which what checks have found still stands.
 */
export async function touch<T>(
  { device, perception, signal }: Context,
  command: (phone: Controls) => Promise<T>,
  { changesApp = true } = {},
): Promise<T> {
  signal.throwIfAborted()
  try {
    return await command(device)
  } finally {
    if (changesApp) perception.disturb()
    else perception.invalidate()
  }
}
