import { targetOf } from '../actions/action.ts'
import type { Entry, KnownControl } from './entry.ts'

/** The controls that the Explorer found for these entries' steps, each once. */
export function controlsIn(entries: Entry[]): KnownControl[] {
  const steps = entries.flatMap((entry) => (entry.kind === 'task' ? entry.steps : []))
  const controls = steps.flatMap(({ foundAs, screen, action, picture }) => {
    const target = targetOf(action)
    return foundAs && screen && target ? [{ foundAs, screen, target, picture }] : []
  })
  return [...new Map(controls.map((control) => [JSON.stringify(control), control])).values()]
}
