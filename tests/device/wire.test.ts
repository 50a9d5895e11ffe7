import { execFileSync } from 'node:child_process'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { shellWord } from '../../src/device/adb.ts'
import { connectDevice } from '../../src/device/connect.ts'

// What other servers answer: grids, gateways, older drivers and phones that restrict adb.
let answer
let requests
const server = createServer(async (request, response) => {
  const body = request.method === 'POST' ? await json(request) : {}
  const command = body.script?.replace('mobile: ', '') ?? request.url.replace('/hub/session/s', '')
  requests.push({ command, body, args: body.args?.[0], authorization: request.headers.authorization })
  const reply = answer(command, response)
  if (reply !== undefined) response.writeHead(reply?.error ? 500 : 200).end(JSON.stringify({ value: reply }))
})
beforeAll(() => new Promise((resolve) => server.listen(0, '127.0.0.1', resolve)))
afterAll(() => server.close().closeAllConnections())

async function deviceAnswering(answerWith, options) {
  requests = []
  answer = () => []
  const url = `http://me:p%40ss-word@127.0.0.1:${server.address().port}/hub/`
  const device = await connectDevice({ url, sessionId: 's', capabilities: {} }, options)
  requests = []
  answer = answerWith
  return device
}

const unknownError = (message) => () => ({ error: 'unknown error', message })

test.each([
  ['a hang', () => undefined, 'no-reply', /did not answer within 2 s/],
  ['a hang-up', (_, response) => void response.destroy(), 'no-reply', /connection to Appium broke/],
  ['a gateway error', (_, response) => void response.writeHead(502).end('<html>'), 'no-reply', /HTTP 502/],
  [
    'a page that is no reply',
    (_, response) => void response.writeHead(200).end('Sign in'),
    'no-reply',
    /no WebDriver reply/,
  ],
  ['an expired key', (_, response) => void response.writeHead(401).end(), 'session-lost', /HTTP 401/],
  ['an ended session', () => ({ error: 'invalid session id', message: '' }), 'session-lost', /session has ended/],
  ['a restricted phone', unknownError('requires INJECT_EVENTS permission'), 'refused', /Security settings/],
  ['an unknown fault', unknownError('me:p@ss-word may not'), 'no-reply', /me:\*\*\* may not/],
])('after %s, a tap is not sent again', async (fault, answerWith, kind, cause) => {
  const device = await deviceAnswering(answerWith, fault === 'a hang' ? { timeout: 2000 } : {})
  await expect(device.tap({ x: 1, y: 2 })).rejects.toMatchObject({ kind, message: expect.stringMatching(cause) })
  expect(requests).toMatchObject([{ command: '/actions', authorization: `Basic ${btoa('me:p@ss-word')}` }])
})

test('a held drag ends with moves on the spot, so that a slow phone does not fling', async () => {
  const device = await deviceAnswering(() => null)
  const to = { x: 500, y: 600 }
  await device.drag({ x: 500, y: 1600 }, to, { hold: true })
  const [travel, rest, lift] = requests[0].body.actions[0].actions.slice(-3)
  expect([travel, rest, lift]).toMatchObject([to, { type: 'pointerMove', ...to }, { type: 'pointerUp' }])
  expect(rest.duration).toBeGreaterThan(100)
})

test('errors do not repeat typed text, links or extras', async () => {
  const device = await deviceAnswering(unknownError("Command 'adb shell input text hunter2' exited with code 1"))
  const errors = await Promise.all(
    [
      device.typeAtCursor('hunter2'),
      device.openLink('shop://in?token=hunter2'),
      device.launch('com.example.shop', { activity: '.Main', extras: { token: 'hunter2' } }),
    ].map((command) => command.catch((error) => error)),
  )
  for (const error of errors) {
    expect(error.name).toBe('DeviceError')
    expect(`${error.stack} ${error.cause}`).not.toContain('hunter2')
  }
})

