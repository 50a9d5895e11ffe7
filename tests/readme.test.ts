import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { virtualPhone } from '../fixtures/index.ts'
import { createProject } from './support/inline.ts'

const repo = resolve(import.meta.dirname, '..')
const read = (path) => readFileSync(join(repo, path), 'utf8')

test("the README's config and specs run as written, with no model", async () => {
  const snippets = [...read('README.md').matchAll(/^```(?:ts|md)\n((?:\/\/|<!--) (\S+)[^]*?)^```/gm)]
  const files = Object.fromEntries(snippets.map(([, text, path]) => [path, text]))
  expect(Object.keys(files)).toEqual(['specs/coupon.spec.ts', 'vitest.config.ts', 'specs/coupon.spec.md'])
  const project = createProject(files)
  cpSync(join(repo, 'specs/__recordings__'), join(project.root, 'specs/__recordings__'), { recursive: true })
  const phone = virtualPhone()
  const { serial, env } = await phone.start()
  onTestFinished(async () => (await phone.stop(), project.remove()))

  // The config keeps the app's data between tests, so each spec gets a fresh phone.
  for (const spec of ['specs/coupon.spec.ts', 'specs/coupon.spec.md']) {
    phone.reset()
    const { tests, output } = await project.run([spec], { ...env, ANDROID_SERIAL: serial })
    expect(
      tests.map(({ state, meta }) => [state, meta.android.modelCalls]),
      output,
    ).toEqual([['passed', 0]])
    expect(phone.shop.coupon).toBe('SAVE10')
  }
})

test('every link between the docs leads somewhere', () => {
  const pages = [
    'README.md',
    ...readdirSync(join(repo, 'docs'))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ]
  const links = pages.flatMap((page) => {
    const prose = read(page).replace(/```[^]*?```|`[^`\n]*`/g, '')
    return [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target))
  })
  expect(links.length).toBeGreaterThan(20)
  expect(links.filter((link) => !existsSync(join(repo, link)))).toEqual([])
})
