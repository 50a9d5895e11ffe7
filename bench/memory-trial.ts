// Tries visual memory on a model: tsx bench/memory-trial.ts MODEL [SEED]
// A tour of 32 rooms ends with a question about an emblem that only an early screenshot showed.
// MODEL `scripted` checks the trial itself, and says nothing about a real model.
import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { ui, virtualPhone } from '../fixtures/index.ts'
import type { App } from '../fixtures/os/app.ts'
import type { SeenRequest } from '../fixtures/scripted-model.ts'
import { tokensOf } from '../src/agent/roles/operator/request.ts'
import { openAttempt } from '../src/host/attempt.ts'
import { resolveOptions } from '../src/host/options.ts'
import { startRun } from '../src/host/start.ts'
import type { Models } from '../src/model/model.ts'
import { withModel } from './model-script.ts'

const ROOMS = 32
const PROMPT_TOKENS = 12_000
const GOAL = 'Take the tour through all its rooms, and answer the question at its end correctly'
const COLOURS = { red: '#D50000', green: '#00A000', blue: '#0040FF', orange: '#FF9100' }
const ICONS = ['sun', 'cart', 'person'] as const
const EMBLEMS = Object.entries(COLOURS).flatMap(([colour, background]) =>
  ICONS.map((icon) => ({ background, icon, name: `A ${icon} on ${colour}` })),
)

const [model, seedText = '1'] = process.argv.slice(2)
const seed = Number(seedText)
if (!model || !Number.isInteger(seed) || seed < 0)
  throw new Error('Give a model, such as relay, and perhaps a whole number as the seed.')

/** Neighbouring rooms never have the same emblem, so a step that is one off gives a wrong answer. */
const emblemOf = (room: number) => EMBLEMS[(seed + 5 * room) % EMBLEMS.length] as (typeof EMBLEMS)[number]
const askedRoom = 2 + (seed % 3)
let answer: string | undefined

const museum: App = {
  package: 'com.example.museum',
  name: 'Museum',
  screens: {
    tour(app) {
      const state = app.local({ room: 1 })
      if (answer) return { title: 'Museum', body: [ui.text('Thank you. Your answer has been sent.')] }
      if (state.room > ROOMS) {
        const choices = EMBLEMS.map(({ name }) => ui.button(name, () => (answer = name), { height: 36 }))
        return { title: 'Museum', body: [ui.text(`Which emblem hung in room ${askedRoom}?`), ...choices] }
      }
      const { icon, background } = emblemOf(state.room)
      const emblem = ui.image(icon, { background, color: '#FFFFFF', width: 96, height: 96 })
      const next = ui.button('Next room', () => state.room++)
      return { title: 'Museum', body: [ui.text(`Room ${state.room} of ${ROOMS}`), emblem, next] }
    },
  },
}

/** It takes the colour from the picture that it asks for. It cannot tell icons apart, so it is given that one. */
async function scripted({ purpose, text, images }: SeenRequest): Promise<object> {
  const numberOf = (label: string): number =>
    Number(new RegExp(`\\[(\\d+)\\][^\\n]*"${label}`).exec(text.slice(text.lastIndexOf('<screen>')))?.[1])
  const turn = (action: object, isLast = false): object => ({ explanation: 'Scripted.', action, isLast })
  if (purpose === 'plan') return { plan: '- [ ] Take the tour\n- [ ] Answer the question' }
  if (purpose === 'describe') return { screens: [] }
  if (purpose === 'summarize') return { account: 'Went from room to room.', facts: [], deadEnds: [], screens: [] }
  if (purpose === 'review') {
    const citations = [{ element: numberOf('Thank you'), text: '' }]
    return { about: 'presence', evidence: 'It was sent.', citations, verdict: 'passed', predicates: [] }
  }
  if (numberOf('Next room')) return turn({ do: 'tap', target: numberOf('Next room') })
  if (!text.includes('It is past')) return turn({ do: 'recallScreenshot', step: askedRoom, moment: 'before' })
  const pixels = await sharp(Buffer.from(images.at(-1)?.base64 ?? '', 'base64'))
    .raw()
    .toBuffer()
  const isShown = (hex: string): boolean => {
    const wanted = Buffer.from(hex.slice(1), 'hex')
    return pixels.some(
      (_, at) => at % 3 === 0 && wanted.every((value, channel) => Math.abs((pixels[at + channel] ?? 0) - value) < 6),
    )
  }
  const seen = EMBLEMS.find(({ icon, background }) => icon === emblemOf(askedRoom).icon && isShown(background))
  return turn({ do: 'tap', target: numberOf(seen?.name ?? 'nothing') }, true)
}

async function runTrial(choice: string): Promise<void> {
  const phone = virtualPhone()
  const root = mkdtempSync(join(tmpdir(), 'vitest-android-trial-'))
  const budget = { actions: 2 * ROOMS, modelCalls: 4 * ROOMS, time: 3 * 3600_000, promptTokens: PROMPT_TOKENS }
  const given = { devices: [phone], model: choice, budget, recordings: 'off' as const }
  const run = startRun(resolveOptions(given, { ci: false, update: false }), {
    root,
    env: process.env,
    owner: 'the memory trial',
    notice: console.log,
  })
  const prompts: number[] = []
  const models: Models = {
    roles: run.models.roles,
    ask(request, signal) {
      const parts = [{ type: 'text' as const, text: request.system }, ...request.parts]
      if (request.purpose === 'act') prompts.push(parts.reduce((sum, part) => sum + tokensOf(part), 0))
      return run.models.ask(request, signal)
    },
  }
  try {
    const lease = await run.leases.acquire(new AbortController().signal)
    phone.install(museum)
    phone.launch(museum.package)
    const agent = await openAttempt({ ...run, models }, lease, { artifactsDir: join(root, 'artifacts') })
    const step = await agent.task(GOAL)
    const { usage } = await agent.finish({ passed: true })
    const actions = step.events.filter(({ kind }) => kind === 'action').length
    const largest = Math.max(...prompts)
    const isMet =
      answer === emblemOf(askedRoom).name && step.outcome === 'passed' && actions >= 30 && largest <= PROMPT_TOKENS
    console.log(`Answered: ${answer ?? 'nothing'}. Room ${askedRoom} had: ${emblemOf(askedRoom).name}.`)
    console.log(`The task: ${step.outcome}, in ${actions} actions. ${step.problem?.message ?? ''}`)
    console.log(`Calls: ${JSON.stringify(usage.byPurpose)}`)
    console.log(`The Operator's largest prompt: about ${largest} of ${PROMPT_TOKENS} tokens.`)
    console.log(`${isMet ? 'MET' : 'NOT MET'}. Screenshots are in ${root}`)
    process.exitCode = isMet ? 0 : 1
  } finally {
    await run.stop()
  }
}

if (model === 'scripted') {
  await withModel((server) => {
    server.answerWith(scripted)
    return runTrial('anthropic/claude-sonnet-5-5')
  })
} else await runTrial(model)
