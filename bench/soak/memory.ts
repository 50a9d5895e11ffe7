/** `growth` is in MB a test. `life` is how many tests a process must see to show more than its warm-up. */
const LIMITS = {
  // Vitest keeps every test's result until the run ends, so a little growth is by design.
  heap: { growth: 0.1, life: 40 },
  // Resident memory rises and falls with the garbage collector, so it is given more room.
  resident: { growth: 0.5, life: 150 },
}

/** A process's memory in MB, after so many tests. */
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
export function trendOf(processes: Sample[][], measure: keyof typeof LIMITS): Trend {
  const limit = LIMITS[measure]
  const slopes = processes
    .filter((samples) => (samples.at(-1)?.tests ?? 0) - (samples[0]?.tests ?? 0) >= limit.life)
    .flatMap((samples) => slopeOf(samples.slice(samples.length / 2)) ?? [])
  const growth = median(slopes)
  const peak = Math.max(0, ...processes.flat().map(({ memory }) => memory))
  return { peak, growth, isGrowing: growth !== undefined && growth > limit.growth }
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
