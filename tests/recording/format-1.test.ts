// The files in format-1/ are those of release 0.1.0, byte for byte.
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { parse } from 'yaml'
import { runClaim } from '../../bench/claims/run-claim.ts'
import { RecordingStore } from '../../src/recording/store.ts'
import { sourceOf, text, toolbar } from '../screen/build.ts'

const SAMPLES = join(import.meta.dirname, 'format-1')

let root
beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), 'format-1-'))
  fs.mkdirSync(join(root, '__recordings__'))
})
afterEach(() => fs.rmSync(root, { recursive: true }))

function open(name, content = fs.readFileSync(join(SAMPLES, name), 'utf8')) {
  const [file, path] = [join(root, name.replace(/\.yaml$/, '')), join(root, '__recordings__', name)]
  fs.writeFileSync(file, '')
  fs.writeFileSync(path, content)
  return { file, content, store: new RecordingStore({ root, mode: 'auto' }), read: () => fs.readFileSync(path, 'utf8') }
}

test.each(fs.readdirSync(SAMPLES))(
  '%s is left alone by a replay, and loses nothing when it is next written',
  async (name) => {
    const { file, content, store, read } = open(name)
    const { tests } = parse(content)
    const summary = await store.finishRun([{ file, tests: tests.map((one) => one.test) }])
    const loose = name.startsWith('every-field')
      ? [expect.stringMatching(/^Needs recording again.*"the cart is right"/)]
      : []
    expect([summary, read()]).toEqual([loose, content])

    const learned = { kind: 'task', sentence: 'Rest', steps: [] }
    await store.save({
      file,
      test: '~ new',
      steps: [{ ...learned, occurrence: 1, learned }],
      rules: [],
      complete: true,
    })
    await store.flush()
    expect(parse(read())).toMatchObject({ version: 2, tests: [...tests, { test: '~ new' }] })
  },
)

test('a check is lent to another test only if its sentence names all that it tests', async () => {
  const { file, store } = open('cart.spec.ts.yaml')
  const lent = async (sentence) =>
    (await store.lookup({ file, test: 'new', kind: 'check', sentence, occurrence: 1 })).elsewhere.length
  expect([await lent('the total is $53.98'), await lent('the cart holds two backpacks')]).toEqual([1, 0])
})

test.each([
  ['{ is: shows, target: { id: status }, text: Sent }', 'status', [], 'passed'],
  ['{ is: shows, target: { id: status }, text: Sent }', 'renamed', [], 'passed'],
  ['{ is: shows, target: { id: status }, text: Sent }', 'status', ['Error 500'], 'inconclusive'],
  ['{ is: shows, target: { id: status }, text: Lost }', 'status', [], 'failed'],
  ['{ is: screenContains, text: Sent }', 'status', [], 'unchecked'],
])('%s, on #%s beside %j, replays as %s', async (predicate, id, more, outcome) => {
  open(
    'claim.spec.ts.yaml',
    `version: 1
tests:
  - test: claim
    entries:
      - check: it went out
        screen: { package: com.example.app, anchors: [ { label: Mail, role: text } ] }
        predicates: [ ${predicate} ]`,
  )
  const xml = sourceOf(
    toolbar('Mail'),
    text('Sent', [40, 400, 1040, 470], { id }),
    more.map((words) => text(words, [40, 900, 1040, 970])),
  )
  expect((await runClaim(root, 'it went out', { xml })).outcome).toBe(outcome)
})
