import { execFile } from 'node:child_process'
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import fc from 'fast-check'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { RecordingStore } from '../../src/recording/store.ts'
import { addSecret, secret } from '../../src/core/secrets.ts'

let root
let spec
let path
beforeEach(() => {
  root = fs.mkdtempSync(join(tmpdir(), 'store-'))
  spec = put('specs/cart.spec.ts', '')
  path = join(root, 'specs/__recordings__/cart.spec.ts.yaml')
})
afterEach(() => fs.rmSync(root, { recursive: true }))

function put(name, content) {
  const file = name.startsWith(root) ? name : join(root, name)
  fs.mkdirSync(dirname(file), { recursive: true })
  fs.writeFileSync(file, content)
  return file
}

const screen = { package: 'com.example.shop', anchors: [{ label: 'Cart' }] }
const tap = (label) => ({ action: { do: 'tap', target: { label, role: 'button' } }, screen })
const task = (sentence, label = 'OK') => ({ kind: 'task', sentence, steps: [tap(label)] })
const learn = (entry, occurrence = 1) => ({ kind: entry.kind, sentence: entry.sentence, occurrence, learned: entry })
const reach = (sentence) => ({ kind: 'task', sentence, occurrence: 1 })
const rule = (name, label = 'Later') => ({ name, when: { ...screen, anchors: [{ label: name }] }, steps: [tap(label)] })

const open = (mode = 'auto', variant?) => new RecordingStore({ root, mode, variant })
const save = (store, test, steps, rest = {}) =>
  store.save({ file: spec, test, steps, rules: [], complete: true, ...rest })
const lookup = (store, test, sentence, rest = {}) =>
  store.lookup({ file: spec, test, kind: 'task', sentence, occurrence: 1, ...rest })
const finish = (store, ...tests) => store.finishRun([{ file: spec, tests }])
const text = () => fs.readFileSync(path, 'utf8')
const outline = () => [...text().matchAll(/- (?:test|task): (.*)/g)].map(([, name]) => name).join(' ')

describe('the format', () => {
  test("the manual's examples open", async () => {
    const manual = fs.readFileSync(new URL('../../docs/recording-format.md', import.meta.url), 'utf8')
    const [entries, rules] = [...manual.matchAll(/```yaml\n([^`]+)```/g)].map(([, yaml]) => yaml)
    put(path, entries)
    put('__recordings__/interruptions.yaml', rules)
    expect((await lookup(open(), 'Cart > removing an item', 'Remove {item} from the cart')).own).toBeDefined()
    expect(await open().rules()).toHaveLength(1)
  })

  test('any text comes back as it went in, also from a CRLF checkout', async () => {
    const words = ['null', 'true', '0x1', '1e3', '---', '...', '<<<<<<< a', '__proto__', '\n  - ', '\r\n', '\u{e0001}']
    const signs = ' \t\n"\'\\#:,-?[]{}&*!|>%@`~\u00a0\u0085\u2028\ufeff\u200e\ud800'.split('')
    const awkward = fc.constantFrom(...words, ...signs)
    const pieces = fc.array(fc.oneof(awkward, awkward, fc.string({ unit: 'binary', maxLength: 3 })), { maxLength: 5 })
    const anyText = pieces.map((all) => all.join(''))
    const property = fc.asyncProperty(anyText, fc.uniqueArray(anyText, { minLength: 20 }), async (name, texts) => {
      fs.rmSync(path, { force: true })
      const entries = texts.map((one) => ({ ...task(one, one), asserts: [one], only: { steps: one } }))
      await save(
        open(),
        name,
        entries.map((entry) => learn(entry)),
      )
      put(path, `\uFEFF${text().replaceAll('\n', '\r\n')}`)
      const store = open('frozen')
      for (const entry of entries) expect((await lookup(store, name, entry.sentence)).own).toEqual(entry)
    })
    await fc.assert(property, { seed: 7, numRuns: 30 })
  })

  test('does not depend on the order of tests or of fields', async () => {
    await save(open(), 'b', [learn(task('B'))])
    await save(open(), 'a', [learn(task('A'))])
    const first = text()
    fs.rmSync(path)
    const steps = [{ screen, burst: undefined, action: { target: { role: 'button', label: 'OK' }, do: 'tap' } }]
    await save(open(), 'a', [learn({ steps, sentence: 'A', kind: 'task' })])
    await save(open(), 'b', [learn(task('B'))])
    expect(text()).toBe(first)
  })

  test('a checkout with a BOM and CRLF is left alone until it changes, and keeps its line ends', async () => {
    await save(open(), 'a', [learn(task('A'))])
    const checkout = `\uFEFF${text().replaceAll('\n', '\r\n')}`
    put(path, checkout)
    for (const mode of ['auto', 'update']) {
      const store = open(mode)
      await save(store, 'a', [learn(task('A'))])
      expect(await finish(store, 'a')).toEqual([])
      expect(text()).toBe(checkout)
    }
    await save(open(), 'b', [learn(task('B'))])
    expect(text()).toMatch(/task: B\r\n/)
  })
})

