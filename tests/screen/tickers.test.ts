import { describe, expect, test } from 'vitest'
import { fingerprint } from '../../src/screen/change.ts'
import { Tickers } from '../../src/screen/tickers.ts'
import { screenOf, text } from './build.ts'

describe('numbers that run by themselves', () => {
  /** Reads each label 400 ms after the one before, and says whether each read differs from that one. `!` is a touch. */
  function changesIn(reads) {
    const tickers = new Tickers()
    let touchedAt = 0
    const prints = reads.map((label, index) => {
      const now = 10_000 + index * 400
      if (label.startsWith('!')) touchedAt = now - 50
      const screen = screenOf(text(label.replace('!', ''), [60, 400, 100 + label.replace('!', '').length * 30, 480]))
      tickers.follow(screen, now, touchedAt)
      return fingerprint(screen)
    })
    return prints
      .slice(1)
      .map((print, index) => Number(print !== prints[index]))
      .join('')
  }

  test.each([
    ['a clock', ['9:59 AM', '10:00 AM', '10:00 AM'], '00'],
    ['a stopwatch under a dead tap', ['00:12.34', '!00:12.74', '00:13.14', '00:13.54'], '000'],
    ['a time that a tap moves by hours', ['7:30', '!10:30'], '1'],
    ['a time that a tap moves by a minute', ['7:30', '!7:31', '7:31', '7:31', '7:31', '7:31'], '00001'],
    ['a download', ['998 kB', '1007 kB', '1019 kB', '1030 kB', '!1042 kB'], '1100'],
    ['a quantity that is tapped up quickly', ['1', '!2', '!3', '!4', '!5'], '1111'],
  ])('%s', (_, reads, changes) => {
    expect(changesIn(reads)).toBe(changes)
  })
})
