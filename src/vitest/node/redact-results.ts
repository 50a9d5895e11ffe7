import type { TestCase, TestModule, TestSuite, Vitest } from 'vitest/node'
import { redactData } from '../../core/redaction.ts'
import { redactName } from '../../core/secrets.ts'

/** Masks the secrets that are known by now in what reporters will read of a spec file. */
export function redactModule(vitest: Vitest, module: TestModule): void {
  for (const suite of [module, ...module.children.allSuites()]) redactData([suite.errors(), suite.meta()])
  for (const test of module.children.allTests()) redactTest(vitest, test)
}

export function redactTest(vitest: Vitest, test: TestCase): void {
  // Allure keeps the arguments of each `expect` in a test's meta.
  redactData([test.meta(), test.annotations(), test.result().errors])
  // `test.each` and a Markdown table put their values into names. Vitest's own reporters read these from the task behind.
  for (let named: TestCase | TestSuite | TestModule = test; named.type !== 'module'; named = named.parent) {
    Object.assign(named, { name: redactName(named.name) })
    const task = vitest.state.idMap.get(named.id)
    if (!task) continue
    task.name = redactName(task.name)
    task.fullName = redactName(task.fullName)
    task.fullTestName &&= redactName(task.fullTestName)
  }
}
