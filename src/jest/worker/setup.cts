// Runs in Jest's sandbox before each test file. The package must run outside it, where the phone is, and where a spec's
// mocks and fake timers do not reach. So each of its entry points is replaced with the worker's own copy.
declare const jest: Record<'doMock' | 'unstable_mockModule', (path: string, factory: () => unknown) => void>

const { entries } = Reflect.get(globalThis, Symbol.for('vitest-android')) as { entries: Record<string, () => unknown> }

for (const [path, load] of Object.entries(entries)) {
  jest.doMock(path, load)
  jest.unstable_mockModule(path, load)
}
