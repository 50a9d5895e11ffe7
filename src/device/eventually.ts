import { setTimeout as sleep } from 'node:timers/promises'
import { Deadline } from '../core/deadline.ts'

const PATIENCE = 5000
const POLL = 50

/** Asks until the answer is yes, or the time is over. A phone follows most commands a moment after it has answered. */
export function eventually(
  isSo: () => Promise<boolean>,
  ms = PATIENCE,
  { every = POLL, signal }: { every?: number; signal?: AbortSignal } = {},
): Promise<boolean> {
  const again = (): Promise<boolean> => sleep(every, undefined, { signal }).then(isSo)
  return new Deadline(ms).poll((isFirst) => (isFirst ? isSo() : again()), Boolean)
}
