// The benchmark's figures are only as good as its oracle and its mutants.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { coverageOf } from '../../bench/apps/coverage.ts'
import { judge } from '../../bench/apps/draws.ts'
import { Journal } from '../../bench/apps/journal.ts'
import { drawMutant } from '../../bench/apps/mutants.ts'
import { at, check, literal, seen, tap, task } from '../../bench/apps/spec.ts'
import { Browser } from '../../fixtures/web/browser.ts'
import { inlinePage } from '../../fixtures/web/sites.ts'

const SCRIPT = `function unused() { sum.textContent = 'never' }
add.onclick = () => { if (sum.textContent === '0') sum.textContent = 5 }`
const BODY = '<button id="add">Add</button><p id="sum">0</p><p id="note">A note</p><script src="app.js"></script>'
const spec = {
  code: /\.js$/,
  ...literal(
    'adds',
    async () => inlinePage(BODY, { '/app.js': SCRIPT }),
    task('Tap "Add"', [tap(at('#add', 'Add'))]),
    check('"5" is visible', seen(at('#sum', '5'))),
  ),
}

let browser
beforeAll(async () => {
  browser = await Browser.start()
})
afterAll(() => browser?.stop())

test('mutants are seeded, of every kind, and only of code that the test runs', async () => {
  const coverage = await coverageOf(browser, spec, 1000)
  const draw = () => Array.from({ length: 80 }, (_, number) => drawMutant(coverage, `1 ${number}`))
  expect(draw()).toEqual(draw())
  expect(new Set(draw().map(({ kind }) => kind)).size).toBe(6)
  expect(new Set(draw().flatMap(({ text }) => text ?? []))).toEqual(new Set([';', ' !== ', '6', "'0x'"]))
  expect(Math.min(...draw().flatMap(({ start }) => start ?? []))).toBeGreaterThan(SCRIPT.indexOf('=>'))
})

test.for([
  [{ kind: 'changed constant', path: '/app.js', start: SCRIPT.indexOf('5'), old: '5', text: '6' }, 1],
  [{ kind: 'hidden element', selector: '#sum', style: 'opacity: 0' }, 1],
  [{ kind: 'covered element', selector: '#sum' }, 1],
  [{ kind: 'covered element', selector: '#add' }, 0],
  [{ kind: 'covered element', selector: '#note' }, null],
])('the oracle knows where %j breaks the test', async ([mutant, step]) => {
  expect(await judge(browser, spec, mutant, 200)).toBe(step)
})

test('a journal goes on after a run that was killed in the middle of a line', () => {
  const folder = mkdtempSync(join(tmpdir(), 'vitest-android-journal-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const path = join(folder, 'results.jsonl')
  new Journal(path).set(1, 'one')
  writeFileSync(path, `${readFileSync(path, 'utf8')}["2","tw`)
  new Journal(path).set(3, 'three')
  expect([1, 2, 3].map((key) => new Journal(path).get(key))).toEqual(['one', undefined, 'three'])
})
