// A workspace with an order, whose flows therefore share one test file.
import { expect, onTestFinished, test } from 'vitest'
import { config, createProject } from '../../support/inline.ts'
import { flowOf } from './support.ts'

test('flows keep their order, variables, hooks, lines and recordings', async () => {
  const project = createProject({
    'vitest.config.ts': config({
      options: `maestro: { flows: 'flows', env: { GIVEN: 1 }, timeouts: { optional: 100 } }, timeouts: { dwell: 100 }`,
    }),
    'flows/config.yaml': 'executionOrder:\n  continueOnFailure: false\n  flowsOrder: [opens, stays, fails, never]',
    'flows/opens.yaml': flowOf('- launchApp\n- tapOn: Account'),
    'flows/stays.yaml': flowOf('- assertVisible: Your account', 'tags: [smoke]'),
    'flows/fails.yaml': flowOf(
      '- runFlow: steps/false.yaml',
      'onFlowComplete: [evalScript: "${console.log(\'hook ran\')}"]',
    ),
    'flows/never.yaml': flowOf('- back'),
    'flows/steps/false.yaml': flowOf('- assertTrue: ${1 < 2}\n- retry:\n    commands:\n      - assertTrue: ${2 < 1}'),
    'flows/variables.yaml': flowOf(
      [
        '- runFlow:',
        '    env: { OWN: inner }',
        '    commands:',
        '      - assertTrue: ${OWN + GIVEN == "inner1"}',
        '- assertTrue: ${[OWN, MAESTRO_FILENAME, MAESTRO_KEY, OTHER_KEY].join() == "outer,variables,k,"}',
      ].join('\n'),
      'env: { OWN: outer }',
    ),
    'flows/script.yaml': flowOf('- runScript:\n    file: steps/throws.js\n    optional: true'),
    'flows/steps/throws.js': '\nthrow new Error("no token")',
    'flows/unknown.yaml': flowOf('- back\n- shake'),
  })
  onTestFinished(project.remove)
  const { tests, output } = await project.run([], { MAESTRO_KEY: 'k', OTHER_KEY: 'o' })

  const summaryOf = ({ name, state, errors: [error] }) =>
    [name, state, error?.message, /flows\/(\S+\.yaml:\d+):1/.exec(error?.stack)?.[1]].filter(Boolean).join(' | ')
  expect(tests.map(summaryOf), output).toEqual([
    'opens | passed',
    'stays | passed',
    'fails | failed | ${2 < 1} must be true, and is false. | steps/false.yaml:7',
    'never | failed | Not run, because an earlier flow failed.',
    'script | failed | throws.js:2 failed: Error: no token | script.yaml:4',
    expect.stringMatching(/^unknown \| failed \| flows\/unknown.yaml:5: shake: .* \| unknown.yaml:5$/),
    'variables | passed',
  ])
  expect(output).toContain('hook ran')
  expect(project.files().filter((file) => file.includes('__recordings__'))).toEqual([
    'flows/__recordings__/opens.yaml.yaml',
  ])
})
