// The README's quick start under pnpm and Yarn, which hoist and supply less than npm does.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { shell } from './checkout.ts'

const INSTALL_TIME = 600_000
const { NEWER_NODE_BIN } = process.env
const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'vitest-android-managers-')))
const repo = join(import.meta.dirname, '../..')
const readme = readFileSync(join(repo, 'README.md'), 'utf8')
let tarball, options

const SPEC = `
  import { driver } from '@wdio/globals'
  import { expect, test } from 'vitest'
  import { z } from 'zod'
  test('uses what the manual imports', async () => {
    expect(z.string().parse(await driver.getCurrentPackage())).toBe('com.example.shop')
  })`

beforeAll(async () => {
  const tools = join(scratch, 'tools')
  const [packed, { stdout: registry }] = await Promise.all([
    // `npm test` has built it.
    shell(repo, ['npm', 'pack', '--json', '--ignore-scripts', '--pack-destination', scratch]),
    shell(scratch, ['npm', 'config', 'get', 'registry']),
    shell(scratch, [
      'npm',
      'install',
      '--prefix',
      tools,
      '--prefer-offline',
      '--no-audit',
      'pnpm@12',
      '@yarnpkg/cli-dist@4',
    ]),
  ])
  tarball = join(scratch, Object.values(JSON.parse(packed.stdout))[0].filename)
  const binDir = [NEWER_NODE_BIN, join(tools, 'node_modules/.bin')].filter(Boolean).join(':')
  options = { binDir, env: { YARN_NPM_REGISTRY_SERVER: registry.trim(), YARN_ENABLE_TELEMETRY: '0' } }
}, INSTALL_TIME)

afterAll(() => rmSync(scratch, { recursive: true, force: true }), INSTALL_TIME)

test.for(['pnpm', 'yarn'])('the quick start works with %s', { timeout: INSTALL_TIME }, async (manager) => {
  const project = join(scratch, manager)
  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{}')
  copyFileSync(tarball, join(project, basename(tarball)))
  const run = (line) => shell(project, line.split(' '), options)

  const commands = readme.match(new RegExp(`^${manager} .*`, 'gm'))
  expect(commands.at(-1)).toContain(basename(tarball))
  for (const line of commands) await run(NEWER_NODE_BIN ? line : line.replace(' vitest ', ' vitest@4 '))
  await run(`${manager} vitest-android init --demo`)
  writeFileSync(join(project, 'specs/imports.spec.ts'), SPEC)
  expect((await run(`${manager} vitest run`)).stdout).toMatch(/Tests\s+2 passed/)
  const { report } = JSON.parse((await run(`${manager} vitest-android report --json`)).stdout)
  expect(report).toBe(join(project, 'allure-report/index.html'))
})
