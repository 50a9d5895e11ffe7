// The page of a paused test is in page/sharing.ts.
import { expect, onTestFinished, test } from 'vitest'
import { jestConfig, jestProject, SPEC } from '../jest/project.ts'
import { config, createProject } from '../support/inline.ts'
import { QUICK } from '../vitest/shop.ts'

test('under Vitest, a spec that can pause has no time limit, except in CI', async () => {
  const slow = (line) => `import { beforeAll, test } from 'vitest'
    ${line}
    const wait = () => new Promise((resolve) => setTimeout(resolve, 100))
    beforeAll(wait)
    test('is slow', wait)`
  const project = createProject({
    'vitest.config.ts': config({ test: 'testTimeout: 20, hookTimeout: 20, isolate: false, maxWorkers: 1' }),
    'pauses.test.ts': slow('const look = (mobile) => mobile.pause()'),
    'comment.test.ts': slow('// await mobile.pause()'),
  })
  onTestFinished(project.remove)
  const statesIn = async (env) =>
    (await project.run([], env)).modules.map(({ file, state }) => `${file} ${state}`).sort()
  expect(await statesIn({})).toEqual(['comment.test.ts failed', 'pauses.test.ts passed'])
  expect(await statesIn({ CI: 'true' })).toEqual(['comment.test.ts failed', 'pauses.test.ts failed'])
})

test('under Jest, a test outlasts its time limit in a pause, and goes on from what was done there', async () => {
  // A person, who is slower than the limit, and calls Studio as its page does.
  const head = `
    const call = (url, name, input) => fetch(url + 'api/' + name, { method: 'POST', body: JSON.stringify(input) })
    for (const stream of [process.stdout, process.stderr]) {
      const write = stream.write.bind(stream)
      stream.write = (text, ...rest) => {
        const [, url] = /Studio is at (http\\S+)/.exec(text) ?? []
        if (url) setTimeout(async () => {
          await call(url, 'try', { kind: 'task', sentence: 'Tap "Cart"', keep: false })
          await call(url, 'resume', { stepping: false })
        }, 200)
        return write(text, ...rest)
      }
    }`
  const project = jestProject({
    'jest.config.js': jestConfig({ head, options: `${QUICK}, timeouts: { target: 20_000 }`, jest: 'testTimeout: 100' }),
    'a.spec.js': `${SPEC}
      test('pauses', async () => {
        await mobile.pause()
        await assert('"Your cart is empty" is visible', PATIENT)
      })`,
  })
  onTestFinished(project.remove)
  const run = await project.jest()
  expect([run.test('pauses').status, run.exitCode], run.output).toEqual(['passed', 0])
})
