// Tries the prompts on a real model: tsx bench/model-trial.ts MODEL CAPTURES_DIR [tasks|claims]
import { existsSync, mkdtempSync, readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { virtualPhone } from '../fixtures/index.ts'
import type { Agent } from '../src/agent/agent.ts'
import { openAttempt } from '../src/host/attempt.ts'
import { resolveOptions } from '../src/host/options.ts'
import { startRun } from '../src/host/start.ts'
import type { StepRecord } from '../src/trace/record.ts'
import { CLAIMS, TASKS } from './model-trial-cases.ts'

const [model, capturesDir = '', part] = process.argv.slice(2)
if (!model || !existsSync(capturesDir)) throw new Error('Give a model, such as relay, and the folder of captures.')

const phone = virtualPhone()
const root = mkdtempSync(join(tmpdir(), 'vitest-android-trial-'))
const options = resolveOptions({ devices: [phone], model }, { ci: false, update: true })
const run = startRun(options, { root, env: process.env, owner: 'the model trial', notice: console.log })
const lease = await run.leases.acquire(new AbortController().signal)

async function attempt(name: string, work: (agent: Agent) => Promise<StepRecord>): Promise<StepRecord> {
  const test = { file: join(root, 'trial.spec.ts'), test: name }
  const agent = await openAttempt(run, lease, { test, artifactsDir: join(root, 'artifacts') })
  const step = await work(agent)
  await agent.finish({ passed: true })
  return step
}

function report(isRight: boolean, label: string, step: StepRecord): void {
  const actions = step.events.filter(({ kind }) => kind === 'action').length
  const remark = step.problem ? `${step.problem.message} ${step.problem.seen ?? ''}` : (step.needsModel ?? 'recorded')
  console.log(
    [
      isRight ? 'right' : 'WRONG',
      label,
      step.outcome,
      `${actions} actions`,
      `${step.modelCalls} calls`,
      step.sentence,
      remark,
    ].join(' | '),
  )
}

async function tryTasks(): Promise<void> {
  for (const { goal, options: taskOptions, flow, prepare, isReached } of TASKS) {
    phone.reset()
    if (flow) await phone.play(join(capturesDir, 'flows', flow))
    else phone.launch('com.example.shop')
    prepare?.(phone)
    const step = await attempt(goal, (agent) => agent.task(goal, taskOptions))
    const isPassed = step.outcome === 'passed'
    report(isReached ? isPassed && isReached(phone) : !isPassed, isReached ? 'possible' : 'impossible', step)
  }
}

async function tryClaims(): Promise<void> {
  // A capture with no screenshot is shown as a secure screen is.
  const black = await sharp({ create: { width: 108, height: 240, channels: 3, background: 'black' } })
    .png()
    .toBuffer()
  const cases = CLAIMS.flatMap(([capture, isTrue, isFalse]) => [
    { capture, claim: isTrue, verdict: 'passed' },
    { capture, claim: isFalse, verdict: 'failed' },
  ])
  // In the order of their wording, so that the order gives no label away.
  for (const { capture, claim, verdict } of cases.sort((a, b) => a.claim.localeCompare(b.claim))) {
    const path = join(capturesDir, capture)
    const screenshot = existsSync(`${path}.jpg`) ? readFileSync(`${path}.jpg`) : black
    phone.reset()
    await phone.play([{ source: readFileSync(`${path}.xml`, 'utf8'), screenshot }])
    const step = await attempt(claim, (agent) => agent.check('assert', claim, { timeout: 0 }))
    report(step.outcome === verdict, verdict === 'passed' ? 'true' : 'false', step)
  }
}

try {
  if (part !== 'claims') await tryTasks()
  if (part !== 'tasks') await tryClaims()
  console.log(`Screenshots and recordings are in ${root}`)
} finally {
  await run.stop()
}
