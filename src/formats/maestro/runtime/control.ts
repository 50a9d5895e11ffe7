import { setTimeout as sleep } from 'node:timers/promises'
import { UsageError } from '../../../core/errors.ts'
import { pointAt, StepError, siteOf } from '../../../session/errors.ts'
import { mobile } from '../../../session/mobile.ts'
import { type CallFrame, frameFor, within } from './flow.ts'

type Steps = () => Promise<unknown>

/** Maestro's own limit. */
const MOST_RETRIES = 3
/** Rounds that only run scripts are not counted: flows wait by looping until a time has come. */
const MOST_ROUNDS = 250
const STOPS_A_LEG = 10
const METRES_A_DEGREE = 111_195

/**
 * Maestro's `optional: true`: a step that fails inside ends these steps with a warning, and the test goes on. A crash of
 * the app, a fault of the device and an error in a script still fail the test.
 */
export async function optional(steps: Steps): Promise<void> {
  const frame = frameFor('optional()')
  const tried = () => within({ ...frame, isOptional: true }, steps)
  await tryOut(frame, tried, 'An optional step did not pass', true)
}

/** Maestro's `retry`: runs the steps again when one fails, up to `times` more, and warns of each failure. */
export async function retry(times: number, steps: Steps): Promise<void> {
  const frame = frameFor('retry()')
  for (let count = 1; count <= Math.min(times, MOST_RETRIES); count++) {
    if (await tryOut(frame, steps, `Try ${count} did not pass`, false)) return
  }
  await steps()
}

/** Whether the steps ran to their end. @param isAllOptional whether to excuse a check that did not stop them, too */
async function tryOut({ run }: CallFrame, steps: Steps, warning: string, isAllOptional: boolean): Promise<boolean> {
  const { issues } = run.session
  const earlier = new Set(issues.all)
  const thrown = await steps().then(
    () => undefined,
    (error: unknown) => (error instanceof StepError ? error : Promise.reject(error)),
  )
  if (!thrown && !isAllOptional) return true
  const found = issues.all.filter((issue) => !earlier.has(issue))
  if (!issues.excuse(found)) return thrown ? Promise.reject(thrown) : true
  for (const { step, error } of found.length > 0 || !thrown ? found : [{ step: undefined, error: thrown }]) {
    const why = step?.problem ? `${step.sentence} (${step.problem.reason})` : error.message
    console.warn(`${warning}: ${why}${/\n\s+at .*/.exec(error.stack ?? '')?.[0] ?? ''}`)
  }
  return !thrown
}

/** Maestro's `repeat` with a `while`. With no `times`, a loop that does not end fails the test. */
export async function repeat(loop: { times?: number; while(): Promise<boolean> }, steps: Steps): Promise<void> {
  const site = siteOf(repeat)
  const { agent, session } = frameFor('repeat()').run
  const { time } = agent.settings.budget
  const start = Date.now()
  let roundsOnPhone = 0
  for (let round = 1; round <= (loop.times ?? round) && !session.isOver; round++) {
    const stepsBefore = agent.steps.length
    if (!(await loop.while())) return
    if (loop.times === undefined && (roundsOnPhone >= MOST_ROUNDS || Date.now() - start > time)) {
      const message = `The loop's condition still holds after ${round - 1} rounds. Give it "times" if it needs more.`
      throw pointAt(site, new UsageError(message))
    }
    await steps()
    if (agent.steps.length > stepsBefore) roundsOnPhone++
  }
}

export function pause(ms: number): Promise<void> {
  return sleep(ms)
}

/** Maestro's `travel`: moves the phone's location along the route, and takes as long as Maestro does. */
export async function travel(route: [latitude: number, longitude: number][], { speed = 4 } = {}): Promise<void> {
  for (const [index, to] of route.entries()) {
    const from = route[index - 1] ?? to
    const [north, east] = [to[0] - from[0], to[1] - from[1]]
    // Maestro turns degrees into radians twice, and flows have their speeds set to suit that.
    const metres = (Math.hypot(north, east) * METRES_A_DEGREE * Math.PI) / 180
    for (let left = index === 0 ? 0 : STOPS_A_LEG - 1; left >= 0; left--) {
      const place = [to[0] - (north * left) / STOPS_A_LEG, to[1] - (east * left) / STOPS_A_LEG]
      await mobile.task(`Set the phone's location to ${place.map((degrees) => degrees.toFixed(6)).join(', ')}`)
      await sleep((1000 * metres) / speed / STOPS_A_LEG)
    }
  }
}
