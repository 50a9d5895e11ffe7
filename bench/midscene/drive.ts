// Runs in a process of its own, in the folder where Midscene is installed, and prints what it sent to the model.
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import type { AddressInfo } from 'node:net'
import { resolve } from 'node:path'
import { json } from 'node:stream/consumers'
import { DEFAULT_SETUP } from '../../fixtures/options.ts'
import { sum } from '../figure.ts'
import { type Frame, SAME_TASK } from '../specs/scenarios.ts'

/** The bytes of text in each call. */
export interface TextSizes {
  task: number[]
  check: number[]
}

interface Message {
  role: string
  content: string | { text?: string }[]
}

interface MidsceneAgent {
  aiAct(goal: string): Promise<unknown>
  aiAssert(claim: string): Promise<unknown>
  destroy(): Promise<void>
}

const load = createRequire(resolve('package.json'))
const { Agent } = load('@midscene/core/agent') as { Agent: new (device: object, options: object) => MidsceneAgent }
const { defineActionTap } = load('@midscene/core/device') as {
  defineActionTap: (tap: (point: { x: number; y: number }) => Promise<void>) => object
}

const { width, height } = DEFAULT_SETUP.display
const frames = JSON.parse(await readFile(process.argv[2] ?? '', 'utf8')) as Frame[]
let shown = 0
let sizes: number[] = []

/** It can only tap. Each further action that a real device offers would make Midscene's prompt longer. */
const device = {
  interfaceType: 'android',
  size: async () => ({ width, height }),
  screenshotBase64: async () => `data:image/png;base64,${frames[shown]?.png}`,
  actionSpace: () => [
    defineActionTap(async ({ x, y }) => {
      const box = frames[shown]?.target
      const hasHit = box && x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height
      if (!hasHit) throw new Error(`The tap at ${x},${y} missed.`)
      shown += 1
    }),
  ],
}

/** What a model that is right the first time would say, in the form that Midscene asks of Qwen3-VL. */
function answerTo(prompt: string): string {
  if (prompt.includes('StatementIsTruthy')) return '<data-json>{"StatementIsTruthy": true}</data-json>'
  const box = frames[shown]?.target
  if (!box) return '<complete success="true">Done.</complete>'
  const edges = [box.x / width, box.y / height, (box.x + box.width) / width, (box.y + box.height) / height]
  const bbox = edges.map((edge) => Math.round(edge * 1000))
  if (!prompt.includes('<action-type>')) return JSON.stringify({ bbox })
  const locate = { prompt: SAME_TASK.steps[shown]?.listed, bbox }
  return `<action-type>Tap</action-type><action-param-json>${JSON.stringify({ locate })}</action-param-json>`
}

function textsOf({ content }: Message): string[] {
  return typeof content === 'string' ? [content] : content.map(({ text = '' }) => text)
}

const stub = createServer((request, response) => {
  void json(request).then((body) => {
    const texts = (body as { messages: Message[] }).messages.flatMap(textsOf)
    sizes.push(sum(texts.map((text) => Buffer.byteLength(text))))
    const message = { role: 'assistant', content: answerTo(texts.join('\n')) }
    response.setHeader('content-type', 'application/json')
    response.end(JSON.stringify({ choices: [{ index: 0, finish_reason: 'stop', message }] }))
  })
})
await once(stub.listen(0, '127.0.0.1'), 'listening')

async function sizesOf(work: () => Promise<unknown>): Promise<number[]> {
  sizes = []
  await work()
  return sizes
}

async function run(): Promise<TextSizes> {
  shown = 0
  const agent = new Agent(device, {
    generateReport: false,
    cache: { id: 'bench' },
    modelConfig: {
      MIDSCENE_MODEL_BASE_URL: `http://127.0.0.1:${(stub.address() as AddressInfo).port}/v1`,
      MIDSCENE_MODEL_API_KEY: 'stub',
      MIDSCENE_MODEL_NAME: 'stub',
      MIDSCENE_MODEL_FAMILY: 'qwen3-vl',
    },
  })
  const task = await sizesOf(() => agent.aiAct(SAME_TASK.goal))
  if (shown !== SAME_TASK.steps.length) throw new Error(`It stopped after ${shown} taps.`)
  const check = await sizesOf(() => agent.aiAssert(SAME_TASK.check.free))
  await agent.destroy()
  return { task, check }
}

console.log(JSON.stringify({ first: await run(), second: await run() }))
stub.close()
stub.closeAllConnections()
