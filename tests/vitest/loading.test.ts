// Pages that are still loading, and a time that is no clock, through real Vitest.
import { afterAll, beforeAll, expect, test } from 'vitest'
import { config, createProject } from '../support/inline.ts'
import { SPEC } from './shop.ts'

const GONE = 'the Tent is gone from the list'

const files = {
  'vitest.config.ts': config({
    head: `import { ui } from 'vitest-android/virtual'
      const rows = () => ['Cap', 'Mug', 'Scarf'].map((name) => ui.item(name, { summary: 'In stock' }))
      const pages = {
        searching: () => [ui.text('Searching…')],
        found: () => [ui.list(rows())],
        spinner: () => [ui.list([...rows(), ui.spinner()])],
        more: () => [ui.list([...rows(), ui.button('Load more', () => {})])],
        time: (app) => {
          const state = app.local({ time: '7:30' })
          return [ui.text(state.time), ui.button('+', () => (state.time = '10:30')), ui.button('Dead', () => {})]
        },
      }
      const screens = Object.fromEntries(Object.entries(pages).map(([name, body]) => [name, (app) => ({ title: 'Results', body: body(app) })]))
      const main = (app) => ({ title: 'Pages', body: Object.keys(pages).map((name) => ui.button(name, () => app.open(name))) })
      const phone = virtualPhone({ transition: 0 })
      phone.install({ package: 'com.example.pages', name: 'Pages', screens: { main, ...screens } })`,
    options: `devices: [phone], app: { package: 'com.example.pages', reset: 'relaunch' }, timeouts: { check: 500, dwell: 0 }`,
  }),
  'a.spec.ts': `${SPEC}
    const on = (page, claim) => async () => {
      await mobile.task('Tap "' + page + '"')
      await assert(claim)
    }
    test('absent while searching', on('searching', '"Backpack" is not visible'))
    test('absent from the results', on('found', '"Backpack" is not visible'))
    for (const page of ['spinner', 'more', 'found']) test('gone: ' + page, on(page, '${GONE}'))
    test('a time is set', () => mobile.task('Tap "time", then tap "+"'))
    test('nothing is set', () => mobile.task('Tap "time", then tap "Dead"'))`,
  '__recordings__/a.spec.ts.yaml': `version: 2\ntests:\n${['spinner', 'more', 'found']
    .map(
      (page) => `  - test: "gone: ${page}"
    entries:
      - check: ${GONE}
        screen: { package: com.example.pages, anchors: [] }
        predicates: [{ is: gone, target: { label: Tent } }]\n`,
    )
    .join('')}`,
}

let project, run

beforeAll(async () => {
  project = createProject(files)
  run = await project.run()
})
afterAll(() => project.remove())

test.for([
  ['absent while searching', 'inconclusive'],
  ['absent from the results', 'passed'],
  ['gone: spinner', 'inconclusive'],
  ['gone: more', 'inconclusive'],
  ['gone: found', 'passed'],
])('%s is %s', ([name, verdict]) => {
  const { state, meta } = run.test(name)
  expect([meta.android.checks[0].verdict, state === 'passed']).toEqual([verdict, verdict === 'passed'])
})

test('a tap that sets a time is a change, and a dead one is reported', () => {
  const hasWarning = (name) => JSON.stringify(run.test(name).meta.android).includes('"warning"')
  expect(run.test('a time is set').state).toBe('passed')
  expect([hasWarning('a time is set'), hasWarning('nothing is set')]).toEqual([false, true])
})
