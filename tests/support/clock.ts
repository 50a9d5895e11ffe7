import { onTestFinished, vi } from 'vitest'

const SLOWER = 10

/**
 * `Date.now()` runs slow, so that the product and the phone take a busy machine for a quick one.
 * For what holds only on a quick one: a read that has grown old, for one, is rightly made again.
 * Gives the function that ends this before the test does.
 */
export function slowTheClock() {
  const [now, from] = [Date.now, Date.now()]
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => from + Math.floor((now() - from) / SLOWER))
  const restore = () => clock.mockRestore()
  onTestFinished(restore)
  return restore
}
