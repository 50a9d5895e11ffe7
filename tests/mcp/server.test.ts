import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { virtualPhone } from '../../fixtures/index.ts'
import { startScriptedModel } from '../../fixtures/scripted-model.ts'
import { QUESTIONS } from '../../src/agent/roles/questions.ts'
import { bin, newcomersProject } from '../cli/command.ts'
import { act, brain, done, last, numberOf, passes, tap } from '../support/brain.ts'

const SHOP = 'com.example.shop'
const project = newcomersProject()
const phone = virtualPhone()
const client = new Client({ name: 'test', version: '1' })
let phoneEnv

const connect = (caller, env) =>
  caller.connect(
    new StdioClientTransport({ command: process.execPath, args: [bin, 'mcp', '--app', SHOP], cwd: project.root, env }),
  )

beforeAll(async () => {
  const { serial, env } = await phone.start()
  phoneEnv = { ...env, ANDROID_SERIAL: serial }
  await connect(client, phoneEnv)
})
afterAll(async () => {
  await client.close()
  await phone.stop()
  project.remove()
})

/** A tool's JSON, with its other texts and its pictures; or `{ refused }`. */
async function call(name, input = {}, caller = client) {
  const { content, isError } = await caller.callTool({ name: `mobile_${name}`, arguments: input })
  const [first, ...rest] = content
  if (isError) return { refused: first.text }
  const images = rest.filter(({ type }) => type === 'image')
  return { ...JSON.parse(first.text), text: rest.flatMap((part) => part.text ?? []).join('\n'), images }
}

const start = async (input) => (await call('run_task', { locked_app_package: SHOP, ...input })).trace_id

/** The status, once the task has ended or wants an answer. */
async function settled(id) {
  for (;;) {
    const status = await call('manage_task', { action: 'status', trace_id: id, wait_seconds: 30 })
    if (status.status !== 'running' || status.pending_request) return status
  }
}

/** Plays the assistant to the end of the task, and gives the last status and all the requests. */
async function answerAll(id, think) {
  const requests = []
  for (let status = await settled(id); ; status = await settled(id)) {
    if (!status.pending_request) return { status, requests }
    const request = { ...status.pending_request, text: status.text, images: status.images }
    requests.push(request)
    const reply = await call('manage_task', {
      action: 'answer',
      trace_id: id,
      request_id: request.request_id,
      answer: await think(request),
    })
    expect(reply.refused).toBeUndefined()
  }
}

test('offers its tools', async () => {
  const { tools } = await client.listTools()
  const names = ['diagnose', 'get_device_state', 'inspect_trace', 'manage_task', 'run_spec', 'run_task', 'save_spec']
  expect(tools.map(({ name }) => name).sort()).toEqual(names.map((name) => `mobile_${name}`))
})

test('diagnoses a working set-up as ready', async () => {
  const { status, checks } = await call('diagnose', { probe_device: true })
  expect([status, checks.map(({ name }) => name)]).toEqual([
    'ready',
    ['Node', 'SDK', 'adb', 'Devices', 'Appium', 'Screen', 'Model'],
  ])
  expect(await call('diagnose', { device_serial: 'gone' })).toMatchObject({
    status: 'blocked',
    next_steps: [expect.stringContaining('Connect it')],
  })
})

test('verify_credentials calls the model, and attempt_fix leaves an online device alone', async () => {
  const model = await startScriptedModel(() => ({ ok: true }))
  const keyed = new Client({ name: 'test', version: '1' })
  onTestFinished(() => Promise.all([keyed.close(), model.stop()]))
  await connect(keyed, { ...phoneEnv, ...model.env.anthropic })
  const diagnosis = await call('diagnose', { verify_credentials: true, attempt_fix: true }, keyed)
  expect([diagnosis.status, diagnosis.fixes_applied, model.requests.length]).toEqual(['ready', [], QUESTIONS.length])
})

