import { readSpec } from '../../src/formats/markdown/read.ts'
import { vitestModuleOf } from '../../src/vitest/node/formats.ts'

export const compileSpec = (markdown, file, root) => vitestModuleOf(readSpec(markdown, file, root), file)

/** Runs a compiled spec against a list of calls, and gives each test's options and calls by its full name. */
export async function testsOf(markdown, { file = '/project/shop.spec.md', root = '/project', env = {} } = {}) {
  const body = compileSpec(markdown, file, root).code.replace(/^import .*$/gm, '')
  const suites = []
  const declared = []
  let calls = []
  const note = (kind) => (sentence, options) => {
    const extras = { ...options.params, ...(options.repair === false && { repair: false }) }
    calls.push(Object.keys(extras).length > 0 ? [kind, sentence, extras] : [kind, sentence])
  }
  const test = (name, options, run) => declared.push({ name: [...suites, name].join(' > '), options, run })
  const api = {
    describe(name, declare) {
      suites.push(name)
      declare()
      suites.pop()
    },
    test: Object.assign(test, { todo: test }),
    mobile: { task: note('task') },
    verify: note('verify'),
    assert: Object.assign(note('assert'), { soft: note('assert.soft') }),
    secret: (value) => ({ secret: value }),
    process: { env },
  }
  // oxlint-disable-next-line typescript/no-implied-eval -- running the generated code is the test
  new Function(...Object.keys(api), body)(...Object.values(api))

  const tests = {}
  for (const { name, options, run } of declared) {
    calls = []
    await run?.()
    tests[name] = run ? { ...options, calls } : 'todo'
  }
  return tests
}

/** The calls of a spec's only test. */
export async function callsOf(markdown, options) {
  const [only, ...more] = Object.values(await testsOf(markdown, options))
  if (more.length > 0) throw new Error('The spec has several tests.')
  return only.calls
}
