// Vitest runs this before every test file of the project, unit tests too, so it imports nothing heavy.
import { aroundAll, aroundEach, inject, type RunnerTestFile } from 'vitest'
import { connectBroker } from '../../host/broker.ts'
import { current, loaded } from '../../session/current.ts'
import type { Imports, VitestCalls } from './protocol.ts'
import { redactConsole, redactStream } from '../../core/redaction.ts'

// The waits in these hooks have limits of their own, and must not count against a test.
const NO_TIME_LIMIT = 0

loaded.plugin = true
redactConsole(console)
for (const stream of [process.stdout, process.stderr]) redactStream(stream)
const loadedEarlier = loadedLibraries()

// oxlint-disable-next-line no-empty-pattern -- Vitest reads a hook's fixtures from this pattern.
aroundAll(async (runFile, {}, suite) => {
  const file = suite as RunnerTestFile
  if (!usesAny(loadedLibraries())) return runFile()
  const broker = connectBroker<VitestCalls>(inject('vitest-android'))
  try {
    // Without isolation an earlier file may have loaded a library, and then only the module graph can tell.
    const imported = usesAny(loadedEarlier) ? await broker.importsOf(file.filepath) : undefined
    const uses = (name: keyof Imports): boolean =>
      loadedEarlier[name] ? imported?.[name] === true : loadedLibraries()[name]
    const imports = { mobile: uses('mobile'), webdriver: uses('webdriver') }
    if (!usesAny(imports)) return await runFile()
    await (await import('./run.ts')).runFile(file, { broker, usesWebdriver: imports.webdriver }, runFile)
  } finally {
    broker.$close()
  }
}, NO_TIME_LIMIT)

aroundEach(async (runTest, { task }) => {
  const file = current.getStore()?.file
  await (file ? (await import('./run.ts')).runTest(file, task, runTest) : runTest())
}, NO_TIME_LIMIT)

function loadedLibraries(): Imports {
  return { mobile: loaded.mobile, webdriver: '_wdioGlobals' in globalThis }
}

function usesAny({ mobile, webdriver }: Imports): boolean {
  return mobile || webdriver
}
