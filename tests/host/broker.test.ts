import { once } from 'node:events'
import { connect } from 'node:net'
import fc from 'fast-check'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { ModelError } from '../../src/model/model.ts'
import { RecordingError } from '../../src/recording/entry.ts'
import { connectBroker, startBroker } from '../../src/host/broker.ts'
import { UsageError } from '../../src/core/errors.ts'

const ERRORS = {
  usage: new UsageError('wrong'),
  recording: new RecordingError('damaged'),
  other: Object.assign(new Error('offline'), { code: 'ANDROID_DEVICE' }),
  model: new ModelError('auth', 'bad key'),
}
const waits = []
const broker = await startBroker(() => ({
  echo: (input) => input,
  fail: (name) => Promise.reject(ERRORS[name]),
  wait: (_, signal) => new Promise(() => waits.push(signal)),
}))
afterAll(() => broker.stop())

function client(address = broker.address) {
  const made = connectBroker(address)
  onTestFinished(() => made.$close())
  return made
}

async function startWaiting(worker, signal) {
  const count = waits.length
  const outcome = worker.$call('wait', null, signal).catch((error) => error)
  await vi.waitFor(() => expect(waits).toHaveLength(count + 1), 20_000)
  return { outcome, served: waits[count] }
}

test('any text crosses unchanged, also when it is far larger than a packet', async () => {
  const worker = client()
  const crosses = async (text) => {
    expect(await worker.$call('echo', text)).toBe(text)
  }
  await fc.assert(fc.asyncProperty(fc.string({ unit: 'binary' }), crosses), { seed: 1, numRuns: 50 })
  await crosses('🎒\u2028\r\n'.repeat(300_000))
})

test('errors keep their class', async () => {
  const worker = client()
  for (const [name, sent] of Object.entries(ERRORS)) {
    const got = await worker.$call('fail', name).catch((error) => error)
    expect(got).toBeInstanceOf(sent.constructor)
    expect([got.message, got.code, got.kind]).toEqual([sent.message, sent.code, sent.kind])
  }
})

test('an abort rejects the call and reaches the other end', async () => {
  const controller = new AbortController()
  const { outcome, served } = await startWaiting(client(), controller.signal)
  const reason = new Error('enough')
  controller.abort(reason)
  expect(await outcome).toBe(reason)
  await vi.waitFor(() => expect(served.aborted).toBe(true), 20_000)
})

test('a closed connection aborts its calls at both ends', async () => {
  const worker = client()
  const { outcome, served } = await startWaiting(worker, new AbortController().signal)
  worker.$close()
  expect((await outcome).message).toMatch(/closed/)
  await vi.waitFor(() => expect(served.aborted).toBe(true), 20_000)
})

test('a caller with the wrong token gets no answer', async () => {
  const stranger = client({ ...broker.address, token: 'f'.repeat(broker.address.token.length) })
  await expect(stranger.$call('echo', 1)).rejects.toThrow(/no longer answers/)
})

test('a caller that sends no token is cut off', async () => {
  const socket = connect(broker.address.port, '127.0.0.1').resume()
  socket.write('x'.repeat(1000))
  await once(socket, 'close')
  expect(socket.bytesRead).toBe(0)
})
