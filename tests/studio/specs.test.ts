import { expect, onTestFinished, test } from 'vitest'
import { resolveOptions } from '../../src/host/options.ts'
import { listSpecs, readSpec } from '../../src/studio/server/specs.ts'
import { createProject } from '../support/inline.ts'

const flow = (header = '') => `appId: com.example.shop\n${header}\n---\n- back\n`

test('the Maestro flows that the runner runs are specs, and those in a set order are one', async () => {
  const { root, remove } = createProject({
    '.maestro/config.yaml': 'executionOrder:\n  flowsOrder: [Sign in, buy]\n',
    '.maestro/buy.yaml': flow(),
    '.maestro/sign-in.yaml': flow('name: Sign in'),
    '.maestro/search.yaml': flow('name: Search'),
    '.maestro/slow.yaml': flow('tags: [slow]'),
    '.maestro/parts/open.yaml': flow(),
  })
  onTestFinished(remove)
  const options = resolveOptions(
    { maestro: { flows: '.maestro', excludeTags: ['slow'] } },
    { ci: false, update: false },
  )
  const specs = await Promise.all((await listSpecs(root, options)).map(({ file }) => readSpec(root, file, options)))
  expect(specs).toMatchObject([
    { file: '.maestro/config.yaml', tests: [{ name: 'Sign in' }, { name: 'buy' }] },
    { file: '.maestro/search.yaml', tests: [{ name: 'Search' }] },
  ])
})