describe('modes', () => {
  test.each(['read-only', 'frozen', 'off'])('%s never writes', async (mode) => {
    await save(open(), 'a', [learn(task('A')), learn(task('Old'))])
    const before = text()
    const store = open(mode)
    expect((await lookup(store, 'a', 'A')).own).toEqual(mode === 'off' ? undefined : task('A'))
    await save(store, 'a', [learn(task('A', 'Other'))], { rules: [rule('Rate us')] })
    expect(await finish(store, 'a')).toHaveLength(mode === 'off' ? 0 : 1)
    expect(text()).toBe(before)
    expect(fs.readdirSync(root)).toEqual(['specs'])
  })

  test('an edited sentence adds its entry in place, and the old one is reported until -u', async () => {
    await save(open(), 't', [learn(task('A')), learn(task('B')), learn(task('C'))])
    const store = open()
    await save(store, 't', [reach('A'), learn(task('B2')), reach('C')])
    expect(await finish(store, 't')).toEqual([
      'Recordings written: specs/__recordings__/cart.spec.ts.yaml',
      expect.stringMatching(/^Obsolete in specs.*: "B" in "t"/),
    ])
    expect(outline()).toBe('t A B2 B C')

    const updating = open('update')
    await save(updating, 't', [learn(task('A')), learn(task('B2')), learn(task('C'))])
    expect(await finish(updating, 't')).toContainEqual(expect.stringMatching(/^Removed .*"B" in "t"/))
    expect(outline()).toBe('t A B2 C')
  })

  test('each use of a sentence has its own entry', async () => {
    await save(open(), 't', [learn(task('Next', 'One')), learn(task('Next', 'Two'), 2)])
    expect(await lookup(open(), 't', 'Next', { occurrence: 2 })).toEqual({
      own: task('Next', 'Two'),
      elsewhere: [task('Next', 'One')],
    })
    expect(await lookup(open(), 't', 'Next', { kind: 'check' })).toEqual({ elsewhere: [] })
  })

  test('update offers only what this run has learned', async () => {
    await save(open(), 'a', [learn(task('Sign in', 'Old'))], { rules: [rule('Rate us')] })
    const store = open('update')
    expect(await lookup(store, 'a', 'Sign in')).toEqual({ elsewhere: [] })
    expect(await store.rules()).toEqual([])

    await save(store, 'b', [learn(task('Sign in', 'New'))], { rules: [rule('Sale')] })
    expect(await lookup(store, 'a', 'Sign in')).toEqual({ elsewhere: [task('Sign in', 'New')] })
    expect(await store.rules()).toEqual([rule('Sale')])

    await finish(store, 'a', 'b')
    expect(await lookup(store, 'a', 'Sign in')).toEqual({ elsewhere: [] })
    expect(await open().rules()).toEqual([rule('Rate us'), rule('Sale')])
  })
})

