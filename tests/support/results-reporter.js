import { writeFileSync } from 'node:fs'

/** Writes a spawned run's results where inline.ts reads them. */
export default class ResultsReporter {
  onTestRunEnd(modules, unhandled) {
    const results = {
      unhandled,
      modules: modules.map((module) => ({
        file: module.relativeModuleId,
        state: module.state(),
        errors: [module, ...module.children.allSuites()].flatMap((suite) => suite.errors()),
      })),
      tests: modules.flatMap((module) => [...module.children.allTests()].map(describeTest)),
    }
    writeFileSync(process.env.INLINE_RESULTS_FILE, JSON.stringify(results))
  }
}

function describeTest(test) {
  const { state, note, errors = [] } = test.result()
  return {
    file: test.module.relativeModuleId,
    name: test.name,
    fullName: test.fullName,
    state,
    note,
    errors,
    meta: test.meta(),
    annotations: test.annotations(),
    flaky: test.diagnostic()?.flaky,
    duration: test.diagnostic()?.duration,
  }
}
