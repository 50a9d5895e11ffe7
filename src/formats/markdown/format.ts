import type { Format } from '../format.ts'

export const markdown: Format = {
  extensions: ['md'],
  isSpec: (file) => file.endsWith('.spec.md'),
  // Wherever tests are, unless the user has said where.
  include(globs) {
    if (globs.some((glob) => /\bmd\b/.test(glob))) return globs
    const wildcards = globs.filter((glob) => !glob.startsWith('!') && /\*[^/]*$/.test(glob) && !glob.endsWith('**'))
    return [...new Set([...globs, ...wildcards.map((glob) => glob.replace(/[^/]*$/, '*.spec.md'))])]
  },
  read: async (...spec) => (await import('./read.ts')).readSpec(...spec),
}
