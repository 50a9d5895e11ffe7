import { expect, onTestFinished, test, vi } from 'vitest'
import { config, createProject } from '../support/inline.ts'
import { QUICK, SPEC } from './shop.ts'

const RUNS = 4

// After each run, it prints what the main process holds and asks for another run.
const GAUGE = `{ name: 'gauge', configureVitest({ vitest }) {
  vitest.config.reporters.push({ onWatcherStart() {
    setTimeout(() => {
      const watchers = process.getActiveResourcesInfo().filter((kind) => kind === 'FSEventWrap').length
      const sockets = process.report.getReport().libuv.filter(({ type }) => type === 'tcp').length
      console.log('holds', JSON.stringify({ watchers, sockets }))
      if (++runs < ${RUNS}) vitest.rerunFiles()
    }, 300)
  } })
} }`

test('reruns in watch mode leave no socket and no file watcher behind', async () => {
  const options = `${QUICK}, timeouts: { dwell: 0, target: 20_000 }`
  const project = createProject({
    'vitest.config.ts': config({ options, head: 'let runs = 0' }).replace('plugins: [', `plugins: [${GAUGE}, `),
    'a.spec.ts': `${SPEC}\ntest('looks', () => assert(TRUE, PATIENT))`,
  })
  const { child, output, done } = project.start(['--watch'])
  onTestFinished(() => child.kill() && done.then(() => project.remove()))
  const readings = () => [...output().matchAll(/holds (.*)\n/g)].map(([, json]) => JSON.parse(json))
  await vi.waitUntil(() => readings().length === RUNS, { timeout: 110_000 })

  expect(output().match(/Tests +1 passed/g)).toHaveLength(RUNS)
  const [first, last] = [readings()[0], readings().at(-1)]
  expect(first.watchers).toBeGreaterThan(0)
  expect(last.watchers).toBeLessThanOrEqual(first.watchers)
  expect(last.sockets).toBeLessThanOrEqual(first.sockets + 1)
})
