import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { Engine } from '../../../src/formats/maestro/runtime/engine.ts'

function start(timeLimit = 20_000) {
  const logged = []
  const engine = new Engine(timeLimit, (line) => logged.push(line))
  onTestFinished(() => engine.close())
  const run = (script, env = {}, copied?) => engine.evaluate({ script, env: new Map(Object.entries(env)), copied })
  return { run, logged }
}

test('scripts share output and maestro, and nothing else', async () => {
  const { run, logged } = start()
  await run('const own = 1; stray = 2; output.list = [A]; console.log("got", output.list)', { A: '7' }, 'Hi')
  const script = 'const own = 3; [own, stray, A, output.list[0] + 1, maestro.copiedText, maestro.platform]'
  expect(await run(script)).toBe('[3,null,null,"71","Hi","android"]')
  expect(await run('USER || json(\'{"name":"guest"}\').name')).toBe('guest')
  expect(logged).toEqual(['got ["7"]'])
})

test('what follows an await runs, and its error or its value is that of the script', async () => {
  const { run } = start()
  await run('async function main() { await 0; output.token = "t" }; main(); 1')
  expect(await run('output.token')).toBe('t')
  expect(await run('(async () => (await 2) === 3)()')).toBe('false')
  await expect(run('(async () => { await 0; throw new Error("no key") })()')).rejects.toThrow('no key')
  await expect(run('new Promise(() => {})')).rejects.toThrow('nothing will settle')
  expect(await run('1 + 1')).toBe('2')
})

test('dates and numbers are written for the locale that a script names', async () => {
  const { run } = start()
  const day = 'new Date(2026, 7, 3)'
  expect(await run(`${day}.toLocaleDateString('en-US', { month: 'long', day: 'numeric' })`)).toBe('August 3')
  expect(await run(`new Intl.DateTimeFormat('de-DE', { weekday: 'long' }).format(${day})`)).toBe('Montag')
  expect(await run("(1234.5).toLocaleString('en-US', { style: 'currency', currency: 'USD' })")).toBe('$1,234.50')
  await expect(run("(1).toLocaleString('en-US', { style: 'currency' })")).rejects.toThrow('Currency code is required')
})

test('a script that reaches for faker is told why there is none', async () => {
  await expect(start().run('const { name } = faker')).rejects.toThrow("Maestro's Java library")
})

test('a script has no Node', async () => {
  const names = ['process', 'require', 'fetch', 'std', 'os', 'http.get.constructor("return this.process")()']
  expect(await start().run(`[${names.map((name) => `typeof ${name}`).join()}].join()`)).toBe(
    names.map(() => 'undefined').join(),
  )
})

test('requests go out, their wait is not counted, and no file is read', async () => {
  const server = createServer(async (request, response) => {
    if (request.url === '/slow') await sleep(1700)
    response
      .writeHead(201, { 'x-seen': request.headers['x-token'] ?? '' })
      .end(`${request.method} ${await text(request)}`)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const env = { URL: `http://127.0.0.1:${server.address().port}` }
  const { run } = start(1500)

  const post = `const r = http.post(URL + '/slow', { body: 'é', headers: { 'X-Token': 5 } }); [r.ok, r.status, r.body, r.headers['x-seen']]`
  expect(await run(post, env)).toBe('[true,201,"POST é","5"]')
  expect(await run('http.put(URL, { multipartForm: { name: "Ada" } }).body', env)).toMatch(/^PUT .*name="name"\s+Ada/s)
  await expect(run('http.post(URL, { multipartForm: { data: { filePath: "a.txt" } } })', env)).rejects.toThrow('disk')
  await expect(run('http.get("file:///a.txt")')).rejects.toThrow('http or https')
})

test('an error has its line, and the next script still runs', async () => {
  const { run } = start()
  await expect(run('\n\nnull.name')).rejects.toMatchObject({ line: 3, message: expect.stringContaining('TypeError') })
  await expect(run('throw "no key"')).rejects.toThrow('no key')
  await expect(run('(function again() { again() })()')).rejects.toThrow('stack overflow')
  await expect(run('const all = []; for (;;) all.push(new Uint8Array(1e7))')).rejects.toThrow('out of memory')
  expect(await run('1 + 1')).toBe('2')
})

test.each(['for (;;) try { for (;;); } catch {}', '/(a+)+$/.test("a".repeat(60) + "!")'])(
  '%s is stopped',
  async (script) => {
    await expect(start(200).run(script)).rejects.toThrow('did not end within 200 ms')
  },
)
