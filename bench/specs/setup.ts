import { aroundEach, inject } from 'vitest'

/** Tells the benchmark, which holds the phones, that a test is about to use one or has finished with it. */
export interface Signal {
  moment: 'before' | 'after'
  phone: number
  /** Relative to the project. */
  file: string
  name: string
}

declare module 'vitest' {
  interface ProvidedContext {
    signalPort: number
  }
  interface TaskMeta {
    /** What a spec measured inside its worker. */
    measured?: Record<string, number>
  }
}

const NO_TIME_LIMIT = 0

aroundEach(async (runTest, { task }) => {
  // Imported late, so that the plugin finds each file's own imports as it would with no benchmark.
  const { mobile } = await import('vitest-android')
  const test = { phone: mobile.device.index, file: task.file.name, name: task.name }
  await send({ moment: 'before', ...test })
  try {
    await runTest()
  } finally {
    await send({ moment: 'after', ...test })
  }
}, NO_TIME_LIMIT)

async function send(signal: Signal): Promise<void> {
  const response = await fetch(`http://127.0.0.1:${inject('signalPort')}`, {
    method: 'POST',
    body: JSON.stringify(signal),
    headers: { connection: 'close' },
  })
  if (!response.ok) throw new Error(`The phone could not be set up: ${await response.text()}`)
}
