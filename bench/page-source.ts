import { fingerprint } from '../src/screen/change.ts'
import { listElements } from '../src/screen/listing.ts'
import { markScreen } from '../src/screen/mark.ts'
import { locate } from '../src/screen/match.ts'
import { parseScreen } from '../src/screen/parse.ts'
import type { Figure } from './figure.ts'

const TIMES = 10
const RUNS = 9
/** Linear growth would be 10 and quadratic 100. The margin is for the garbage collector. */
const LINEAR = { atMost: 15 }

export function pageSourceFigures(largest: string): Figure[] {
  const large = stacked(largest, TIMES)
  const [elements, manyElements] = [largest, large].map((source) => parseScreen(source).elements.length)
  if (manyElements !== (elements ?? 0) * TIMES) throw new Error(`${elements} elements became ${manyElements}.`)
  const many = costOf(large)
  const one = costOf(largest)
  return [
    {
      key: 'largestSourceMs',
      label: `Reading the largest capture (${Math.round(largest.length / 1000)} KB)`,
      value: one.ms,
      unit: 'ms',
    },
    { key: 'largestSourceMb', label: '  memory held', value: one.mb, unit: 'MB' },
    { key: 'tenfoldSourceMs', label: 'Reading ten times that', value: many.ms, unit: 'ms' },
    { key: 'tenfoldSourceMb', label: '  memory held', value: many.mb, unit: 'MB' },
    { key: 'tenfoldTimeRatio', label: '  growth of time', value: many.ms / one.ms, target: LINEAR },
    { key: 'tenfoldMemoryRatio', label: '  growth of memory', value: many.mb / one.mb, target: LINEAR },
  ]
}

/** Copies of the screen, one under another on a taller display, so that as much of each is visible as before. */
function stacked(source: string, copies: number): string {
  const { width, height } = parseScreen(source).size
  const nodes = source.slice(source.indexOf('>', source.indexOf('<hierarchy')) + 1, source.lastIndexOf('</hierarchy>'))
  const movedDown = (index: number): string =>
    nodes.replace(/\[(-?\d+),(-?\d+)\]/g, (_, x: string, y: string) => {
      return `[${x},${Math.min(Math.max(Number(y), 0), height) + index * height}]`
    })
  const body = Array.from({ length: copies }, (_, index) => movedDown(index)).join('')
  return `<hierarchy width="${width}" height="${height * copies}">${body}</hierarchy>`
}

/** All that a live step does with a read. */
function read(source: string): unknown[] {
  const screen = parseScreen(source)
  return [screen, fingerprint(screen), listElements(screen), markScreen(screen), locate(screen, { label: 'OK' }, 'tap')]
}

function costOf(source: string): { ms: number; mb: number } {
  const kept: unknown[] = []
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now()
    // A string of its own, as each read has: what is parsed from it keeps it alive.
    kept.push(read(Buffer.from(source).toString()))
    return performance.now() - start
  })
  const whileKept = liveBytes()
  kept.length = 0
  // The best run is the one that other processes disturbed least.
  return { ms: Math.min(...times), mb: (whileKept - liveBytes()) / RUNS / 1e6 }
}

function liveBytes(): number {
  if (!globalThis.gc) throw new Error('Node needs --expose-gc to measure memory.')
  globalThis.gc()
  const { heapUsed, external } = process.memoryUsage()
  return heapUsed + external
}
