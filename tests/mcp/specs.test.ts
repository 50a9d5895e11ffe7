import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { bin, newcomersProject } from '../cli/command.ts'
import { brain, last, passes, tap } from '../support/brain.ts'

const PASSWORD = 'correct-horse-9'
const project = newcomersProject()
const client = new Client({ name: 'test', version: '1' })

beforeAll(async () => {
  await project.cli(['init', '--demo'])
  const env = { APP_PASSWORD: PASSWORD }
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [bin, 'mcp'], cwd: project.root, env }),
  )
})
afterAll(async () => {
  await client.close()
  project.remove()
})

async function call(name, input) {
  const { content, isError } = await client.callTool({ name: `mobile_${name}`, arguments: input })
  const [first, ...rest] = content
  if (isError) return { refused: first.text }
  const images = rest.filter(({ type }) => type === 'image')
  return { ...JSON.parse(first.text), text: rest.flatMap((part) => part.text ?? []).join('\n'), images }
}

async function task(task_desc, think?) {
  const { trace_id } = await call('run_task', { task_desc })
  for (;;) {
    const reply = await call('manage_task', { action: 'status', trace_id, wait_seconds: 30 })
    if (reply.status !== 'running') return reply
    if (!reply.pending_request) continue
    const answer = await think({ ...reply.pending_request, text: reply.text })
    await call('manage_task', {
      action: 'answer',
      trace_id,
      request_id: reply.pending_request.request_id,
      answer,
      wait_seconds: 0,
    })
  }
}

async function ranSpec(file) {
  let reply = await call('run_spec', { file, wait_seconds: 0 })
  while (reply.status === 'running') reply = await call('run_spec', { file, run_id: reply.run_id, wait_seconds: 2 })
  return reply
}

test('completed tasks become a spec that passes with no model, and holds no password', async () => {
  expect((await call('save_spec', { file: 'a.spec.md', name: 'A' })).refused).toContain('No task has completed')
  const think = brain({
    act: [last(tap('Account'))],
    review: [passes(['Your account'], [{ is: 'visible', label: 'Your account' }])],
  })
  expect((await task('Go to the account page', think)).status).toBe('completed')
  const failed = await task('Check that "Kayak" is visible within 1 second')
  const signIn = `Tap "Sign in", then type "${PASSWORD}" into "Password" and check that "Email" is visible`
  expect((await task(signIn)).status).toBe('completed')

  const save = (file, more) => call('save_spec', { file, name: 'Signing in', ...more })
  expect((await save('a.spec.md', { trace_ids: [failed.trace_id] })).refused).toContain('Only what passed')
  expect((await save('../a.spec.md')).refused).toContain("not among the project's own files")
  expect((await save('specs/first.spec.md')).refused).toContain('exists')
  expect(await save('specs/sign-in.spec.md')).toMatchObject({
    steps: ['Go to the account page', signIn.replace(PASSWORD, '{password}')],
    secrets: ['Set APP_PASSWORD to run it.'],
    warnings: [],
  })
  const written = project.files().filter((path) => path.startsWith('specs/'))
  expect(written.map(project.read).join()).not.toContain(PASSWORD)

  const { status, tests, text } = await ranSpec('specs/sign-in.spec.md')
  expect([status, tests[0]?.steps.map(({ source }) => source)], text).toEqual(['passed', ['replayed', 'literal']])
})

test('a red spec comes back with its error and its screen', async () => {
  project.write({ 'specs/red.spec.md': '# Red\n\n- assert: "Kayak" is visible within 1 second\n' })
  const { status, tests, images } = await ranSpec('specs/red.spec.md')
  expect([status, tests[0].errors, images.length]).toEqual(['failed', [expect.stringContaining('claim-false')], 1])
  expect((await ranSpec('specs/none.spec.md')).refused).toContain('There is no spec')
})

test('a pass that nobody collected does not stand for the spec as it is now', async () => {
  const file = 'specs/edited.spec.md'
  project.write({ [file]: '# Edited\n\n- assert: "Account" is visible\n' })
  const { run_id } = await call('run_spec', { file, wait_seconds: 0 })
  // Work on one phone runs in turn, so the run has ended when this task has.
  await task('Tap "Account"')
  project.write({ [file]: '# Edited\n\n- assert: "Kayak" is visible within 1 second\n' })
  expect((await ranSpec(file)).status).toBe('failed')
  expect((await call('run_spec', { file, run_id })).refused).toContain('no such run')
})
