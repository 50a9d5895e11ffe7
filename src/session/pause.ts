import { relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { current } from './current.ts'
import { pointAt, type Site, siteOf } from './errors.ts'
import { noPhoneHere, watchAwait } from './steps.ts'

/**
 * Opens Studio on this test's phone, and goes on when told to. In CI it fails the test.
 *
 * @example
 * await mobile.task('Tap "Cart"')
 * await mobile.pause()
 */
export function pause(): Promise<void> {
  const site = siteOf(pause)
  const session = current.getStore()?.session
  if (!session) return Promise.reject(pointAt(site, noPhoneHere('mobile.pause()')))
  const call = { code: 'mobile.pause()', site, isAwaited: false }
  return watchAwait(session.pause(call, placeOf(site)), call)
}

function placeOf(site: Site): string | undefined {
  const [, file, line] = /^\s*at (?:.*? \()?(.+?):(\d+):\d+\)?$/m.exec(site) ?? []
  return file && `${relative('.', file.startsWith('file:') ? fileURLToPath(file) : file)}:${line}`
}
