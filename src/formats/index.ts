import { resolve } from 'node:path'
import type { AndroidOptions } from '../host/options.ts'
import type { Format } from './format.ts'
import { Flows } from './maestro/format.ts'

const markdown: Format = {
  extensions: ['md'],
  isSpec: (file) => file.endsWith('.spec.md'),
  // Wherever tests are, unless the user has said where.
  include(globs) {
    if (globs.some((glob) => /\bmd\b/.test(glob))) return globs
    const wildcards = globs.filter((glob) => !glob.startsWith('!') && /\*[^/]*$/.test(glob) && !glob.endsWith('**'))
    return [...new Set([...globs, ...wildcards.map((glob) => glob.replace(/[^/]*$/, '*.spec.md'))])]
  },
  read: async (...spec) => (await import('./markdown/read.ts')).readSpec(...spec),
}

/** The formats that a project's tests may be in. A parser loads only when there is a file for it. */
export function formatsOf({ maestro }: AndroidOptions, root: string): Format[] {
  const { flows, ...filter } = typeof maestro === 'string' ? { flows: maestro } : (maestro ?? {})
  return flows === undefined ? [markdown] : [markdown, new Flows(resolve(root, flows), filter)]
}
