import { randomUUID } from 'node:crypto'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { DevicePool } from '../../src/host/devices/pool.ts'
import { elsewhere, startProxy } from '../support/proxy.ts'

const forever = new AbortController().signal

/** A grid that knows just enough to open, check and close sessions. */
async function startGrid() {
  const grid = { sessions: new Map(), opened: [], offline: new Set(), mostOnOneDevice: 0 }
  async function answer(request) {
    if (request.headers.authorization !== `Basic ${btoa('me:hunter2')}`) return { error: 'unknown error' }
    const [, sessionId, path = ''] = /^\/hub\/session\/?([^/]*)(.*)/.exec(request.url)
    if (!sessionId) {
      const capabilities = (await json(request)).capabilities.alwaysMatch
      const udid = capabilities['appium:udid'] ?? 'picked-by-grid'
      if (grid.offline.has(udid)) return { error: 'session not created', message: `${udid} is away, says me:hunter2` }
      if (grid.isUnpaid) return { error: 'session not created', message: `Unpaid: ${JSON.stringify(capabilities)}` }
      const id = randomUUID()
      grid.sessions.set(id, udid)
      grid.opened.push(capabilities)
      const onThisDevice = [...grid.sessions.values()].filter((other) => other === udid).length
      grid.mostOnOneDevice = Math.max(grid.mostOnOneDevice, onThisDevice)
      return { sessionId: id, capabilities: { platformName: 'Android', deviceUDID: udid, deviceModel: 'Pixel' } }
    }
    if (grid.offline.has(grid.sessions.get(sessionId))) grid.sessions.delete(sessionId)
    if (!grid.sessions.has(sessionId)) return { error: 'invalid session id', message: '' }
    if (request.method === 'DELETE') grid.sessions.delete(sessionId)
    if (path !== '/se/log') return null
    return grid.isSilent ? [] : [{ message: 'A line.' }]
  }
  const server = createServer(async (request, response) => {
    const value = await answer(request)
    response.writeHead(value?.error ? 500 : 200, { 'content-type': 'application/json' }).end(JSON.stringify({ value }))
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => server.close().closeAllConnections())

  grid.pool = ({ capabilities, at = (url) => url, ...options } = {}) => {
    const notices = []
    const url = `http://me:hunter2@127.0.0.1:${server.address().port}/hub`
    const notice = (text) => notices.push(text)
    const pool = new DevicePool({
      server: { url: at(url), capabilities },
      app: {},
      env: {},
      owner: 'a test',
      notice,
      ...options,
    })
    onTestFinished(() => pool.stop())
    return Object.assign(pool, { notices })
  }
  return grid
}

test('waiters get the one session in order of arrival, bar those who gave up', async () => {
  const grid = await startGrid()
  const pool = grid.pool({ capabilities: { 'vendor:options': { build: 5 } } })
  expect(grid.opened).toEqual([])

  const first = await pool.acquire(forever)
  expect(first.device).toMatchObject({ serial: 'picked-by-grid', index: 0, model: 'Pixel' })
  const impatience = new AbortController()
  const served = []
  const waiters = [forever, impatience.signal, forever, forever].map(async (signal, place) => {
    const lease = await pool.acquire(signal)
    served.push(place)
    await pool.release(lease.id)
  })
  await pool.renew(first.id, forever)
  impatience.abort(new Error('gave up'))
  await expect(waiters[1]).rejects.toThrow('gave up')
  expect(served).toEqual([])

  await pool.release(first.id)
  await Promise.allSettled(waiters)
  expect(served).toEqual([0, 2, 3])
  expect(grid.opened).toMatchObject([{ 'vendor:options': { build: 5 }, 'appium:noReset': true }])
  await expect(pool.renew(first.id, forever)).rejects.toThrow('released')
})

test('a lease moves off a lost device, fails when none is left, and uses one that comes back', async () => {
  const grid = await startGrid()
  const pool = grid.pool({ devices: ['A', 'B'] })
  const { id } = await pool.acquire(forever)
  expect(grid.opened).toHaveLength(1)

  grid.offline.add('A')
  expect(await pool.renew(id, forever)).toMatchObject({ id, device: { serial: 'B', index: 1 } })
  expect(pool.notices).toEqual([expect.stringContaining('A is away, says me:***')])

  const waiter = pool.acquire(forever).catch((error) => error)
  grid.offline.add('B')
  await expect(pool.renew(id, forever)).rejects.toThrow(/No device can be used:\n- .*A is away.*\n- .*B is away/s)
  expect(await waiter).toMatchObject({ kind: 'session-lost' })

  grid.offline.delete('A')
  expect((await pool.renew(id, forever)).device.serial).toBe('A')
  grid.offline.delete('B')
  expect((await pool.acquire(forever)).device.serial).toBe('B')
})

test('a server that repeats the capabilities gives no credential away', async () => {
  const grid = Object.assign(await startGrid(), { isUnpaid: true })
  const capabilities = {
    'vendor:options': { userName: 'ada', accessKey: 'k3y-of-ada', mirrors: ['https://ci:p%40ss@example.com/a.apk'] },
    'appium:unlockKey': '4711',
  }
  const error = await grid
    .pool({ capabilities })
    .acquire(forever)
    .catch((thrown) => thrown)
  expect(error.message).toContain('"userName":"ada","accessKey":"***"')
  expect(error.message.split('Unpaid')[1]).not.toMatch(/k3y|p%40ss|4711/)
})

test('two runs that want the same two devices both finish, and never share one', async () => {
  const grid = await startGrid()
  const runs = [grid.pool({ devices: ['A', 'B'] }), grid.pool({ devices: ['B', 'A'] })]
  const used = await Promise.all(
    runs.map(async (pool) => {
      const files = Array.from({ length: 4 }, async () => {
        const lease = await pool.acquire(forever)
        await pool.release(lease.id)
        return lease.device.serial
      })
      const serials = await Promise.all(files)
      await pool.stop()
      return serials
    }),
  )
  expect(used.flat()).toHaveLength(8)
  expect(grid.mostOnOneDevice).toBe(1)
  expect(grid.sessions.size).toBe(0)
})

test('a run starts on the device that is free', async () => {
  const grid = await startGrid()
  await grid.pool({ devices: ['A'] }).acquire(forever)
  expect((await grid.pool({ devices: ['A', 'B'] }).acquire(forever)).device.serial).toBe('B')
})

test('an idle pool lets another run in, and takes its turn again later', async () => {
  const grid = await startGrid()
  const [watcher, other] = [grid.pool({ devices: ['A'], owner: 'watch mode' }), grid.pool({ devices: ['A'] })]
  const lease = await watcher.acquire(forever)
  const waiting = other.acquire(forever)
  await vi.waitFor(() => expect(other.notices).toHaveLength(1), 30_000)
  expect(other.notices).toEqual([`Waiting for A, which is in use by watch mode (process ${process.pid}).`])

  await watcher.idle()
  expect(grid.sessions.has(lease.session.sessionId)).toBe(true)
  await watcher.release(lease.id)
  await watcher.idle()
  await waiting

  const again = watcher.acquire(forever)
  await other.stop()
  const { sessionId } = (await again).session
  expect([...grid.sessions.keys()]).toEqual([sessionId])
  expect(grid.opened).toHaveLength(3)
  expect(grid.mostOnOneDevice).toBe(1)
})

test('stopping fails those who wait, and closes a session that was being opened', async () => {
  const grid = await startGrid()
  const pool = grid.pool()
  const waiter = pool.acquire(forever).catch((error) => error)
  await vi.waitFor(() => expect(grid.opened).toHaveLength(1), { interval: 1, timeout: 30_000 })
  const second = pool.acquire(forever).catch((error) => error)
  await pool.stop()
  await waiter
  expect(await second).toMatchObject({ message: 'The run has ended.' })
  expect(grid.sessions.size).toBe(0)
})

test('a server is reached through the proxy, unless it is on this machine', async () => {
  const [grid, proxy] = await Promise.all([startGrid(), startProxy()])
  vi.stubEnv('http_proxy', proxy.url).stubEnv('no_proxy', 'example.com')
  onTestFinished(() => void vi.unstubAllEnvs())
  await grid.pool().acquire(forever)
  expect(proxy.seen).toEqual([])

  const pool = grid.pool({ at: elsewhere })
  const { session } = await pool.acquire(forever)
  await pool.stop()
  expect([proxy.seen[0], proxy.seen.at(-1)]).toEqual(['POST /hub/session', `DELETE /hub/session/${session.sessionId}`])
})

test.each([true, false])('a log that is silent (%s) is not taken for proof that nothing crashed', async (isSilent) => {
  const grid = Object.assign(await startGrid(), { isSilent })
  const { session } = await grid.pool().acquire(forever)
  expect(session.hasNoLog === true).toBe(isSilent)
})
