import { expect, onTestFinished, test, vi } from 'vitest'
import { config, createProject } from '../support/inline.ts'
import { QUICK, SPEC } from './shop.ts'

const RUNS = 4

// After each run, it prints what the main process holds and asks for another run.
const GAUGE = `{ name: 'gauge', configureVitest({ vitest }) {
  vitest.config.reporters.push({ onWatcherStart() {
    setTimeout(async () => {
      const count = () => ({
        watchers: process.getActiveResourcesInfo().filter((kind) => kind === 'FSEventWrap').length,
        sockets: process.report.getReport().libuv.filter(({ type }) => type === 'tcp').length,
      })
      first ??= count()
      // What is only slow to close is not left behind.
      const hasGrown = ({ watchers, sockets }) => watchers > first.watchers || sockets > first.sockets + 1
      for (let wait = 0; wait < 30 && hasGrown(count()); wait++) await new Promise((resolve) => setTimeout(resolve, 100))
      console.log('holds', JSON.stringify(runs === 0 ? first : count()))
      if (++runs < ${RUNS}) vitest.rerunFiles()
    }, 300)
  } })
} }`

test('reruns in watch mode leave no socket and no file watcher behind', async () => {
  const options = `${QUICK}, timeouts: { dwell: 0, target: 20_000 }`
  const project = createProject({
    'vitest.config.ts': config({ options, head: 'let runs = 0, first' }).replace('plugins: [', `plugins: [${GAUGE}, `),
    'a.spec.ts': `${SPEC}\ntest('looks', () => assert(TRUE, PATIENT))`,
  })
  const { child, output, done } = project.start(['--watch'])
  onTestFinished(() => child.kill() && done.then(() => project.remove()))
  const readings = () => [...output().matchAll(/holds (.*)\n/g)].map(([, json]) => JSON.parse(json))
  await vi.waitUntil(() => readings().length === RUNS, { timeout: 220_000 })

  expect(output().match(/Tests +1 passed/g)).toHaveLength(RUNS)
  const [first, last] = [readings()[0], readings().at(-1)]
  expect(first.watchers).toBeGreaterThan(0)
  expect(last.watchers).toBeLessThanOrEqual(first.watchers)
  expect(last.sockets).toBeLessThanOrEqual(first.sockets + 1)
})
