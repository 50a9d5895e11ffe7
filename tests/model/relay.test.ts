import { spawnSync } from 'node:child_process'
import { appendFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { failureOf, modelsWith, never, picture, question } from './support.ts'

let dir
beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), 'relay-'))
})
afterEach(() => rmSync(dir, { recursive: true }))

const relay = (options = {}) => modelsWith({ model: 'relay', relayDir: dir, ...options })
const eventually = (look) => vi.waitFor(look, { timeout: 20_000, interval: 10 })

/** What the other side sees: each pending request, and the paths that it names. */
function pending(count = 1) {
  return eventually(() => {
    const names = readdirSync(dir).filter((name) => name.endsWith('.request.md'))
    expect(names).toHaveLength(count)
    return names.map((name) => {
      const text = readFileSync(join(dir, name), 'utf8')
      const after = (label) => new RegExp(`${label}.*?: (.+)`).exec(text)?.[1]
      return {
        text,
        instructions: after('Instructions'),
        schema: after('Schema'),
        answer: after('Write the answer'),
        picture: after('Picture'),
      }
    })
  })
}

test('a request has all that is needed to answer it, and is put away once answered', async () => {
  const notices = []
  const parts = [{ type: 'text', text: 'Is the cart empty?' }, picture]
  const reply = relay({ notice: (text) => notices.push(text) }).ask(question(undefined, { parts }), never)

  const [request] = await pending()
  expect(request.text).toContain('Is the cart empty?\n\nPicture (7 x 9 pixels)')
  expect(readFileSync(request.instructions, 'utf8')).toBe('You judge claims.\n')
  expect(JSON.parse(readFileSync(request.schema, 'utf8')).required).toEqual(['ok'])
  expect(readFileSync(request.picture, 'base64')).toBe(picture.base64)
  writeFileSync(request.answer, '\uFEFF```json\r\n{"ok": true}\r\n```\r\n')

  expect((await reply).answer).toEqual({ ok: true })
  expect(readdirSync(dir).sort()).toEqual(['done', 'guides'])
  expect(readdirSync(join(dir, 'done'))).toHaveLength(3)
  expect(notices).toEqual([expect.stringContaining(dir)])
})

test('runs that share a folder get their own answers, and share the instructions', async () => {
  const ask = (text) => relay().ask(question(undefined, { parts: [{ type: 'text', text }] }), never)
  const replies = Promise.all([ask('apples'), ask('pears')])

  for (const { text, answer } of await pending(2)) writeFileSync(answer, `{"ok": ${text.includes('apples')}}`)

  expect((await replies).map(({ answer }) => answer.ok)).toEqual([true, false])
  expect(readdirSync(join(dir, 'guides'))).toHaveLength(2)
})

test('waits for the rest of a half-written answer, well past the time-out of other models', async () => {
  const reply = relay({ timeout: 1 }).ask(question(), never)
  const [{ answer }] = await pending()
  writeFileSync(answer, '{"first": {"ok": false}')
  await sleep(150)
  appendFileSync(answer, ', "ok": true}')
  expect((await reply).answer).toEqual({ first: { ok: false }, ok: true })
})

test('an answer that is not JSON gets a note, and may be corrected', async () => {
  const reply = relay().ask(question(), never)
  const [{ answer }] = await pending()
  writeFileSync(answer, '{ok: yes}')

  const note = await eventually(() => readFileSync(answer.replace('answer.json', 'note.txt'), 'utf8'))
  expect(note).toContain('Write it again')
  writeFileSync(answer, '{"ok": true}')
  expect((await reply).answer).toEqual({ ok: true })
})

test("clears a dead run's files, and nothing else", async () => {
  const { pid } = spawnSync(process.execPath, ['--version'])
  const stale = ['request.md', 'answer.json'].map((ending) => join(dir, `${pid}-abcd-0001-check.${ending}`))
  const usersOwn = join(dir, `${pid}-notes.txt`)
  for (const path of [...stale, usersOwn]) writeFileSync(path, '{"ok": false}')

  const reply = relay().ask(question(), never)
  await eventually(() => expect(stale.filter(existsSync)).toEqual([]))
  writeFileSync((await pending())[0].answer, '{"ok": true}')

  expect((await reply).answer).toEqual({ ok: true })
  expect(existsSync(usersOwn)).toBe(true)
})

test('a request is withdrawn when its step ends, in the folder that the environment names', async () => {
  const step = new AbortController()
  const models = relay({ relayDir: join(dir, 'other'), env: { VITEST_ANDROID_RELAY_DIR: dir } })
  const failure = failureOf(models.ask(question(), step.signal))
  await pending()
  step.abort(new Error('The test ended'))
  expect((await failure).message).toBe('The test ended')
  await pending(0)
})

test('names a folder that cannot be used', async () => {
  const file = join(dir, 'file')
  writeFileSync(file, '')
  const error = await failureOf(relay({ relayDir: file }).ask(question(), never))
  expect(error).toMatchObject({ kind: 'unavailable', message: expect.stringContaining(`cannot use ${file}`) })
})
