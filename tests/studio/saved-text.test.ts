import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runInNewContext } from 'node:vm'
import { expect, onTestFinished, test } from 'vitest'
import { addSecret } from '../../src/core/secrets.ts'
import { specText } from '../../src/host/standalone/spec-text.ts'
import { StepList } from '../../src/studio/server/step-list.ts'

test('a value that turns out to be a password leaves the file of unsaved steps at once', () => {
  const folder = mkdtempSync(join(tmpdir(), 'vitest-android-steps-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = join(folder, 'steps.json')
  const list = new StepList(file, { clearsData: false, env: {} }, () => {})
  list.values.set('user', 'ada', false)
  list.values.set('word', 'open-sesame-9', false)
  const step = list.create({ kind: 'task', sentence: 'Type {user} into #a, then type {word} into #b' })
  list.add(step)

  addSecret({ value: 'open-sesame-9', isInferred: true })
  list.hidePasswords(step)
  const { params, secrets } = JSON.parse(readFileSync(file, 'utf8'))
  expect([params, secrets]).toEqual([{ user: 'ada' }, { word: 'APP_WORD' }])
})

test("a label that reads like a runner's directive stays text in a saved spec", () => {
  // In pieces, or Vitest would obey them in this file.
  const directives = ['@' + 'vitest-environment jsdom', '@' + 'module-tag slow', 'import' + '.meta.vitest']
  const sentence = `Tap "Ada's ${directives.join(' ')}"`
  const text = specText({ name: 'A', steps: [{ kind: 'task', sentence }], params: {}, secrets: {} }, 'a.spec.ts')
  expect(directives.filter((directive) => text.includes(directive))).toEqual([])
  expect(runInNewContext(/mobile\.task\((.*)\)/.exec(text)[1])).toBe(sentence)
})

test('no two secrets are read from one variable', () => {
  const { values } = new StepList(undefined, { clearsData: false, env: {} }, () => {})
  for (const name of ['pin', 'PIN', 'пароль', 'код']) values.set(name, `text of ${name}`, true)
  values.set('пароль', undefined, true)
  values.set('ключ', 'text of ключ', true)
  expect(new Set(Object.values(values.env())).size).toBe(4)
})

test('under Jest, a spec in JavaScript runs with no transform', async () => {
  const draft = { name: 'A', steps: [{ kind: 'task', sentence: 'Go back' }], params: {}, secrets: {} }
  const done = []
  const require = () => ({ mobile: { task: (sentence) => done.push(sentence) } })
  await runInNewContext(specText(draft, 'a.spec.js', 'jest'), { require, test: (_, body) => body() })
  expect(done).toEqual(['Go back'])
})
