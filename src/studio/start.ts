import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { UsageError } from '../core/errors.ts'
import { markOf } from '../core/process-mark.ts'
import { createWorkDir } from '../host/artifacts.ts'
import { startBroker } from '../host/broker.ts'
import type { AndroidOptions } from '../host/options.ts'
import { readStudioFile, writeStudioFile } from '../host/standalone/daemon.ts'
import { Lender } from '../host/standalone/lender.ts'
import { lendingCalls } from './server/lending.ts'
import { OWNER } from './server/phone.ts'
import { serve, urlOf } from './server/serve.ts'
import { type StudioProject, Studio } from './server/studio.ts'
import { supplyOf } from './server/supply.ts'

/** Starts Studio for a project, as a page and as the daemon that `run` and the MCP server queue their tasks on. */
export async function startStudio(
  options: AndroidOptions,
  { project, port, env = process.env }: { project: StudioProject; port?: number; env?: NodeJS.ProcessEnv },
): Promise<{ url: string; close(): Promise<void> }> {
  const { root } = project
  const earlier = readStudioFile(root)
  if (earlier?.daemon) {
    throw new UsageError(
      `Studio is already running for this project, at ${urlOf(earlier.page)}. Use that one, or stop it.`,
    )
  }
  const notice = (text: string): void => studio.phones.all.forEach((phone) => phone.hear(text))
  const lender = new Lender(options, { root, env, owner: OWNER, notice })
  const stepsFile = join(createWorkDir(root), 'studio-steps.json')
  const studio = new Studio({ project, supply: supplyOf(lender), stepsFile })

  const fresh = { port: port ?? 0, token: randomBytes(24).toString('hex') }
  // Whatever has taken the old port may have been sent the old token.
  const page = await (earlier && [undefined, earlier.page.port].includes(port)
    ? serve(studio, earlier.page).catch(() => serve(studio, fresh))
    : serve(studio, fresh))
  const daemon = await startBroker((closed) => lendingCalls(studio, closed))
  writeStudioFile(root, { page: page.address, daemon: { ...daemon.address, process: markOf(process.pid) } })
  return {
    url: urlOf(page.address),
    async close() {
      writeStudioFile(root, { page: page.address })
      await page.close()
      daemon.stop()
      await lender.close()
    },
  }
}
