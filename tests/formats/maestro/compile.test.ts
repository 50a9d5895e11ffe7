import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { fill } from '../../../src/core/params.ts'
import { parseCheck, parseTask } from '../../../src/literal/parse.ts'
import { compile, flowOf } from './support.ts'

const AsyncFunction = (async () => {}).constructor
// In two parts, or Vitest would obey it here.
const DIRECTIVE = ['@vitest', 'environment'].join('-')
const task = (sentence) => `await mobile.task('${sentence}')`

describe('a command becomes its sentence', () => {
  test.each([
    ['tapOn: Forgot your password?', task('Tap "Forgot your password?"')],
    ['tapOn: 007', task('Tap "007"')],
    ['tapOn: .*results', task('Tap text matching /.*results/')],
    ['tapOn: { id: save, text: OK, enabled: true }', task('Tap #save with text "OK" that is enabled')],
    ['tapOn: { text: Add, index: 11, childOf: { id: list } }', task('Tap the 12th "Add" in #list')],
    ['tapOn: { text: Add, index: -2 }', task('Tap the second last "Add"')],
    ['tapOn: { below: { text: A, above: B } }', task('Tap anything below ("A" above "B")')],
    ['tapOn: { containsDescendants: [A, B] }', task('Tap anything that holds ("A") that holds ("B")')],
    ['tapOn: { width: 48, tolerance: 2 }', task('Tap anything that is 48 pixels wide give or take 2')],
    ['tapOn: { point: "50%,80%" }', task('Tap the point 50%, 80%')],
    ['longPressOn: { id: map, point: "10,20" }', task('Long press the point 10, 20 of #map')],
    ['tapOn: { text: Skip, optional: true }', `await optional(() => mobile.task('Tap "Skip"'))`],
    // As in Maestro, the last of two equal options counts.
    ['tapOn: { text: Cancel, text: Save }', task('Tap "Save"')],
    ['tapOn: "Save"# as Maestro takes it', task('Tap "Save"')],
    [
      'assertNotVisible: ${NAME}',
      `await assert('{NAME} is not visible', { params: { NAME: await js.defined('NAME') } })`,
    ],
    ['swipe: { direction: LEFT }', task('Swipe left')],
    ['action: back', task('Press back')],
    [
      'launchApp: { clearState: true, arguments: { n: 4, s: "4" } }',
      `await mobile.launch({ clear: true, extras: { n: 4, s: '4' } })`,
    ],
    ['launchApp: com.example.maps', `await flow({ appId: 'com.example.maps' }, () => mobile.launch())`],
    [
      'extendedWaitUntil: { notVisible: Busy, timeout: 30_000 }',
      `await assert('"Busy" is not visible within 30 seconds')`,
    ],
    ['assertWithAI: the {cart} is empty', `await assert('the {{cart}} is empty')`],
    ["assertTrue: ${price == '$5'}", `await js.assert("price == '$5'")`],
    [
      'inputText: \\${A} is ${A}',
      "await mobile.task('Type {text}', { params: { text: `\\${A} is ${await js('A')}` } })",
    ],
    ['runFlow: { when: { platform: iOS }, commands: [shake] }', '// Left out: the commands for ios only.'],
  ])('%s', (command, code) => {
    expect(compile({ 'a.yaml': flowOf(`- ${command}`) })).toEqual({ code, problems: [] })
  })
})

