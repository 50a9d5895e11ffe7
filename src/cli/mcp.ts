import { resolve } from 'node:path'
import { serve } from '../mcp/server.ts'
import { type Flags, setupOf } from './flags.ts'

export async function mcp(flags: Flags & { root?: string; standalone?: boolean }, version: string): Promise<void> {
  // Stdout carries the protocol, and one stray line from a library would break it.
  Object.assign(console, { log: console.error, info: console.error, debug: console.error })
  const root = resolve(flags.root ?? '.')
  // An assistant's task goes on from where the last one left the phone.
  const { options, configFile } = await setupOf({ ...flags, reset: 'none' }, root)
  await serve(options, { root, version, configFile, standalone: flags.standalone })
}
