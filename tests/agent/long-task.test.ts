import { expect, test } from 'vitest'
import { ui } from '../../fixtures/index.ts'
import { act, last, passes, tap } from '../support/brain.ts'
import { resultOf, useRig } from '../support/rig.ts'

const { start, requests } = useRig()

const PAGES = 500
const PROMPT_TOKENS = 8000
const PICTURE_TOKENS = 1600

function book(app) {
  const state = app.local({ page: 1 })
  const line = state.page === 3 ? 'The locker code is QX-7431' : `Chapter note ${(state.page * 7919) % 1000}`
  const body = [
    ui.text(`Page ${state.page}`),
    ui.text(line),
    ui.button('Turn', () => state.page++),
    ui.field('code', { hint: 'Code' }),
  ]
  return { title: 'Book', body }
}

test('500 actions stay in budget, the prompt stops growing, and action 3 is recalled', {
  timeout: 600_000,
}, async () => {
  const recall = act((request) => ({
    do: 'type',
    target: Number(/\[(\d+)\] input/.exec(request.text)[1]),
    text: /QX-\d+/.exec(request.text)[0],
  }))
  const turns = [
    ...Array.from({ length: PAGES - 1 }, () => tap('Turn')),
    act({ do: 'searchHistory', query: 'locker code' }),
    last(recall),
  ]
  const agent = await start({
    on: book,
    device: { display: { width: 240, height: 400, density: 120 }, transition: 0 },
    recordings: 'off',
    budget: { actions: PAGES, modelCalls: 2 * PAGES, promptTokens: PROMPT_TOKENS },
    answers: { act: turns, review: passes(['QX-7431']) },
  })
  expect(resultOf(await agent.task('Read the book to its last page, then enter the locker code'))).toBe('passed')

  const tokens = requests('act').map(({ system, text }) => (system.length + text.length) / 3 + PICTURE_TOKENS)
  expect(Math.max(...tokens.slice(0, -1))).toBeLessThan(PROMPT_TOKENS)
  expect(Math.max(...tokens.slice(400, -1))).toBeLessThan(1.05 * Math.max(...tokens.slice(0, 250)))
  expect(requests('summarize').length).toBeGreaterThan(0)
})
