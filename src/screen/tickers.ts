import type { Element, Screen } from './screen.ts'

const TIME = /(?<![\d:.])(\d{1,2}(?::\d\d){1,2})(?:[.,]\d{1,3})?(?![\d:])/g
/** What runs by itself changes again within this many milliseconds. */
const LONGEST_TICK_MS = 1300
/** A change this soon after a touch may be its result. */
const ANSWER_MS = 2000
/** A number that has changed this often in a row with no touch runs by itself. */
const RUNNING = 3

type Look = NonNullable<Element['steady']>

interface Counter {
  shown: string
  /** As it was after its last change that was no tick. */
  steady: Look
  readAt: number
  changedAt: number
  changes: number
}

/**
 * Tells numbers that run by themselves from those that something has changed, by how they move over time. A clock
 * moves no faster than time does, and a download never stops; a time that was set jumps, or moves once and stays.
 */
export class Tickers {
  private counters = new Map<string, Counter>()

  /** Sets `steady` on the elements of a screen that was just read. Returns whether a number other than a time is running. */
  follow({ elements }: Screen, readAt: number, touchedAt: number): boolean {
    const counters = new Map<string, Counter>()
    let isCounting = false
    for (const element of elements) {
      const { role, id, text, description, bounds } = element
      const shown = `${text}\n${description}`
      if (role === 'input' || !/\d/.test(shown)) continue
      // A label's box grows and shrinks with its digits, so only its top places it.
      let key = [role, id, bounds.top, shown.replace(/\d+(?:[.,]\d+)*/g, '0')].join('\n')
      while (counters.has(key)) key += '+'
      const look = { text, description, bounds }
      const counter = this.counters.get(key) ?? { shown, steady: look, readAt, changedAt: 0, changes: 0 }
      if (counter.shown !== shown) {
        const isInARow = readAt - counter.changedAt < LONGEST_TICK_MS + (readAt - counter.readAt)
        const goesOn = isInARow && (counter.changes >= RUNNING || touchedAt < counter.changedAt)
        counter.changes = goesOn ? counter.changes + 1 : 1
        if (counter.changes < RUNNING && !isTick(counter.shown, shown, readAt - counter.readAt)) counter.steady = look
        counter.changedAt = readAt
      } else if (readAt - counter.changedAt >= LONGEST_TICK_MS) {
        const sinceTouch = counter.changedAt - touchedAt
        if (sinceTouch >= 0 && sinceTouch < ANSWER_MS) counter.steady = look
        counter.changes = 0
      }
      // A box that has moved with the same text is sliding.
      element.steady = shown === `${counter.steady.text}\n${counter.steady.description}` ? undefined : counter.steady
      isCounting ||= counter.changes >= RUNNING && timesIn(shown).length === 0
      counters.set(key, { ...counter, shown, readAt })
    }
    this.counters = counters
    return isCounting
  }
}

/** 7:30 may be hours and minutes, or minutes and seconds, so it may move by one of its last unit in a second. */
function isTick(before: string, after: string, milliseconds: number): boolean {
  if (before.replace(TIME, '') !== after.replace(TIME, '')) return false
  const earlier = timesIn(before)
  return timesIn(after).every((time, index) => Math.abs(time - (earlier[index] ?? Infinity)) <= milliseconds / 1000 + 2)
}

function timesIn(label: string): number[] {
  return [...label.matchAll(TIME)].map(([, time = '']) =>
    time.split(':').reduce((sum, part) => sum * 60 + Number(part), 0),
  )
}