describe('under update', () => {
  beforeEach(async () => {
    await save(open(), 'a', [learn(task('A1')), learn(task('A2'))])
    await save(open(), 'b', [learn(task('B'))])
  })

  test.each([
    ['a filtered run', [], ['a', 'b']],
    ['a failed test', [['a', [reach('A1')], false]], ['a', 'b']],
    ['a step that was not learned again', [['a', [reach('A1'), reach('A2')], true]], ['a', 'b']],
    ['a spec that does not load', [], []],
    ['a renamed test in a model outage', [['renamed', [reach('B')], false]], ['a', 'renamed']],
    ['one of two tests with the same name', [['a', [reach('A1')], true]], ['a', 'a', 'b']],
  ])('%s loses nothing', async (_, attempts, collected) => {
    const before = text()
    const store = open('update')
    for (const [name, steps, complete] of attempts) await save(store, name, steps, { complete })
    await finish(store, ...collected)
    expect(text()).toBe(before)
  })

  test("a deleted test's entries go, and the file with the last of them", async () => {
    const store = open('update')
    expect(await finish(store, 'b')).toContainEqual(expect.stringMatching(/^Removed .*the test "a"$/))
    expect(outline()).toBe('b B')
    await save(store, 'b', [])
    await finish(store, 'b')
    expect(fs.readdirSync(dirname(path))).toEqual([])
  })
})

describe('the rest of the suite', () => {
  test('offers each way of doing a sentence once, bar dependencies, dot folders and other variants', async () => {
    const record = (name, label, variant?) =>
      save(open('auto', variant), 't', [learn(task('Sign in', label))], { file: put(name, '') })
    await record('a/one.spec.md', 'Log in')
    await record('b/[id] (2)/two.test.tsx', 'Log in')
    await record('b/[id] (2)/three.spec.ts', 'Enter')
    await record('a/node_modules/x/x.spec.ts', 'Dependency')
    await record('.cache/x.spec.ts', 'Hidden')
    await record('b/four.spec.ts', 'Intră', 'md')

    const { elsewhere } = await lookup(open(), 'new', 'Sign in')
    expect(elsewhere).toEqual([task('Sign in', 'Log in'), task('Sign in', 'Enter')])
    expect(await lookup(open('auto', 'md'), 'new', 'Sign in')).toEqual({ elsewhere: [task('Sign in', 'Intră')] })
    expect(await open().finishRun([])).toEqual([])
  })

  test('a renamed spec finds its steps, and the file left behind is reported', async () => {
    await save(open(), 't', [learn(task('A'))], { rules: [rule('Rate us')] })
    const renamed = join(root, 'specs/basket.spec.ts')
    fs.renameSync(spec, renamed)
    const store = open()
    expect(await lookup(store, 't', 'A', { file: renamed })).toEqual({ elsewhere: [task('A')] })
    expect(await store.finishRun([])).toEqual([expect.stringMatching(/cart\.spec\.ts\.yaml is gone/)])
  })

  test('a variant stays inside its file name', async () => {
    for (const variant of ['../de', 'de', 'api 34.1']) await save(open('auto', variant), 't', [learn(task('A'))])
    expect(fs.readdirSync(dirname(path)).sort()).toEqual([
      'cart.spec.ts.%2e%2e%2fde.yaml',
      'cart.spec.ts.api%2034%2e1.yaml',
      'cart.spec.ts.de.yaml',
    ])
    expect(
      (await lookup(open('auto', 'api 34.1'), 't', 'A', { file: join(root, 'x.spec.ts') })).elsewhere,
    ).toHaveLength(1)
  })

  test('a pop-up has one rule, the newest', async () => {
    await save(open('auto', 'de'), 'a', [], { rules: [rule('Sale'), rule('Rate us')] })
    await save(open('auto', 'de'), 'b', [], { rules: [rule('Sale', 'Close')] })
    expect(await open('frozen', 'de').rules()).toEqual([rule('Rate us'), rule('Sale', 'Close')])
    expect(fs.readdirSync(join(root, '__recordings__'))).toEqual(['interruptions.de.yaml'])
    expect(await open().rules()).toEqual([])
  })

  test('files edited between watch-mode runs are read again', async () => {
    const other = put('other.spec.ts', '')
    const store = open()
    await save(store, 't', [learn(task('A', 'Old'))])
    await finish(store, 't')
    put(path, text().replace('Old', 'New'))
    expect((await lookup(store, 't', 'A')).own).toEqual(task('A', 'New'))
    expect((await lookup(store, 't', 'A', { file: other })).elsewhere).toEqual([task('A', 'New')])
  })
})

