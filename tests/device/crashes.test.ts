import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { watchCrashBuffer } from '../../src/device/crash-buffer.ts'
import { CrashFinder } from '../../src/device/crashes.ts'
import { hasCaptures, readCapture } from '../support/captures.ts'

function logged(pid, priority, tag, messages) {
  return messages.map((message) => `04-04 10:53:34.476 ${pid} ${pid} ${priority} ${tag.padEnd(8)}: ${message}`)
}

function crashesIn(lines) {
  const finder = new CrashFinder()
  for (const line of lines) finder.read(line)
  return finder.crashes
}

function javaCrash(pid, process) {
  return logged(pid, 'E', 'AndroidRuntime', [
    'FATAL EXCEPTION: main',
    `Process: ${process}, PID: ${pid}`,
    'java.lang.IllegalStateException: no cart',
    '\tat com.example.Cart.total(Cart.kt:12)',
  ])
}

const fatalSignal = logged(700, 'F', 'libc', [
  'Fatal signal 6 (SIGABRT), code -1 (SI_QUEUE) in tid 700 (xample.longname), pid 700 (xample.longname)',
])
const tombstone = logged(812, 'F', 'DEBUG', [
  '*** *** *** *** *** *** *** *** *** *** *** *** *** *** *** ***',
  'pid: 700, tid: 700, name: xample.longname  >>> com.example.longname:gpu <<<',
  'signal 6 (SIGABRT), code -1 (SI_QUEUE), fault addr --------',
  "Abort message: 'out of range'",
  'backtrace:',
  '      #00 pc 0005b8f0  /apex/lib64/libc.so (abort+164)',
])
const anr = logged(542, 'E', 'ActivityManager', [
  'ANR in com.example.shop (com.example.shop/.MainActivity)',
  'PID: 901',
  'Reason: Input dispatching timed out',
  '31% TOTAL: 20% user + 11% kernel',
])

test('a crash of a second process belongs to its app', () => {
  expect(crashesIn(javaCrash(55, 'com.example.shop:remote'))).toEqual([
    {
      kind: 'java',
      package: 'com.example.shop',
      summary: 'java.lang.IllegalStateException: no cart',
      stack: expect.stringContaining('\tat com.example.Cart.total(Cart.kt:12)'),
    },
  ])
})

describe('a process that is not named after its package', () => {
  const started = (text) => logged(542, 'I', 'ActivityManager', [`Start proc 55:${text}`])
  const packagesOf = (crashes) => crashes.map((crash) => crash.package)

  test.each([
    'org.sync/u0a12 for service com.example.shop/.SyncService',
    'org.sync/u0a12 for content provider {com.example.shop/org.sync.Provider} caller=com.other',
  ])('belongs to the app that it was started for: %s', (start) => {
    expect(packagesOf(crashesIn([...started(start), ...javaCrash(55, 'org.sync')]))).toContain('com.example.shop')
  })

  test('belongs to the app whose activity does not respond', () => {
    const lines = logged(542, 'E', 'ActivityManager', ['ANR in org.sync (com.example.shop/.SyncActivity)'])
    expect(packagesOf(crashesIn(lines))).toContain('com.example.shop')
  })

  test('still belongs to the app that it is named after', () => {
    const lines = [
      ...started('com.example.shop/u0a12 for service {com.plugin/.S}'),
      ...javaCrash(55, 'com.example.shop'),
    ]
    expect(packagesOf(crashesIn(lines))).toContain('com.example.shop')
  })

  test("is not the app's if it is a WebView's renderer", () => {
    const name = 'com.google.android.webview:sandboxed_process0:org.chromium.content.app.SandboxedProcessService0:0'
    const lines = [...started(`${name}/u0i5 for  {com.example.shop/org.chromium.Service0:0}`), ...javaCrash(55, name)]
    expect(packagesOf(crashesIn(lines))).toEqual(['com.google.android.webview'])
  })

  test('is known although it started before the test, whose ANRs stay out', async ({ onTestFinished }) => {
    const folder = mkdtempSync(join(tmpdir(), 'crash-buffer-'))
    onTestFinished(() => rmSync(folder, { recursive: true }))
    const write = (name, lines) => writeFileSync(join(folder, name), lines.join('\n'), { mode: 0o755 })
    write('adb', [
      '#!/bin/sh',
      'eval set -- "$2"',
      'IFS=,',
      'for buffer in $4; do cat "$(dirname "$0")/$buffer"; echo; done',
    ])
    write('system', [...started('org.sync/u0a12 for service {com.example.shop/.SyncService}'), ...anr])
    write('crash', [])
    const crashes = await watchCrashBuffer({ executable: join(folder, 'adb'), env: {} })
    write('crash', javaCrash(55, 'org.sync'))
    expect((await crashes()).filter((crash) => crash.package === 'com.example.shop')).toMatchObject([{ kind: 'java' }])
  })
})

