import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import getPort from 'get-port'
import { vi } from 'vitest'
import { remote } from 'webdriverio'

const folderOf = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`))

/** Runs the phone's adb as any other process would, knowing only the environment. */
export async function adb({ serial, env }, ...args) {
  const executable = join(env.ANDROID_HOME, 'platform-tools', 'adb')
  const { stdout } = await promisify(execFile)(executable, ['-s', serial, ...args], { env: { ...process.env, ...env } })
  return stdout
}

/** A plain Appium with none of the plugin's code, so that these tests are about the phone alone. */
export async function startAppium(env, flags = []) {
  const home = mkdtempSync(join(tmpdir(), 'phone-appium-'))
  mkdirSync(join(home, 'node_modules'))
  symlinkSync(folderOf('appium-uiautomator2-driver'), join(home, 'node_modules', 'appium-uiautomator2-driver'))
  const port = await getPort({ host: '127.0.0.1' })
  const args = [join(folderOf('appium'), 'index.js'), '--address', '127.0.0.1', '--port', String(port), ...flags]
  const child = spawn(process.execPath, args, { env: { ...process.env, ...env, APPIUM_HOME: home }, stdio: 'ignore' })
  const exited = once(child, 'exit')
  await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), { timeout: 90_000, interval: 100 })
  const capabilitiesFor = async (serial) => ({
    platformName: 'Android',
    'appium:automationName': 'UiAutomator2',
    'appium:udid': serial,
    'appium:adbPort': Number(env.ANDROID_ADB_SERVER_PORT),
    'appium:systemPort': await getPort({ host: '127.0.0.1' }),
    'appium:suppressKillServer': true,
    'appium:newCommandTimeout': 0,
    'appium:settings[waitForIdleTimeout]': 0,
  })
  return {
    url: `http://127.0.0.1:${port}`,
    capabilitiesFor,
    openSession: async (serial) =>
      remote({
        hostname: '127.0.0.1',
        port,
        logLevel: 'silent',
        connectionRetryCount: 0,
        waitforInterval: 50,
        capabilities: await capabilitiesFor(serial),
      }),
    async stop() {
      child.kill('SIGKILL')
      await exited
      rmSync(home, { recursive: true, force: true })
    },
  }
}
