import { spawn } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, relative, resolve } from 'node:path'
import { stripVTControlCharacters } from 'node:util'

const repo = resolve(import.meta.dirname, '../..')
const LINKED = ['vitest', '@wdio/globals', 'zod']
const OUTER_RUN = /^(VITEST($|_(?!ANDROID))|TEST$|NODE_ENV$|MODE$|TINYPOOL_|FORCE_COLOR$|FORCE_TTY$)/

/**
 * A config for one virtual phone with the shop on it. All three are source text:
 * `options` are added to those of `android()`, `test` to Vitest's own, and `head` goes after the imports.
 */
export function config({ options = '', test = '', head = '' } = {}) {
  return `
import { defineConfig } from 'vitest/config'
import { android } from 'vitest-android/plugin'
import { virtualPhone } from 'vitest-android/virtual'
${head}
export default defineConfig({
  plugins: [android({ ...{ app: { package: 'com.example.shop' }, devices: [virtualPhone()] }, ${options} })],
  test: { ${test} },
})
`
}

/** A throwaway project that has this package, as last built into dist/, linked into its node_modules. */
export function createProject(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'vitest-android-test-')))
  mkdirSync(join(root, 'node_modules/@wdio'), { recursive: true })
  symlinkSync(repo, join(root, 'node_modules/vitest-android'))
  for (const name of LINKED) symlinkSync(join(repo, 'node_modules', name), join(root, 'node_modules', name))

  const project = {
    root,
    write(more) {
      for (const [path, text] of Object.entries(more)) {
        mkdirSync(dirname(join(root, path)), { recursive: true })
        writeFileSync(join(root, path), text)
      }
    },
    read: (path) => readFileSync(join(root, path), 'utf8'),
    exists: (path) => existsSync(join(root, path)),
    /** Every file in the project, bar node_modules, as a relative path. */
    files: () => filesUnder(root).map((path) => relative(root, path)),
    /** Starts `vitest ARGS`, and gives `{ child, output(), done }` at once. */
    start: (args = ['run'], env = {}) => startVitest(root, args, env),
    /** Runs `vitest run ARGS` to its end. */
    run: (args = [], env = {}) => startVitest(root, ['run', ...args], env).done,
    remove: () => rmSync(root, { recursive: true, force: true }),
  }
  project.write({ 'package.json': '{ "type": "module" }', 'vitest.config.ts': config(), ...files })
  return project
}

let runs = 0

function startVitest(root, args, env) {
  const resultsFile = join(root, `results-${++runs}.json`)
  rmSync(join(root, 'allure-results'), { recursive: true, force: true })
  const reporters = ['--reporter=default', `--reporter=${join(import.meta.dirname, 'results-reporter.js')}`]
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_RUN.test(name)))
  const child = spawn(process.execPath, [join(root, 'node_modules/vitest/vitest.mjs'), ...args, ...reporters], {
    cwd: root,
    env: { ...inherited, NO_COLOR: '1', INLINE_RESULTS_FILE: resultsFile, ...env },
  })
  let printed = ''
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (printed += text))
  const output = () => stripVTControlCharacters(printed)
  const done = new Promise((resolve) => child.on('close', resolve)).then((exitCode) =>
    resultsOf({ root, resultsFile, exitCode, output: output() }),
  )
  return { child, output, done }
}

/**
 * - `tests`: `{ file, name, fullName, state, note, errors, meta, annotations, flaky, duration }`; `test(name)` finds one
 * - `modules`: `{ file, state, errors }`, with the errors of the file's suites and hooks
 * - `allure`: the parsed result files; `allureOf(name)` finds one
 */
function resultsOf({ root, resultsFile, exitCode, output }) {
  const { tests = [], modules = [], unhandled = [] } = existsSync(resultsFile) ? readJson(resultsFile) : {}
  const allure = filesUnder(join(root, 'allure-results'))
    .filter((path) => path.endsWith('-result.json'))
    .map(readJson)
  const find = (items, name) => {
    const found = items.find((item) => item.name === name || item.fullName === name)
    if (!found) throw new Error(`The run has no result named "${name}". It printed:\n${output}`)
    return found
  }
  return {
    exitCode,
    output,
    tests,
    modules,
    unhandled,
    allure,
    test: (name) => find(tests, name),
    allureOf: (name) => find(allure, name),
  }
}

function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'))
}

function filesUnder(dir) {
  if (!existsSync(dir)) return []
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name === 'node_modules') return []
    return entry.isDirectory() ? filesUnder(join(dir, entry.name)) : [join(dir, entry.name)]
  })
}
