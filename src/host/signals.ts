import { setTimeout } from 'node:timers/promises'

const SIGNALS = { SIGINT: 130, SIGTERM: 143 }
const PATIENCE = 10_000

const stoppers = new Set<() => Promise<void>>()
let isStopping = false

/** Runs `stop` to its end before Ctrl-C or SIGTERM ends the process. Gives a function that takes it off again. */
export function stopOnSignal(stop: () => Promise<void>): () => void {
  if (stoppers.size === 0) {
    for (const signal of Object.keys(SIGNALS)) process.prependListener(signal as NodeJS.Signals, onSignal)
  }
  stoppers.add(stop)
  return () => {
    stoppers.delete(stop)
    if (stoppers.size > 0 || isStopping) return
    for (const signal of Object.keys(SIGNALS)) process.off(signal, onSignal)
  }
}

const exit = process.exit.bind(process)

function onSignal(signal: NodeJS.Signals): void {
  const code = SIGNALS[signal as keyof typeof SIGNALS]
  if (isStopping) exit(code)
  isStopping = true
  // A runner's own listener may exit a millisecond from now, which would leave Appium and the device sources running.
  process.exit = (() => {}) as never
  const stopped = Promise.allSettled([...stoppers].map((stop) => stop()))
  void Promise.race([stopped, setTimeout(PATIENCE)]).then(() => exit(code))
}

/**
 * Resolves at the first signal to stop, and exits at the next. The listener has to stay: the library that locks
 * recordings kills the process at a signal that no one else listens for.
 */
export function untilInterrupted(): Promise<void> {
  let isStopping = false
  return new Promise((resolve) => {
    const stop = (): void => {
      if (isStopping) process.exit(130)
      isStopping = true
      resolve()
    }
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop)
  })
}
