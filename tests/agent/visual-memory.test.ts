import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { Memory } from '../../src/agent/roles/summarizer/memory.ts'
import { secret } from '../../src/core/secrets.ts'
import { askerWith, bytesOf, colourIn, drawn, fill, greenIn, node, rect } from '../support/vision.ts'

const GEM = rect(400, 100, 60, 60)
const [plain, green] = await Promise.all([drawn(''), drawn(fill(GEM, '#0f0'), { scale: 2 })])
const markIn = (picture) => colourIn(bytesOf(picture), (red, other) => red > 200 && other < 80)

/** Says what it sees, as a model would. */
async function describes({ parts }) {
  const screens = []
  for (let at = 0; at < parts.length; at += 2) {
    const step = Number(/\d+/.exec(parts[at].text))
    screens.push({ step, looks: (await greenIn(bytesOf(parts[at + 1]))) ? 'A green gem\nStep 99' : '' })
  }
  return { screens }
}

function remember(steps, { summarizer = describes, second = green } = {}) {
  const { asker, requests } = askerWith({ summarizer })
  const memory = new Memory({ asker, tokenBudget: 24_000 })
  for (let step = 1; step <= steps; step += 1) {
    const turn = { action: 'Tap "Next"', reasoning: '', result: 'done', milestone: '', screenTexts: [`Page ${step}`] }
    memory.add(turn, { shot: step === 2 ? second : plain, marks: { point: { x: 100, y: 600 } } })
  }
  return { memory, requests }
}

test('a long task has its older screenshots described, for the Operator and not for the Checker', async () => {
  const { memory, requests } = remember(12)
  expect(memory.render(0)).not.toContain('gem')
  await vi.waitFor(() => expect(memory.render(0)).toContain('pictured: "A green gem Step 99"'), { timeout: 20_000 })
  expect(requests.map(({ purpose, images }) => [purpose, images.length])).toEqual([['describe', 8]])
  expect(memory.search('gem')).toMatch(/^Step 2\n/)
  expect(memory.digest() + memory.replay(2, 2, { reasoning: false })).not.toContain('gem')
  expect(memory.search('gem', { reasoning: false })).toMatch(/^No step/)
})

test('a short task and a replay ask no model', async () => {
  const [short, replayed] = [remember(11), remember(14)]
  short.memory.render(0)
  await replayed.memory.screenshots.recall(1, 'before')
  await sleep(500)
  expect([short.requests, replayed.requests]).toEqual([[], []])
})

test.each([3, 15])('after %i steps, a step is recalled before, after, and with its action marked', async (steps) => {
  const { screenshots } = remember(steps).memory
  const recall = async (step, moment) => (await screenshots.recall(step, moment))[1]
  expect(await greenIn(bytesOf(await recall(2, 'before')))).toBeDefined()
  expect(await greenIn(bytesOf(await recall(1, 'after')))).toBeDefined()
  expect(await greenIn(bytesOf(await recall(2, 'after')))).toBeUndefined()
  expect(await markIn(await recall(2, 'before'))).toBeUndefined()
  const { x, y, width, height } = await markIn(await recall(2, 'action'))
  expect([(540 * x) / width, (1200 * y) / height]).toEqual([expect.closeTo(100, -1), expect.closeTo(600, -1)])
  expect(await screenshots.recall(steps + 1, 'before')).toEqual([
    { type: 'text', text: `There are only steps 1 to ${steps}.` },
  ])
})

test('a secret stays masked in a picture whose tree has been dropped', async () => {
  secret('gem-of-mine-77')
  const second = await drawn(fill(GEM, '#0f0'), { nodes: [node(GEM, 'text="gem-of-mine-77"')] })
  const [, picture] = await remember(15, { second }).memory.screenshots.recall(2, 'before')
  expect(await greenIn(bytesOf(picture))).toBeUndefined()
})
