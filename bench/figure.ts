/** One measured number. `key` is its name in the JSON. */
export interface Figure {
  key: string
  label: string
  value: number
  unit?: string
  target?: { atMost: number } | { atLeast: number }
}

export interface PartResult {
  figures: Figure[]
  /** Printed under the figures: each slip, or why something was skipped. */
  remarks?: string[]
  /** What the figures were worked out from, for the JSON. */
  details?: unknown
}

export function isMet({ value, target }: Figure): boolean {
  if (!target) return true
  // The largest of nothing, or a ratio to nothing.
  if (!Number.isFinite(value)) return false
  return 'atMost' in target ? value <= target.atMost : value >= target.atLeast
}

export function describeFigure(figure: Figure): string {
  const { label, value, unit = '', target } = figure
  const line = `  ${label.padEnd(76)}${String(rounded(value)).padStart(8)} ${unit.padEnd(3)}`
  if (!target) return line.trimEnd()
  const bound = 'atMost' in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`
  return `${line} ${isMet(figure) ? 'met' : 'MISSED'} (${bound})`
}

export function rounded(value: number): number {
  return Number(value.toFixed(Math.abs(value) < 10 ? 3 : 1))
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  const [below, above] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]]
  if (below === undefined || above === undefined) throw new Error('Nothing was measured.')
  return (below + above) / 2
}

/** In milliseconds. */
export async function timeOf(work: () => unknown): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}
