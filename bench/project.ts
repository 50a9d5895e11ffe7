import { once } from 'node:events'
import { cp, mkdir, mkdtemp, realpath, rm, symlink, writeFile } from 'node:fs/promises'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { Writable } from 'node:stream'
import { json } from 'node:stream/consumers'
import type { Plugin } from 'vitest/config'
import { createVitest, type TestCase, type TestSpecification, type Vitest } from 'vitest/node'
import { type AndroidOptions, android } from 'vitest-android/plugin'
import { type PhoneSettings, type VirtualPhone, virtualPhone } from '../fixtures/index.ts'
import { escapeRegExp } from '../src/core/params.ts'
import type { AndroidMeta } from '../src/trace/meta.ts'
import type { Signal } from './specs/setup.ts'

export const REPO = resolve(import.meta.dirname, '..')

/** The delays, in ms, that the speed targets assume of a phone. */
export const LATENCY = { source: 150, screenshot: 200, find: 100, tap: 50 } satisfies PhoneSettings['latency']

const LINKED = ['vitest', '@wdio/globals', 'zod']

export interface ProjectOptions {
  /** @default 1 */
  phones?: number
  android?: AndroidOptions
  /** Texts by their names, for what must be there before Vitest starts. */
  files?: Record<string, string>
  /** `false` lets a worker take many files. @default true */
  isolate?: boolean
  /** Given a factory-fresh phone, before the plugin starts the app on it. */
  beforeTest?: (phone: VirtualPhone, test: Signal) => unknown
  afterTest?: (phone: VirtualPhone, test: Signal) => unknown
}

/** A spec file, relative to the project, and the names of the tests to run. With no names, all run. */
export interface Selection {
  file: string
  tests?: string[]
}

/** A throwaway project with the built plugin, real Vitest and virtual phones. Its runs share the Appium sessions. */
export interface Project {
  root: string
  /** Lists the files' tests, and runs none. */
  collect(selections: Selection[]): Promise<TestCase[]>
  /** Gives the tests that were selected. */
  run(selections: Selection[]): Promise<TestCase[]>
  /** The same, but a figure taken from a red test would mean nothing, so that throws. */
  runGreen(selections: Selection[]): Promise<TestCase[]>
}

/** The files of `bench/specs` are in the project's root. */
export async function withProject<T>(options: ProjectOptions, use: (project: Project) => Promise<T>): Promise<T> {
  const root = await createFolder()
  for (const [name, text] of Object.entries(options.files ?? {})) await writeFile(join(root, name), text)
  const phones = Array.from({ length: options.phones ?? 1 }, () => virtualPhone())
  const server = await serveSignals(phones, options)
  let vitest: Vitest | undefined
  try {
    vitest = await openVitest(root, phones, (server.address() as AddressInfo).port, options)
    return await use(projectOf(root, vitest))
  } finally {
    await vitest?.close()
    server.close()
    await rm(root, { recursive: true, force: true })
  }
}

export function androidMetaOf(test: TestCase): AndroidMeta {
  const meta = (test.meta() as { android?: AndroidMeta }).android
  if (!meta) throw new Error(`"${test.name}" never had a phone: ${messageOfTest(test)}`)
  return meta
}

export function measuredBy(test: TestCase | undefined, name: string): number {
  const value = test?.meta().measured?.[name]
  if (!value) throw new Error(`The spec did not measure ${name}.`)
  return value
}

export function messageOfTest(test: TestCase): string {
  const result = test.result()
  const errors = result.errors ?? test.module.errors()
  return errors.map(({ message }) => message).join('\n') || result.state
}

/** @param plugin The folder of the built package. */
export async function createFolder(plugin = REPO): Promise<string> {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'vitest-android-bench-')))
  await mkdir(join(root, 'node_modules/@wdio'), { recursive: true })
  await symlink(plugin, join(root, 'node_modules/vitest-android'))
  for (const name of LINKED) await symlink(join(REPO, 'node_modules', name), join(root, 'node_modules', name))
  await writeFile(join(root, 'package.json'), '{ "type": "module" }')
  await cp(join(REPO, 'bench/specs'), root, { recursive: true })
  return root
}

/** The phones live in this process, so a worker says here when a test begins and ends. */
async function serveSignals(phones: VirtualPhone[], { beforeTest, afterTest }: ProjectOptions): Promise<Server> {
  async function heed(signal: Signal): Promise<void> {
    const phone = phones[signal.phone]
    if (!phone) throw new Error(`There is no phone ${signal.phone}.`)
    if (signal.moment === 'before') phone.reset()
    await (signal.moment === 'before' ? beforeTest : afterTest)?.(phone, signal)
  }
  const server = createServer((request, response) => {
    json(request)
      .then((signal) => heed(signal as Signal))
      .then(
        () => response.end(),
        (error: unknown) => response.writeHead(500).end(String(error)),
      )
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return server
}

async function openVitest(
  root: string,
  phones: VirtualPhone[],
  signalPort: number,
  { android: options, isolate = true }: ProjectOptions,
): Promise<Vitest> {
  const plugins = android({
    app: { package: 'com.example.shop', reset: 'clear' },
    devices: phones,
    model: false,
    recordings: 'auto',
    onUnchecked: 'fail',
    ...options,
  })
  // Ahead of the plugin's own setup file, whose hook starts the app.
  const setupFirst: Plugin = {
    name: 'bench-setup',
    config({ test = {} }) {
      test.setupFiles = [join(root, 'setup.ts'), ...[test.setupFiles ?? []].flat()]
    },
  }
  const quiet = new Writable({ write: (_chunk, _encoding, done) => done() })
  const vitest = await createVitest(
    'test',
    { root, config: false, watch: false, isolate, reporters: ['dot'], provide: { signalPort } },
    { plugins: [plugins, setupFirst] },
    { stdout: quiet, stderr: quiet },
  )
  await vitest.standalone()
  return vitest
}

function projectOf(root: string, vitest: Vitest): Project {
  function specify({ file, tests }: Selection): TestSpecification {
    const testNamePattern = tests && new RegExp(`(^| )(${tests.map(escapeRegExp).join('|')})$`)
    return vitest.getRootProject().createSpecification(join(root, file), { testNamePattern })
  }
  async function collect(selections: Selection[]): Promise<TestCase[]> {
    const { testModules } = await vitest.collectTests(selections.map(specify))
    return testModules.flatMap((module) => [...module.children.allTests()])
  }
  async function run(selections: Selection[]): Promise<TestCase[]> {
    const { testModules, unhandledErrors } = await vitest.runTestSpecifications(selections.map(specify))
    if (unhandledErrors.length > 0) throw new AggregateError(unhandledErrors, 'Vitest caught errors outside any test.')
    return selections.flatMap(({ file, tests: names }) => {
      const module = testModules.find(({ relativeModuleId }) => relativeModuleId === file)
      const tests = [...(module?.children.allTests() ?? [])].filter(({ name }) => names?.includes(name) ?? true)
      if (tests.length >= (names?.length ?? 1)) return tests
      throw new Error(`${file} lacks ${names?.join(', ') ?? 'tests'}. ${module?.errors()[0]?.message ?? ''}`)
    })
  }
  async function runGreen(selections: Selection[]): Promise<TestCase[]> {
    const tests = await run(selections)
    const red = tests.filter((test) => test.result().state !== 'passed')
    if (red.length === 0) return tests
    throw new Error(red.map((test) => `"${test.name}" must be green, and is not:\n${messageOfTest(test)}`).join('\n\n'))
  }
  return { root, collect, run, runGreen }
}
