// The package as users get it. The installs go into one folder, in turn, so that its dependencies are unpacked once.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { virtualPhone } from '../../fixtures/index.ts'
import { commit, copySources, pack, shell } from './checkout.ts'

const INSTALL_TIME = 600_000
/** The bin folder of a Node that Vitest 5 runs on. */
const { NEWER_NODE_BIN } = process.env

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'vitest-android-package-')))
const project = join(scratch, 'my app')
const installed = join(project, 'node_modules/vitest-android')
const hasGit = await shell(scratch, ['git', '--version']).then(Boolean, () => false)
const phone = virtualPhone()
let tarball

const ON_DEVICE = {
  'vitest.config.mts': `
    import { defineConfig } from 'vitest/config'
    import { android } from 'vitest-android/plugin'
    export default defineConfig({ plugins: [android({ app: { package: 'com.example.shop' } })] })`,
  'cart.spec.mts': `
    import { test } from 'vitest'
    import { assert, mobile } from 'vitest-android'
    test('fills the cart', async () => {
      await mobile.task('Tap "Backpack", then tap "Add to cart", then tap "Cart"')
      await assert('"Total" shows "$29.99"')
    })`,
  'orders.spec.md': '# There are no orders\n\n- Tap "Orders"\n  - assert: "No orders yet" is visible\n',
}

const FILLS_CART = `
  test('fills the cart', async () => {
    await mobile.task('Tap "Backpack", then tap "Add to cart", then tap "Cart"')
    await assert('"Total" shows "$29.99"')
    await mobile.launch({ clear: true })
  })`

const NPM_INSTALL = ['npm', 'install', '--save-dev', '--prefer-offline', '--no-audit']

function write(folder, files) {
  mkdirSync(join(project, folder), { recursive: true })
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, folder, name), text)
}

function install(packages, options) {
  rmSync(installed, { recursive: true, force: true })
  return shell(project, [...NPM_INSTALL, ...packages], options)
}

function npx([command, ...args], options) {
  return shell(project, [join(project, 'node_modules/.bin', command), ...args], options)
}

/** The project is told of the phone only what any user's shell knows: where adb and its server are. */
async function expectSpecsToRunOnDevice({ binDir } = {}) {
  write('device', ON_DEVICE)
  const { env } = await phone.start()
  phone.reset()
  const printed = await npx(['vitest', 'run', '--root', 'device'], { env, binDir })
  rmSync(join(project, 'device'), { recursive: true })
  expect(printed.stdout).toMatch(/Tests\s+2 passed/)
  expect(phone.shop.cart).toEqual([{ product: 'Backpack', quantity: 1 }])
  expect(printed.stderr).toBe('')
  return printed.stdout
}

/** Sets a folder up and runs it, with Vitest out of reach. Gives what Jest printed. */
async function runJest(folder) {
  const [vitest, hidden] = [join(project, 'node_modules/vitest'), join(scratch, 'hidden')]
  const run = (command, ...args) => shell(join(project, folder), [join(project, 'node_modules/.bin', command), ...args])
  renameSync(vitest, hidden)
  try {
    await run('vitest-android', 'init', '--demo')
    const { stderr } = await run('jest', '--cacheDirectory', join(scratch, 'cache'))
    expect(stderr).not.toMatch(/warning/i)
    expect(readFileSync(JSON.parse((await run('vitest-android', 'report', '--json')).stdout).report, 'utf8')).toContain(
      '.jpg',
    )
    return stderr
  } finally {
    renameSync(hidden, vitest)
    rmSync(join(project, folder), { recursive: true })
  }
}

beforeAll(async () => {
  tarball = await pack(copySources(join(scratch, 'packed')))
  // With no package.json of its own, npm would install into the nearest folder above that has one.
  write('.', { 'package.json': '{}' })
}, INSTALL_TIME)

afterAll(async () => {
  await phone.stop()
  rmSync(scratch, { recursive: true, force: true })
})

