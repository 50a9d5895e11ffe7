import type { TestModule } from 'vitest/node'

/** Unchecked tests may be skipped, but a run that checked nothing at all must not look like a success. */
export function failIfNothingWasChecked(modules: readonly TestModule[]): string[] {
  const outcomes = modules
    .flatMap((module) => [...module.children.allTests()])
    .flatMap((test) => {
      const outcome = test.meta().android?.outcome
      const skippedItself = outcome === 'passed' && test.result().state === 'skipped'
      return outcome && !skippedItself ? [outcome] : []
    })
  if (outcomes.length === 0 || outcomes.some((outcome) => outcome !== 'unchecked')) return []
  process.exitCode = 1
  return ['The run fails: every phone test was unchecked. Set a model key, or commit the recordings of these tests.']
}
