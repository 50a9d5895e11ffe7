// The apps that Appium's driver puts on a phone: its server, the server's tests, and Appium Settings.
import { createRequire } from 'node:module'
import { type Adb, runOnDevice } from '../../device/adb.ts'
import { unlessRefused } from '../../device/faults.ts'
import { driverManifest } from './appium.ts'

export const SERVER_PACKAGE = 'io.appium.uiautomator2.server'
const SETTINGS_PACKAGE = 'io.appium.settings'

/** The version of the on-device server that our driver installs. */
export function serverVersion(): string {
  return versionInDriver('appium-uiautomator2-server')
}

/** Gives the capabilities that spare the driver from looking for, and installing, what the phone is seen to have. */
export async function checkHelperApps(adb: Adb): Promise<Record<string, boolean>> {
  const ask = async (...words: string[]): Promise<string> => (await runOnDevice(adb, words).catch(unlessRefused)) ?? ''
  const versionOf = async (name: string): Promise<string | undefined> =>
    /^\s*versionName=(\S+)/m.exec(await ask('dumpsys', 'package', name))?.[1]
  const [server, settings, instrumentation, services] = await Promise.all([
    versionOf(SERVER_PACKAGE),
    versionOf(SETTINGS_PACKAGE),
    ask('pm', 'list', 'instrumentation'),
    ask('dumpsys', 'activity', 'services', SETTINGS_PACKAGE),
  ])
  const hasOurServer = server === serverVersion()
  // The driver needs aapt2 to compare versions. Without it, it keeps whichever server another Appium left on the phone.
  // Once that is gone, it replaces the server's test package too.
  if (server !== undefined && !hasOurServer) await ask('pm', 'uninstall', SERVER_PACKAGE)
  return {
    'appium:skipServerInstallation': hasOurServer && instrumentation.includes(`${SERVER_PACKAGE}.test/`),
    'appium:skipDeviceInitialization':
      settings === versionInDriver(SETTINGS_PACKAGE) && services.includes('isForeground=true'),
  }
}

function versionInDriver(name: string): string {
  return (createRequire(driverManifest())(`${name}/package.json`) as { version: string }).version
}