describe('with the assistant as the model', () => {
  let id

  test('a request waits with its picture and schema, through a bad answer, while the phone can be looked at', async () => {
    id = await start({ task_desc: 'Open my account', expected_output_desc: 'the title of the page' })
    const { pending_request: request, images } = await settled(id)
    expect([request.purpose, images.length]).toEqual(['plan', 1])
    expect(request.answer_schema.required).toContain('plan')

    const answer = (input) =>
      call('manage_task', { action: 'answer', trace_id: id, request_id: request.request_id, ...input })
    expect((await answer({ answer: { plan: 7 } })).refused).toContain('does not fit the schema')
    expect((await answer({ answer: {}, request_id: 99 })).refused).toContain('No request 99')
    expect((await settled(id)).pending_request).toEqual(request)

    expect((await call('get_device_state', { view_type: 'hierarchy' })).text).toContain('"Search products"')
    expect((await call('get_device_state', { view_type: 'screenshot' })).images).toHaveLength(1)
    expect((await call('get_device_state', { view_type: 'logcat' })).text).toContain(SHOP)
  })

  test('an instruction reaches the Operator, and the task ends with its output', async () => {
    await call('manage_task', { action: 'inject_instruction', trace_id: id, instruction: 'Use the tab bar' })
    const extract = (request) => ({
      evidence: 'The title.',
      isShown: true,
      json: '"Your account"',
      citations: [{ element: numberOf(request, 'Your account'), text: 'Your account' }],
      fields: [],
    })
    const { status, requests } = await answerAll(
      id,
      brain({ act: [last(tap('Account'))], review: passes(['Your account']), extract }),
    )
    expect(status).toMatchObject({ status: 'completed', output: 'Your account' })
    expect(requests.find(({ purpose }) => purpose === 'act').text).toContain('Use the tab bar')
    expect(
      (await call('manage_task', { action: 'inject_instruction', trace_id: id, instruction: 'More' })).refused,
    ).toContain('has ended')
  })

  test('its trace can be listed, searched and looked at', async () => {
    const inspect = (action, input) => call('inspect_trace', { action, trace_id: id, ...input })
    const { steps, plan } = await inspect('view_summary')
    const { step_number } = steps.find(({ title }) => title.startsWith('Tap "Account"'))
    expect(plan).toContain('Reach the goal')
    expect((await inspect('search', { query: 'search PRODUCTS' })).hits).toMatchObject([{ step_number }])
    expect((await inspect('search', { query: 'search products', step_range: [step_number + 1, 99] })).hits).toEqual([])
    expect(await inspect('view_step_details', { step_number })).toMatchObject({ kind: 'action', detail: 'Scripted.' })
    expect((await inspect('view_step_screenshots', { step_number })).images).toHaveLength(2)
    expect((await inspect('view_step_details', { step_number: 99 })).refused).toContain('no step 99')
  })

  test('a task can be stopped while it works, and while it waits for its turn', async () => {
    const working = await start({ task_desc: 'Think it over', model: 'Flash' })
    expect((await call('get_device_state', { view_type: 'hierarchy' })).package).toBe(SHOP)
    expect((await settled(working)).pending_request.purpose).toBe('flash')
    const queued = await start({ task_desc: 'Press back' })
    for (const trace_id of [queued, working]) {
      const stopped = await call('manage_task', { action: 'stop', trace_id })
      expect([stopped.status, stopped.pending_request]).toEqual(['cancelled', undefined])
    }
    expect((await call('get_device_state', { view_type: 'hierarchy' })).text).toContain('"Your account"')
  })
})

test('a literal task asks nothing, and a false check fails it', async () => {
  const status = await settled(
    await start({ task_desc: 'Turn "Newsletter" on and check that "Newsletter" is off within 1 second' }),
  )
  expect(status).toMatchObject({
    status: 'failed',
    task_status: 'completed',
    model_calls: 0,
    checks: [{ verdict: 'failed' }],
  })
})

test('app_path is installed for each task that names it', async () => {
  project.write({ 'build/shop.apk': SHOP })
  const task = { task_desc: 'Tap "Cart"', locked_app_package: undefined }
  for (let round = 0; round < 2; round++) {
    phone.uninstall(SHOP)
    expect((await settled(await start(task))).error).toContain(`${SHOP} is not installed`)
    const { status } = await settled(await start({ ...task, app_path: 'build/shop.apk' }))
    expect([status, phone.screen]).toEqual(['completed', `${SHOP}/cart`])
  }
  expect((await call('run_task', { task_desc: 'Go', app_path: 'gone.apk' })).refused).toContain('correct app_path')
})

test('a task that repeats until told ends only after release_loop', async () => {
  const trace_id = await start({ task_desc: 'Watch the cart until told to stop' })
  const release = async (request) => {
    await call('manage_task', { action: 'inject_instruction', trace_id, release_loop: true })
    return act({ do: 'wait', seconds: 0 })(request)
  }
  const plan = { plan: '- [ ] [Loop:continuous] Watch' }
  const think = brain({ plan, act: [done(), release, done()], review: passes(['Your cart']) })
  const { status, requests } = await answerAll(trace_id, think)
  expect(requests[2].text).toContain('ends only when the user releases it')
  expect(status.status).toBe('completed')
})

test('another run waits for the phone while a task holds it, and gets it once the server is idle', async () => {
  const id = await start({ task_desc: 'Think it over' })
  await settled(id)
  const other = project.cli(['run', 'Press home'], phoneEnv)
  await new Promise((resolve) =>
    other.process.stderr.on(
      'data',
      (text) => String(text).includes('in use by the vitest-android MCP server') && resolve(),
    ),
  )
  await call('manage_task', { action: 'stop', trace_id: id })
  expect([(await other).exitCode, phone.screen]).toEqual([0, expect.stringContaining('launcher')])
})

test('ids never become paths, other formats are refused, and old traces are pruned', async () => {
  const traces = join(project.root, '.vitest-android/traces')
  const oldId = (number) => `20200101-000000000-${String(number).padStart(6, '0')}`
  for (const name of ['../../outside', 'my notes', ...Array.from({ length: 60 }, (_, number) => oldId(number))]) {
    mkdirSync(join(traces, name))
    writeFileSync(join(traces, name, 'trace.json'), JSON.stringify({ version: name === oldId(0) ? 2 : 1, steps: [] }))
  }
  const refusal = async (trace_id) => (await call('inspect_trace', { action: 'view_summary', trace_id })).refused
  expect(await refusal('../../outside')).toContain('There is no trace')
  expect(await refusal(oldId(0))).toContain('has format 2')

  await call('manage_task', { action: 'stop', trace_id: await start({ task_desc: 'Press back' }) })
  expect(readdirSync(traces)).toHaveLength(51)
  expect(readdirSync(traces)).toContain('my notes')
})
