import { stripVTControlCharacters } from 'node:util'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { attachReporters } from '../../src/vitest/node/reporters.ts'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

function terminalOn({ isTTY }) {
  const lines = []
  const outputStream = { isTTY, write: (text) => lines.push(stripVTControlCharacters(text).trim()) }
  const vitest = { config: { root: '/', reporters: [] }, logger: { outputStream } }
  return { lines, terminal: attachReporters(vitest, { allure: false }) }
}

test('a terminal shows progress at once, on one line, and then the latest of a burst', () => {
  const { lines, terminal } = terminalOn({ isTTY: true })
  for (const text of ['Tap "A\r\n\u202eB"', 'Tap "C"', 'Tap "D"']) terminal.progress('pays', text)
  expect(lines).toEqual(['› pays: Tap "A B"'])
  vi.runAllTimers()
  expect(lines).toEqual(['› pays: Tap "A B"', '› pays: Tap "D"'])
})

test('a log shows what a slow test is doing, and nothing of a quick one', () => {
  const { lines, terminal } = terminalOn({ isTTY: false })
  terminal.progress('quick', 'Tap "A"')
  terminal.progress('slow', 'Start the app')
  terminal.progress('slow', 'Planning')
  terminal.progress('quick', undefined)
  vi.runAllTimers()
  expect(lines).toEqual(['› slow: Planning'])
})
