/** In MB a test. Vitest keeps every test's result until the run ends, so a little growth is by design. */
const MOST_GROWTH = 0.1
/** How many tests a process must see to show more than its warm-up. */
const SHORTEST_LIFE = 40

/** A process's live heap in MB, after so many tests. Resident size swings too far with the collector to show a trend. */
export type Sample = { tests: number; memory: number }

export interface Trend {
  peak: number
  /** In MB a test. Undefined when no process lived long enough to tell. */
  growth: number | undefined
  isGrowing: boolean
}

/**
 * The median trend of some processes of one kind, each given as its samples. The first half of a process's life is
 * left out, as libraries are still being loaded and compiled then.
 */
export function trendOf(processes: Sample[][]): Trend {
  const slopes = processes
    .filter((samples) => (samples.at(-1)?.tests ?? 0) - (samples[0]?.tests ?? 0) >= SHORTEST_LIFE)
    .flatMap((samples) => slopeOf(samples.slice(samples.length / 2)) ?? [])
  const growth = median(slopes)
  const peak = Math.max(0, ...processes.flat().map(({ memory }) => memory))
  return { peak, growth, isGrowing: growth !== undefined && growth > MOST_GROWTH }
}

/** The median slope between pairs of samples, which one jump does not sway. */
function slopeOf(samples: Sample[]): number | undefined {
  const slopesFrom = (earlier: Sample): number[] =>
    samples
      .filter(({ tests }) => tests > earlier.tests)
      .map(({ tests, memory }) => (memory - earlier.memory) / (tests - earlier.tests))
  return median(samples.flatMap(slopesFrom))
}

function median(values: number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]
}
