import { randomUUID } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { DeviceLock } from '../../src/host/devices/lock.ts'

const forever = new AbortController().signal

function queue(device, owner, signal = forever) {
  const lock = new DeviceLock(device, owner)
  const waiter = { lock, holds: false, told: [] }
  waiter.taken = lock.take(signal, (holder) => waiter.told.push(holder)).then(() => (waiter.holds = true))
  return waiter
}

test('is handed on in order of arrival, and leaves no file', async () => {
  const device = randomUUID()
  const waiters = ['first', 'second', 'third', 'fourth'].map((owner) => queue(device, owner))
  for (const [turn, waiter] of waiters.entries()) {
    await waiter.taken
    expect(waiters.map(({ holds }) => holds)).toEqual(waiters.map((_, place) => place <= turn))
    waiter.lock.release()
  }
  expect(waiters[3].told[0]).toBe(`first (process ${process.pid})`)
  expect(waiters.filter(({ lock }) => existsSync(lock.path))).toEqual([])
})

test('another device is not held up, and a waiter that gives up leaves the queue', async () => {
  const device = randomUUID()
  const impatience = new AbortController()
  const [holder, impatient, last] = [queue(device, 'a'), queue(device, 'b', impatience.signal), queue(device, 'c')]
  const other = queue(randomUUID(), 'd')
  await other.taken
  other.lock.release()

  impatience.abort()
  await expect(impatient.taken).rejects.toThrow(/abort/i)
  holder.lock.release()
  await last.taken
  last.lock.release()
})

test.each([
  ['its process id now belongs to another process', (ticket) => ticket.replace(/"started":"/, '"started":"1')],
  ['it is damaged', (ticket) => ticket.slice(0, 20)],
])('a ticket is cleared when %s', async (_, alter) => {
  const device = randomUUID()
  const [dead, next] = [queue(device, 'dead'), queue(device, 'next')]
  await vi.waitFor(() => expect(next.told).toHaveLength(1), 30_000)
  expect(next.holds).toBe(false)

  writeFileSync(dead.lock.path, alter(readFileSync(dead.lock.path, 'utf8')))
  await next.taken
  expect(existsSync(dead.lock.path)).toBe(false)
  next.lock.release()
})