test('the tarball holds the build of each entry point and the pages that the README links to, and no sources or tests', () => {
  const manifest = JSON.parse(readFileSync(join(scratch, 'packed/package.json'), 'utf8'))
  const entries = Object.values(manifest.exports).flatMap((entry) => (entry.types ? Object.values(entry) : entry))
  const linked = readFileSync(join(scratch, 'packed/README.md'), 'utf8').match(/(?<=\]\()(?!https:|#)[^)#]+/g)
  const wanted = [...entries, ...Object.values(manifest.bin), ...linked, 'LICENSE', 'README.md', 'CHANGELOG.md']
  expect(wanted.filter((path) => !tarball.files.includes(path.replace('./', '')))).toEqual([])
  const expected =
    /^(dist\/(src|reporters|fixtures)\/.+\.([cm]?js|d\.[cm]?ts)|dist\/page\/.+|(docs|skills)\/.+|examples\/github-actions\.yml|package\.json|LICENSE|(README|CHANGELOG)\.md)$/
  expect(tarball.files.filter((path) => !expected.test(path))).toEqual([])
  expect(tarball.files.filter((path) => /scripted-model|model-wire|fixtures\/web/.test(path))).toEqual([])
})

describe('installed from the tarball', () => {
  beforeAll(() => install([tarball.path, 'vitest@4', 'jest@30']), INSTALL_TIME)

  test('init --demo, vitest run and report take an empty folder to a green report', async () => {
    await npx(['vitest-android', 'init', '--demo'])
    expect((await npx(['vitest', 'run'])).stdout).toMatch(/Tests\s+1 passed/)
    const { report } = JSON.parse((await npx(['vitest-android', 'report', '--json'])).stdout)
    expect(report).toBe(join(project, 'allure-report/index.html'))
    expect(readFileSync(report, 'utf8')).toContain('.jpg')
  })

  test('it runs specs on a device that it knows only through adb', async () => {
    expect(await expectSpecsToRunOnDevice()).toMatch(/RUN\s+v4\./)
  })

  test.each(['nodenext', 'preserve'])('its types resolve under "module": "%s"', async (module) => {
    const compilerOptions = { module, strict: true, noEmit: true, skipLibCheck: true }
    write('typed', {
      'tsconfig.json': JSON.stringify({ compilerOptions }),
      'uses.mts': `
        import { defineConfig } from 'vitest/config'
        import { z } from 'zod'
        import { assert, mobile, secret } from 'vitest-android'
        import { android } from 'vitest-android/plugin'
        import { android as forJest } from 'vitest-android/jest'
        import { virtualPhone } from 'vitest-android/virtual'
        forJest({ devices: [virtualPhone()] }) satisfies import('jest').Config
        defineConfig({ plugins: [android({ devices: [virtualPhone()], profile: 'flash' })] })
        const { status } = await mobile.task('Sign in with {pin}', { params: { pin: secret('1234') } })
        const total: number = await mobile.extract('the total', z.number())
        // A type that failed to resolve would be "any", and would let each of these through.
        // @ts-expect-error
        status satisfies number
        // @ts-expect-error
        await assert('it is so', { timeout: 'soon' })
        // @ts-expect-error
        const text: string = await mobile.extract('the total', z.number())
        // @ts-expect-error
        android({ profile: 'fastest' })
        // @ts-expect-error
        virtualPhone({ orientation: 'sideways' })`,
    })
    const tsc = resolve(import.meta.dirname, '../../node_modules/.bin/tsc')
    expect((await shell(project, [tsc, '-p', 'typed'])).stdout).toBe('')
  })

  test('init --demo and jest run a CommonJS project that has no Vitest', async () => {
    write('common', {
      'package.json': '{ "devDependencies": { "jest": "30" } }',
      'cart.test.js': `const { assert, mobile } = require('vitest-android')\n${FILLS_CART}`,
    })
    expect(await runJest('common')).toMatch(/Tests: +2 passed, 2 total/)
  })

  test("so they do under React Native's preset, with Jest 29 and `import`", { timeout: INSTALL_TIME }, async () => {
    await shell(project, [...NPM_INSTALL, 'jest@29', 'react-native@0.81', '@react-native/babel-preset@0.81'])
    write('native', {
      'package.json': '{ "devDependencies": { "jest": "29" } }',
      'babel.config.js': `module.exports = { presets: ['module:@react-native/babel-preset'] }`,
      'jest.config.js': `module.exports = {\n  preset: 'react-native',\n};\n`,
      'cart.test.tsx': `import { assert, mobile } from 'vitest-android'\n${FILLS_CART}`,
      'unit.test.tsx': `import { Platform } from 'react-native'\ntest('unit', () => { expect(Platform.OS).toBe('ios') })`,
    })
    expect(await runJest('native')).toMatch(/Tests: +3 passed, 3 total/)
  })
})

test('installed from a git URL, it builds itself and runs specs on a device', { timeout: INSTALL_TIME }, async ({
  skip,
}) => {
  skip(!hasGit, 'git is not installed')
  const sources = copySources(join(scratch, 'repository'))
  expect(existsSync(join(sources, 'dist'))).toBe(false)
  await install([await commit(sources), 'vitest@4'])
  await expectSpecsToRunOnDevice()
})

test('the tarball runs specs on Vitest 5 under a newer Node', { timeout: INSTALL_TIME }, async ({ skip }) => {
  skip(!NEWER_NODE_BIN, 'set NEWER_NODE_BIN to the bin folder of Node 22 or later, as .ci/run does')
  const options = { binDir: NEWER_NODE_BIN }
  const { stdout: version } = await shell(project, ['node', '--print', 'process.versions.node'], options)
  expect(Number.parseInt(version)).toBeGreaterThanOrEqual(22)
  await install([tarball.path, 'vitest@5'], options)
  expect(await expectSpecsToRunOnDevice(options)).toMatch(/RUN\s+v5\./)
})
