import { resolve } from 'node:path'
import type { AndroidOptions } from '../host/options.ts'
import type { Format } from './format.ts'
import { Flows } from './maestro/format.ts'
import { markdown } from './markdown/format.ts'

/** The formats that a project's tests may be in. A parser loads only when there is a file for it. */
export function formatsOf({ maestro }: AndroidOptions, root: string): Format[] {
  const { flows, ...filter } = typeof maestro === 'string' ? { flows: maestro } : (maestro ?? {})
  return flows === undefined ? [markdown] : [markdown, new Flows(resolve(root, flows), filter)]
}
