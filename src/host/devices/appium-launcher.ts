const SHUTDOWN_TIMEOUT = 10_000

/** These write zip files and read Apple's property lists. They take a tenth of the start, so they load on first use. */
const DEFER_LIBRARIES = `
for (const name of ['archiver', 'plist']) ifPresent(() => {
  const path = Module.createRequire(fromAppium.resolve('@appium/support')).resolve(name)
  const exports = new Proxy({}, { get: (_, key) => (delete require.cache[path], require(path)[key]) })
  require.cache[path] = Object.assign(new Module(path), { exports, loaded: true })
})`

/**
 * The driver brings its own copy of these and of all that they need, some 500 files. Appium's copy serves it as well
 * if its version fits, as it would had npm been free to install only one.
 */
const SHARE_LIBRARIES = `
for (const name of ['@appium/support', '@appium/base-driver', 'semver', 'form-data']) ifPresent(() => {
  const [ours, theirs] = [fromAppium, fromDriver].map((from) => from(name + '/package.json').version)
  if (fromAppium('semver').satisfies(ours, '^' + theirs))
    require.cache[fromDriver.resolve(name)] = require.cache[fromAppium.resolve(name)]
})`

/**
 * The program of our Appium's process. The IPC channel closes however its owner ends, SIGKILL included. Appium then closes
 * its sessions as it does on SIGTERM, removes the files that the owner no longer can, and takes its adb commands with it.
 */
export const LAUNCHER = `
const { rmSync, rmdirSync } = require('node:fs')
const Module = require('node:module')
const { dirname } = require('node:path')
const [entry, driver, home, address, port] = process.argv.splice(1)
const tickets = new Set()
process.stderr.on('error', () => {})
process.on('message', ({ ticket, held }) => (held ? tickets.add(ticket) : tickets.delete(ticket)))
process.on('disconnect', () => {
  setTimeout(() => process.exit(1), ${SHUTDOWN_TIMEOUT})
  if (!process.emit('SIGTERM')) process.exit()
})
process.on('exit', () => {
  if (process.connected) return
  process.chdir(dirname(home))
  for (const path of [home, ...tickets]) rmSync(path, { recursive: true, force: true })
  for (const ticket of tickets) try { rmdirSync(dirname(ticket)) } catch {}
  if (process.platform !== 'win32') process.kill(-process.pid, 'SIGKILL')
})
const [fromAppium, fromDriver] = [entry, driver].map((path) => Module.createRequire(path))
// A later Appium may do without one of these libraries.
const ifPresent = (shortcut) => { try { shortcut() } catch {} }
${DEFER_LIBRARIES}
const appium = require(entry)
${SHARE_LIBRARIES}
// Appium would import it, which reads its files one by one on other threads.
ifPresent(() => fromDriver('./' + require(driver).main))
appium
  .main({ address, port: Number(port), appiumHome: home, useDrivers: ['uiautomator2'], loglevel: 'error' })
  .then(() => process.send('ready'))
`
