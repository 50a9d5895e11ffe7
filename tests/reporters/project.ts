import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createProject } from '../support/inline.ts'

const repo = resolve(import.meta.dirname, '../..')
export const moduleUrl = (path) => JSON.stringify(pathToFileURL(resolve(repo, path)).href)
export const allureApi = JSON.stringify(resolve(repo, 'node_modules/allure-js-commons/dist/esm/index.js'))

export function reportersConfig({ head = '', test = '', allure = "{ resultsDir: 'results' }" } = {}) {
  return `
import { attachReporters } from ${moduleUrl('dist/src/vitest/node/reporters.js')}
${head}
export default {
  plugins: [{
    name: 'reporters',
    configureVitest({ vitest }) {
      attachReporters(vitest, { allure: ${allure} })
      const terminal = attachReporters(vitest, { allure: ${allure} })
      terminal.addSummary(async (modules) => ['Files seen: ' + modules.length])
      terminal.notice('Waiting for "\\x1b[2J\\x07Pay"')
    },
  }],
  test: { ${test} },
}`
}

// The reporters render nothing but `meta.android`, so these tests write it themselves and need no phone.
const RECORDS = `
export const picture = { path: new URL('./screen.jpg', import.meta.url).pathname }
export const step = (kind, sentence, more) =>
  ({ kind, sentence, source: 'literal', outcome: 'passed', events: [], checks: [], modelCalls: 0, start: Date.now(), stop: Date.now(), ...more })
export const event = (kind, title, more) => ({ kind, title, start: Date.now(), stop: Date.now(), ...more })
export const attempt = (steps, more) => ({
  steps,
  usage: { modelCalls: 0, inputTokens: 0, outputTokens: 0, byPurpose: {} },
  device: { serial: 'emulator-5554', index: 0, model: 'Pixel 8', androidVersion: '15' },
  attachments: [],
  ...more,
})
export function record(task, outcome, attempts, more) {
  const checks = attempts.at(-1).steps.filter(({ kind }) => kind === 'assert').map(({ outcome }) => ({ verdict: outcome }))
  task.meta.android = { outcome, attempts, checks, modelCalls: 0, flaky: false, healed: false, ...more }
}
export const ours = (message) => Object.assign(new Error(message), { code: 'ANDROID_STEP' })
`

export function reportersProject(files) {
  return createProject({
    'vitest.config.ts': reportersConfig(),
    'records.js': RECORDS,
    'screen.jpg': 'a picture',
    ...files,
  })
}

export function resultsIn(project) {
  const files = project.files().filter((path) => path.startsWith('results/') && path.endsWith('-result.json'))
  return files.map((path) => JSON.parse(project.read(path)))
}
