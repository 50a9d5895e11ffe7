import type { AndroidOptions } from '../host/options.ts'
import type { Format } from './format.ts'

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
export function formatsOf(_options: AndroidOptions, _root: string): Format[] {
  return [markdown]
}