describe('a file that cannot be used', () => {
  const entryOf = (good) => good.slice(good.indexOf('      - task'))

  test.each([
    ['a merge conflict', (good) => `${good}<<<<<<< HEAD\n=======\n>>>>>>> main\n`, /:11 has a merge conflict/],
    ['a newer format', () => 'version: 3\nsuites: []\n', /has format 3.*Upgrade/],
    ['a cut-off file', (good) => good.slice(0, -12), /:1\d is damaged/],
    ['an empty file', () => '', /is damaged/],
    ['a misspelt field', (good) => good.replace('role:', 'rol:'), /:9 is damaged.*"rol"/],
    ['an entry twice', (good) => good + entryOf(good), /recorded twice/],
    [
      'a check that cannot fail',
      (good) => `${good}      - { check: c, screen: { package: p, anchors: [] }, predicates: [] }\n`,
      /:11 is damaged \(predicates/,
    ],
    ['another encoding', (good) => Buffer.from(good.replace('OK', 'Größe'), 'latin1'), /is damaged.*utf-8/],
    ['a file over the limit', (good) => `${good}#${' '.repeat(4 * 1024 * 1024)}`, /limit of 4 MB/],
  ])('%s stops only its own spec, and only -u replaces it', async (_, spoil, message) => {
    await save(open(), 't', [learn(task('A'))])
    const spoiled = Buffer.from(spoil(text()))
    put(path, spoiled)
    const store = open()

    const error = await lookup(store, 't', 'A').catch((thrown) => thrown)
    expect(error).toMatchObject({ name: 'RecordingError', message: expect.stringMatching(message) })
    expect(error.message).toContain(path)
    expect(await lookup(store, 't', 'A', { file: put('other.spec.ts', '') })).toEqual({ elsewhere: [] })
    await save(store, 't', [learn(task('B'))])
    expect(await finish(store, 't')).toEqual([expect.stringContaining('was not written')])
    expect(fs.readFileSync(path).equals(spoiled)).toBe(true)

    const updating = open('update')
    expect(await lookup(updating, 't', 'B')).toEqual({ elsewhere: [] })
    await save(updating, 't', [learn(task('B'))])
    await finish(updating, 't')
    expect(outline()).toBe('t B')
  })

  const CONFLICT = (good) => `${good}<<<<<<< HEAD\n=======\n>>>>>>> main\n`
  test.each([
    ['a merge conflict', CONFLICT],
    ['a newer format', (good) => good.replace(/version: \d+/, 'version: 99')],
    ['a cut-off file', (good) => good.slice(0, -12)],
    ['UTF-16', (good) => Buffer.from(`\uFEFF${good}`, 'utf16le')],
    ['a file over the limit', (good) => `${good}#${' '.repeat(4 * 1024 * 1024)}`],
  ])('with %s, -u of one test costs no other its entries', async (_, spoil) => {
    for (const name of ['one', 'Größe: "two"']) await save(open(), name, [learn(task('A'))])
    const spoiled = Buffer.from(spoil(text()))
    put(path, spoiled)
    const store = open('update')
    await save(store, 'one', [learn(task('B'))])
    expect(await finish(store, 'one', 'Größe: "two"')).toEqual([
      expect.stringContaining('"two"" did not run to a pass'),
    ])
    expect(fs.readFileSync(path).equals(spoiled)).toBe(true)
  })

  test('a test that it never held does not keep it from being replaced', async () => {
    await save(open(), 't', [learn(task('A'))])
    put(path, CONFLICT(text()))
    const store = open('update')
    await save(store, 't', [learn(task('B'))])
    await finish(store, 't', 'still to do')
    expect(outline()).toBe('t B')
  })

  test('what could not be written is written once it can be', async () => {
    const blocker = put('specs/__recordings__', '')
    const store = open('update')
    await save(store, 't', [learn(task('A'))])
    fs.rmSync(blocker)
    expect(await finish(store, 't')).toEqual([expect.stringContaining('Recordings written')])
    expect(outline()).toBe('t A')
  })

  test('damaged rules are named, and never replaced', async () => {
    const rules = put('__recordings__/interruptions.yaml', 'version: 1\nrules: oops\n')
    await expect(open().rules()).rejects.toThrow(`${rules}:2 is damaged`)
    expect(await open('update').finishRun([])).toEqual([expect.stringContaining('is damaged')])
    const store = open('update')
    await save(store, 't', [], { rules: [rule('Sale')] })
    expect(await store.finishRun([])).toEqual([expect.stringContaining('was not written')])
    expect(fs.readFileSync(rules, 'utf8')).toContain('oops')
  })

  test('is never written in the first place', async () => {
    const store = open()
    await save(store, 't', [learn(task('A')), learn({ kind: 'check', sentence: 'C', screen, predicates: [] })])
    await save(store, 'big', [learn(task('B', 'x'.repeat(4 * 1024 * 1024)))])
    expect((await finish(store, 't', 'big')).slice(1)).toEqual([
      expect.stringContaining('"C" in "t" was not recorded'),
      expect.stringContaining('would pass 4 MB'),
    ])
    expect(outline()).toBe('t A')
  })
})

test('secrets and their masks are refused, and the rest is kept', async () => {
  const { mask } = secret('hunter-two')
  secret('passphrase')
  const store = open()
  const steps = [task('Value', 'Hi hunter-two'), task('Mask', mask), task('Type hunter-two'), task('Type {passphrase}')]
  await save(
    store,
    't',
    steps.map((entry) => learn(entry)),
    { rules: [rule('Save hunter-two?')] },
  )
  await save(store, 'as hunter-two', [learn(task('A'))])
  await save(store, 't', [learn({ ...task('Only'), only: { key: mask } })])

  const lines = await finish(store, 't', 'as hunter-two')
  expect(lines.filter((line) => line.includes('holds a secret'))).toHaveLength(6)
  expect(lines.join()).not.toContain('hunter-two')
  expect(outline()).toBe('t Type {passphrase}')
  expect(await open().rules()).toEqual([])
})

test('workers and processes that write at once lose nothing', async () => {
  const script = `
    const [module, root, file, shard] = process.argv.slice(1)
    const store = new (await import(module)).RecordingStore({ root, mode: 'auto' })
    const learned = { kind: 'task', sentence: 'A', steps: [] }
    const steps = [{ kind: 'task', sentence: 'A', occurrence: 1, learned }]
    console.log('ready')
    await new Promise((resolve) => process.stdin.on('end', resolve).resume())
    await Promise.all([...Array(15).keys()].map((n) => store.save({ file, test: shard + n, steps, rules: [] })))`
  const module = new URL('../../src/recording/store.ts', import.meta.url).href
  const shards = ['a', 'b'].map((shard) =>
    promisify(execFile)(process.execPath, [
      '--import=tsx',
      '--input-type=module',
      '-e',
      script,
      module,
      root,
      spec,
      shard,
    ]),
  )
  await Promise.all(shards.map(({ child }) => new Promise((resolve) => child.stdout.once('data', resolve))))
  for (const { child } of shards) child.stdin.end()
  await Promise.all(shards)

  expect(text().match(/- test:/g)).toHaveLength(30)
  expect(fs.readdirSync(dirname(path))).toEqual(['cart.spec.ts.yaml'])
})

test('a large file is written less often, and neither lookups nor the end of the run miss an entry', async () => {
  const store = open()
  await save(store, 'large', [learn(task('A', 'x'.repeat(40_000)))])
  await save(store, 'next', [learn(task('B'))])
  expect(outline()).toBe('large A')
  expect((await lookup(store, 'next', 'B')).own).toEqual(task('B'))
  await expect.poll(outline, { timeout: 10_000 }).toBe('large A next B')
  await save(store, 'next', [reach('B'), learn(task('C'))])
  await finish(store, 'large', 'next')
  expect(outline()).toBe('large A next B C')
})

test('a disk that fills up in mid-write costs no entry, and the summary names the file', async () => {
  await save(open(), 'a', [learn(task('A'))])
  const before = text()
  const script = `
    const [module, root, file] = process.argv.slice(1)
    const store = new (await import(module)).RecordingStore({ root, mode: 'auto' })
    process.on('SIGXFSZ', () => {})
    const learned = { kind: 'task', sentence: 'B'.repeat(2e6), steps: [] }
    await store.save({ file, test: 'b', steps: [{ ...learned, occurrence: 1, learned }], rules: [] })
    console.log(await store.finishRun([]))`
  const module = new URL('../../src/recording/store.ts', import.meta.url).href
  const node = [process.execPath, '--import=tsx', '--input-type=module', '-e', script, module, root, spec]
  // A limit on the size of files cuts a write short, as a full disk does.
  const { stdout } = await promisify(execFile)('sh', ['-c', 'ulimit -f 1000 && exec "$@"', 'sh', ...node])

  expect(stdout).toContain(`Could not write ${path}: EFBIG`)
  expect(text()).toBe(before)
  expect(fs.readdirSync(dirname(path))).toEqual(['cart.spec.ts.yaml'])
})

test("takes over a dead process's lock", async () => {
  fs.mkdirSync(`${path}.lock`, { recursive: true })
  fs.utimesSync(`${path}.lock`, 0, 0)
  await save(open(), 't', [learn(task('A'))])
  expect(outline()).toBe('t A')
})

test('a plain password is recorded only where the spec file spells it out', async () => {
  for (const value of ['in-spec-1', 'from-env-2']) addSecret({ value, isInferred: true })
  put(spec, `test.each(['in-spec-1'])('as %s', (word) => mobile.task('Sign in with ' + word))`)
  const store = open()
  await save(store, 'as in-spec-1', [learn(task('Sign in with in-spec-1')), learn(task('Sign in with from-env-2'))])
  await save(store, 'as from-env-2', [learn(task('A'))])

  expect(await store.problems()).toEqual(Array(2).fill(expect.stringContaining('holds a secret')))
  expect(outline()).toBe('as in-spec-1 Sign in with in-spec-1')
})

test("people's comments outlast a write", async () => {
  await save(open(), 'b', [learn(task('A', '# no comment')), learn(task('B', 'Old'))])
  await save(open(), 'gone', [learn(task('A'))])
  const commented = text()
    .replace('version', '# on the file\nversion')
    .replace('  - test: b', '  # on a test\n  - test: b')
    .replace('task: A', 'task: A # on an entry')
    .replace(/label: Old.*/, '$& # on a step')
    .replace('test: gone', 'test: gone # on what goes')
  put(path, `\uFEFF${commented}# at the end`.replaceAll('\n', '\r\n'))

  const store = open('update')
  await save(store, 'a', [learn(task('A'))])
  await save(store, 'b', [reach('A'), learn(task('B', 'New'))])
  await finish(store, 'a', 'b')
  const lines = text()
    .split('\r\n')
    .map((line) => line.trim())
  expect(lines.flatMap((line, index) => (line.startsWith('# ') ? [[line, lines[index + 1]]] : [])).slice(1)).toEqual([
    ['# on the file', 'version: 2'],
    ['# on a test', '- test: b'],
    ['# on an entry', '- task: A'],
    ['# on a step', '- task: B'],
    ['# on what goes', '# at the end'],
    ['# at the end', ''],
  ])
  expect((await lookup(open(), 'b', 'A')).own).toEqual(task('A', '# no comment'))
})
