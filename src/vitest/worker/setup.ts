// Vitest runs this before every test file of the project, unit tests too, so it imports nothing heavy.
import { aroundAll, aroundEach, inject, type RunnerTestFile } from 'vitest'
import { BrokerClient } from '../../host/broker-client.ts'
import { current, loaded } from './current.ts'
import type { Imports, WorkerCalls } from './protocol.ts'
import { redactConsole, redactStream } from './redaction.ts'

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
  const broker = new BrokerClient<WorkerCalls>(inject('vitest-android'))
  try {
    // Without isolation an earlier file may have loaded a library, and then only the module graph can tell.
    const imported = usesAny(loadedEarlier) ? await broker.call('importsOf', file.filepath) : undefined
    const uses = (name: keyof Imports): boolean =>
      loadedEarlier[name] ? imported?.[name] === true : loadedLibraries()[name]
    const imports = { mobile: uses('mobile'), webdriver: uses('webdriver') }
    if (!usesAny(imports)) return await runFile()
    const { PhoneFile } = await import('./phone-file.ts')
    await PhoneFile.run({ file, broker, imports }, runFile)
  } finally {
    broker.close()
  }
}, NO_TIME_LIMIT)

aroundEach(async (runTest, { task }) => {
  const file = current.getStore()?.file
  await (file ? file.runTest(task, runTest) : runTest())
}, NO_TIME_LIMIT)

function loadedLibraries(): Imports {
  return { mobile: loaded.mobile, webdriver: '_wdioGlobals' in globalThis }
}

function usesAny({ mobile, webdriver }: Imports): boolean {
  return mobile || webdriver
}