test('text that the driver would leave to the shell to expand goes in harmless pieces', async () => {
  const device = await deviceAnswering(() => null)
  await device.typeAtCursor('{a,b} [c] 5%s {')
  await device.typeAtCursor('?')
  expect(requests.map(({ args }) => args.text ?? args.keycode)).toEqual(['{', 'a,b} [', 'c] 5%', 's {', 76])
})

test('with no window list, the keyboard is taken to cover the lower half', async () => {
  const replies = {
    listWindows: { error: 'unknown method', message: 'Unsupported execute method' },
    isKeyboardShown: true,
    '/window/rect': { x: 0, y: 0, width: 1000, height: 2000 },
  }
  const device = await deviceAnswering((command) => replies[command])
  expect(await device.keyboardFrame()).toEqual({ left: 0, top: 1000, right: 1000, bottom: 2000 })
  replies.isKeyboardShown = false
  expect(await device.keyboardFrame()).toBeUndefined()
})

test('Back is not sent to a keyboard that is already sliding away', async () => {
  const replies = {
    listWindows: [{ type: 2, rect: { x: 0, y: 1500, width: 1000, height: 500 } }],
    isKeyboardShown: false,
  }
  const device = await deviceAnswering((command) => replies[command] ?? null)
  await device.hideKeyboard()
  expect(requests.map(({ command }) => command)).not.toContain('pressKey')
})

test('the log is cumulative and bounded, keeps an early crash, and drops lines that repeat typed text', async () => {
  const line = (rest) => ({ message: `04-04 10:53:34.476  55  55 ${rest}` })
  const batches = [
    [line('E AndroidRuntime: FATAL EXCEPTION: main')],
    [line('E AndroidRuntime: Process: com.example.shop, PID: 55'), line('E AndroidRuntime: java.lang.Error')],
    Array.from({ length: 9000 }, (_, index) => line(`I Shop    : line ${index}`)),
    [
      line('D appium  : Sending text to element: hunter2'),
      line("I adbd    : service requested 'shell:input text hunter2'"),
    ],
  ]
  const device = await deviceAnswering(() => batches.shift() ?? [])
  expect((await device.log()).crashes).toMatchObject([{ package: 'com.example.shop', summary: 'java.lang.Error' }])
  await device.log()
  const { text, crashes } = await device.log()
  expect(crashes).toHaveLength(1)
  expect(text.split('\n')).toHaveLength(5000)
  expect(text).toMatch(/line 8999$/)
})

test.each([
  ['goes on to another activity', ['.List', '.Form'], false],
  ['goes back after Back', ['.List', '.Form', 'back', '.List'], false],
  ['goes back by itself, as after a crash', ['.List', '.Form', '.List'], true],
])('with no logcat and no shell, an app that %s', async (_, events, isInDoubt) => {
  const replies = { queryAppState: 4, shell: { error: 'unknown error', message: 'adb_shell is not enabled' } }
  answer = (command) => replies[command] ?? null
  requests = []
  const url = `http://127.0.0.1:${server.address().port}/hub`
  const device = await connectDevice({ url, sessionId: 's', capabilities: {}, hasNoLog: true }, { appPackage: 'a.b' })
  for (const event of events) {
    replies.getCurrentActivity = event
    await (event === 'back' ? device.press('back') : device.log({ quick: true }))
  }
  const outcome = await device.log().then(({ crashes }) => crashes, String)
  expect(outcome).toEqual(isInDoubt ? expect.stringContaining('from .Form back to .List') : [])
})

test('a real shell reads any quoted value as one unchanged word', () => {
  const word = fc.string({
    unit: fc.oneof(fc.constantFrom(...'\'"\\$`;&|*?~#(){}[] \n%!='.split('')), fc.constantFrom('a', '好', '🙂')),
  })
  const words = fc.sample(word, { seed: 1, numRuns: 300 })
  const printed = execFileSync('sh', ['-c', `printf '%s\\0' ${words.map(shellWord).join(' ')}`], { encoding: 'utf8' })
  expect(printed.split('\0').slice(0, -1)).toEqual(words)
})