test('a signal and its tombstone are one crash, under the full package name', () => {
  expect(crashesIn([...fatalSignal, ...tombstone])).toEqual([
    {
      kind: 'native',
      package: 'com.example.longname',
      summary: "signal 6 (SIGABRT), code -1 (SI_QUEUE), fault addr --------; Abort message: 'out of range'",
      stack: expect.stringContaining('#00 pc 0005b8f0'),
    },
  ])
})

test('a signal with no tombstone is named from the start of its process', () => {
  const start = logged(542, 'I', 'ActivityManager', ['Start proc 700:com.example.longname/u0a12 for top-activity'])
  expect(crashesIn([...start, ...fatalSignal])).toMatchObject([{ kind: 'native', package: 'com.example.longname' }])
})

test('an ANR has its reason, and not the errors that follow it', () => {
  const [crash] = crashesIn([...anr, ...logged(542, 'E', 'ActivityManager', ['Something else'])])
  expect(crash).toMatchObject({ kind: 'anr', package: 'com.example.shop' })
  expect(crash.summary).toContain('Reason: Input dispatching timed out')
  expect(crash.stack).not.toContain('Something else')
})

test('an app that only logs the words has not crashed', () => {
  const words = ['FATAL EXCEPTION: main', 'Process: com.example.shop, PID: 5', 'ANR in com.example.shop']
  expect(crashesIn([...logged(5, 'E', 'Shop', words), ...logged(5, 'I', 'AndroidRuntime', words)])).toEqual([])
})

test("another app's crash loop neither grows without bound nor hides ours", () => {
  const loop = Array.from({ length: 500 }, (_, index) => javaCrash(1000 + index, 'com.other')).flat()
  const packages = crashesIn([...loop, ...javaCrash(55, 'com.example.shop'), ...loop]).map((crash) => crash.package)
  expect(packages).toHaveLength(11)
  expect(packages).toContain('com.example.shop')
})

test('reports are the same however they are interleaved, with noise and with CRLF', () => {
  const reports = [javaCrash(55, 'com.a'), javaCrash(56, 'com.b'), [...fatalSignal, ...tombstone], anr]
  const byPackage = (crashes) => crashes.toSorted((a, b) => a.package.localeCompare(b.package))
  const turns = reports.flatMap((report, index) => report.map(() => index))
  const shuffled = fc.shuffledSubarray(turns, { minLength: turns.length })
  fc.assert(
    fc.property(shuffled, fc.string(), (order, noise) => {
      const rest = reports.map((report) => [...report])
      const lines = order.flatMap((index) => [`${rest[index].shift()}\r`, noise, ...logged(55, 'E', 'Shop', [noise])])
      expect(byPackage(crashesIn(lines))).toEqual(byPackage(crashesIn(reports.flat())))
    }),
    { seed: 1, numRuns: 100 },
  )
})

describe.skipIf(!hasCaptures)('on real output', () => {
  const linesOf = (name) => readCapture(`device-output/${name}.txt`).split('\n')

  test.each(['puregg-logcat-java-crash', 'puregg-logcat-three-java-crashes'])('finds each crash in %s', (name) => {
    const lines = linesOf(name)
    const crashes = crashesIn(lines)
    expect(crashes).toHaveLength(lines.filter((line) => line.includes('FATAL EXCEPTION')).length)
    for (const crash of crashes) {
      expect(crash).toMatchObject({ kind: 'java', package: 'de.gaffga.android.zazentimer' })
      expect(crash.summary).toMatch(/^java\.lang\.\w+Exception: /)
      expect(crash.stack).toMatch(/\tat com\.android\.internal\.os\.ZygoteInit\.main/)
      expect(crash.stack.match(/FATAL EXCEPTION/g)).toHaveLength(1)
    }
  })

  test('reads a tombstone as logcat would carry it', () => {
    const [crash, ...others] = crashesIn(logged(812, 'F', 'DEBUG', linesOf('xcrash-report-native')))
    expect(others).toEqual([])
    expect(crash).toMatchObject({
      kind: 'native',
      package: 'xcrash.sample',
      summary: expect.stringContaining('SIGSEGV'),
    })
    expect(crash.stack).toMatch(/#00 pc .*libxcrash\.so/)
  })

  test.each(['xcrash-report-anr', 'automobile-dumpsys-window-windows'])(
    'finds none in the ordinary lines of %s',
    (name) => {
      expect(crashesIn(linesOf(name))).toEqual([])
    },
  )
})
