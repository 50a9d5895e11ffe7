import { expect, test } from 'vitest'
import { CrashFinder } from '../../src/device/crashes.ts'
import { secret } from '../../src/core/secrets.ts'

test.each(['unrelated', 'shop', '4711', 'fatal'])('the secret %j hides no crash', (value) => {
  secret(value)
  const finder = new CrashFinder()
  for (const message of ['FATAL EXCEPTION: main', 'Process: com.example.shop, PID: 4711', 'java.lang.Error: no cart']) {
    finder.read(`04-04 10:53:34.476 4711 4711 E AndroidRuntime: ${message}`)
  }
  expect(finder.crashes).toMatchObject([{ package: 'com.example.shop', summary: 'java.lang.Error: no cart' }])
})