describe('what cannot run is named with its line', () => {
  test.each([
    ['- back\n- tapon: Save', /^a.yaml:5 tapon: there is no such command. The nearest is tapOn$/],
    ['- tapOn:\n    txt: Save', /^a.yaml:4 tapOn: unknown option "txt"$/],
    ['- tapOn:\n  text: Save', /^a.yaml:4 tapOn: "text" must be indented/],
    ['- assertVisible: Paid\n  assertVisible: Done', /^a.yaml:5 : "assertVisible" stands twice/],
    ['- runFlow:\n    commands: [back]\n    commands: [scroll]', /^a.yaml:6 : "commands" stands twice/],
    ['- tapOn: Save\n  action: back', /^a.yaml:4 tapOn: "action" must be indented/],
    ['- tapOn: {}', /^a.yaml:4 tapOn: the selector is empty/],
    ['- assertNotVisible: ""', /^a.yaml:4 assertNotVisible: .*blank/],
    ['- tapOn: { css: .save }', /^a.yaml:4 tapOn: css/],
    ['- tapOn: { point: "120%, 5%" }', /^a.yaml:4 tapOn: expected a point on the screen/],
    ['- back\n- tapOn: "Save\n- back', /^a.yaml:\d : This is not valid YAML/],
    ['- tapOn: *results', /^a.yaml:4 : \*results names no anchor/],
    ['- back\n---\n- assertVisible: Done', /^a.yaml:5 : A flow has one "---"/],
    ['- runFlow: gone.yaml', /^a.yaml:4 runFlow: there is no file "gone.yaml"$/],
    ['- assertTrue: ${a} == ${b}', /^a.yaml:4 assertTrue: this condition can never fail/],
    ['- assertTrue: output.count == 3', /can never fail/],
    ['- repeat:\n    commands: [back]', /^a.yaml:4 repeat: .*never end/],
    ['- repeat:\n    times: 2\n    commands:\n      - back\n      - pressKey: Any', /^a.yaml:8 pressKey: /],
    ['- evalScript: ${output.name = faker.name().firstName()}', /^a.yaml:4 evalScript: .*faker/],
    ['- retry:\n    commands:\n      - inputText: ${faker.name().firstName()}', /^a.yaml:6 inputText: .*faker/],
    ['- assertNotVisible: ${"$" + price}', /^a.yaml:4 assertNotVisible: .*could never fail/],
    ['- back\n-', /^a.yaml:5 : no command follows/],
  ])('%j', (commands, problem) => {
    expect(compile({ 'a.yaml': flowOf(commands) }).problems).toEqual([expect.stringMatching(problem)])
  })

  test.each(['// We once used faker.name()', 'const faker = { name: () => 1 }\nfaker.name()'])(
    '%j needs no faker',
    (script) => {
      expect(compile({ 'a.yaml': flowOf('- runScript: a.js'), 'a.js': script }).problems).toEqual([])
    },
  )

  test('a cycle of sub-flows is one, and a sub-flow that is run twice is not', () => {
    const files = { 'a.yaml': flowOf('- runFlow: b.yaml\n- runFlow: b.yaml') }
    expect(compile({ ...files, 'b.yaml': flowOf('- back') }).problems).toEqual([])
    expect(compile({ ...files, 'b.yaml': flowOf('- back\n- runFlow: a.yaml') }).problems).toEqual([
      'b.yaml:5 runFlow: these flows run each other without end: a.yaml → b.yaml → a.yaml',
    ])
  })

  test('aliases that multiply are refused', () => {
    const levels = Array.from({ length: 12 }, (_, at) => `l${at + 1}: &l${at + 1} [${Array(9).fill(`*l${at}`).join()}]`)
    const { problems } = compile({ 'a.yaml': flowOf('- back', `l0: &l0 [a]\n${levels.join('\n')}`) })
    expect(problems).toEqual([expect.stringContaining('too large')])
  })
})

test('a file gives the same code however it was saved', () => {
  const text = flowOf('# Größe\n- tapOn: Größe')
  const clean = compile({ 'a.yaml': text })
  expect(clean.code).toBe(`// Größe\n${task('Tap "Größe"')}`)
  for (const saved of [
    `\ufeff${text.replaceAll('\n', '\r\n')}`,
    `---\n${text}---\n`,
    Buffer.from(`\ufeff${text}`, 'utf16le'),
  ]) {
    expect(compile({ 'a.yaml': saved })).toEqual(clean)
  }
  expect(compile({ 'a.yaml': Buffer.from(text, 'latin1') }).problems).toEqual([expect.stringContaining('UTF-8')])
})

test('any text stays text, in the code and in the sentence', async () => {
  const bits = [
    ...'"\'“”«»`\\/{}#()|.*$ \n\r\u2028\0'.split(''),
    '{a}',
    '{{a}}',
    '*/',
    ', then tap ',
    `${DIRECTIVE} x`,
    'é',
    '3',
  ]
  const texts = fc
    .array(fc.constantFrom(...bits), { minLength: 1, maxLength: 6 })
    .map((parts) => parts.join(''))
    .filter((text) => text.trim() !== '' && !text.includes('${'))
  const check = async (text) => {
    const commands = [
      { inputText: { text, label: text } },
      { tapOn: { id: text } },
      { assertVisible: { text, below: text } },
    ]
    const { code, problems } = compile({ 'a.yaml': flowOf(JSON.stringify(commands).replaceAll('\u2028', '\\L')) })
    expect(problems).toEqual([])
    expect(code).not.toContain(DIRECTIVE)
    const read = []
    const reader =
      (parse) =>
      (sentence, { params = {} } = {}) =>
        read.push(fill(parse(sentence), params))
    await new AsyncFunction('mobile', 'assert', code)({ task: reader(parseTask) }, reader(parseCheck))
    const [typing, tap] = read.slice(0, 2).map(([{ steps }]) => steps.map(({ action }) => action))
    const { target } = read[2].predicate
    const nameOf = ({ label, id, textMatching, idMatching }) => label ?? id ?? (textMatching ?? idMatching).slice(1, -1)
    expect([typing, tap.length]).toEqual([[{ do: 'type', text }], 1])
    expect([tap[0].target, target, target.below].map(nameOf)).toEqual([text, text, text])
  }
  await fc.assert(fc.asyncProperty(texts, check), { seed: 15, numRuns: 400 })
})
