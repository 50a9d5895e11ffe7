import { resolve } from 'node:path'
import { UsageError } from '../core/errors.ts'
import { writeWhole } from '../core/files.ts'
import { untilInterrupted } from '../host/signals.ts'
import { runnerOf } from '../host/standalone/run-spec.ts'
import { openBrowser } from '../studio/open-browser.ts'
import { startStudio } from '../studio/start.ts'
import { type Flags, setupOf } from './flags.ts'
import { newConfig, usesJest } from './init.ts'
import { printJson } from './output.ts'

export async function studio(flags: Flags & { port?: string; open: boolean }): Promise<void> {
  const port = flags.port === undefined ? undefined : portOf(flags.port)
  const root = process.cwd()
  const setup = await setupOf(flags, root)
  let { configFile } = setup
  const project = {
    root,
    runner: !configFile && usesJest() ? 'jest' : runnerOf(configFile),
    isDemo: flags.demo === true,
    configFile: () => configFile,
    addConfig(): string[] {
      const added = configFile ? undefined : newConfig(flags)
      if (!added) return []
      writeWhole(added.file, added.text)
      configFile = resolve(added.file)
      return [added.file]
    },
  }
  const stopped = untilInterrupted()
  const running = await startStudio(setup.options, { project, port })
  if (flags.json) printJson({ url: running.url })
  else console.log(`Studio is at ${running.url}\nPress Ctrl-C to stop it.`)
  if (flags.open && !flags.json) void openBrowser(running.url)
  await stopped
  await running.close()
}

function portOf(text: string): number {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new UsageError('--port takes a number from 0 to 65535.')
  return Number(text)
}
