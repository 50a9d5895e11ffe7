import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { UsageError } from '../core/errors.ts'

/** Where the object begins, in the ways that Jest's and React Native's templates write a config. */
const CONFIG_START = /^(?:module\.exports\s*=|export default|const config\b[^=\n]*=)\s*(?:defineConfig\()?\{/gm
/** With these, only the user knows where android() belongs. */
const NEEDS_THOUGHT = /^[^/\n]*\b(projects|testRegex|runner)["']?\s*:/m

interface Manifest {
  type?: string
  jest?: unknown
  dependencies?: object
  devDependencies?: object
}

interface JestSetUp {
  /** The config's name. */
  file: string
  /** The files to write, whether or not they exist. */
  texts: Record<string, string>
  /** What is left for the user to do. */
  advice?: string
}

function readManifest(): { text: string; manifest: Manifest } {
  const text = existsSync('package.json') ? readFileSync('package.json', 'utf8').replace(/^\uFEFF/, '') : '{}'
  try {
    return { text, manifest: JSON.parse(text) }
  } catch (cause) {
    throw new UsageError('package.json is not valid JSON. Mend it first.', { cause })
  }
}

const findConfig = (): string | undefined =>
  readdirSync('.').find((name) => /^jest\.config\.([cm]?[jt]s|json)$/.test(name))

/** By what the project says, since npm may install Vitest for a package that needs it. */
export function isJestProject(): boolean {
  const { jest, dependencies, devDependencies } = readManifest().manifest
  const packages = { ...dependencies, ...devDependencies }
  return !('vitest' in packages) && ('jest' in packages || jest !== undefined || findConfig() !== undefined)
}

/** @param options the lines of `android()`'s options */
export function setUpJest(options: string[], isDemo: boolean): JestSetUp {
  const { text: manifestText, manifest } = readManifest()
  const own = findConfig()
  const ownText = own ? readFileSync(own, 'utf8') : ''
  const isModule = own && !own.endsWith('.json') ? !/^module\.exports\b/m.test(ownText) : manifest.type === 'module'
  const imports = [['android', 'jest'], ...(isDemo ? [['virtualPhone', 'virtual']] : [])].map(([name, entry]) =>
    isModule
      ? `import { ${name} } from 'vitest-android/${entry}'\n`
      : `const { ${name} } = require('vitest-android/${entry}')\n`,
  )
  const spread = `\n  ...android({\n${options.map((line) => `    ${line}\n`).join('')}  }),`
  const fresh = (rest: string): string =>
    `${imports.join('')}\n${isModule ? 'export default' : 'module.exports ='} {${spread}${rest}\n`
  const { jest: settings = {}, ...others } = manifest
  const file = own ?? 'jest.config.js'
  if (ownText.includes('vitest-android/jest')) return { file, texts: {} }

  const text = own ? ownText : JSON.stringify(settings, null, 2)
  const [start, another] = text.matchAll(CONFIG_START)
  if (NEEDS_THOUGHT.test(text) || (own ? !start || another : typeof settings !== 'object')) {
    const advice =
      'Jest needs android() in a JavaScript or TypeScript config, like this. With `projects`, it goes inside the ' +
      `project that holds the phone specs. It sets \`runner\` and \`testMatch\`, so leave out \`runner\` and \`testRegex\`.\n\n${fresh('\n}')}`
    return { file: own ?? 'package.json', texts: {}, advice }
  }
  const advice = /^[^/\n]*\b(testMatch|moduleFileExtensions)["']?\s*:/m.test(text)
    ? `For Markdown specs, make sure that testMatch in ${file} has '**/*.spec.md', and moduleFileExtensions 'md'.`
    : undefined
  if (start) {
    // First in the object, so that the project's own settings win. A comment may belong to the line after it.
    const at = start.index + start[0].length
    const [head = ''] = /^\uFEFF?(['"]use strict['"];?\s*)?/.exec(text) ?? []
    const newline = (lines: string): string => (text.includes('\r\n') ? lines.replaceAll('\n', '\r\n') : lines)
    const added =
      head + newline(`${imports.join('')}\n`) + text.slice(head.length, at) + newline(spread) + text.slice(at)
    return { file, texts: { [file]: added }, advice }
  }
  // Jest refuses to run with settings in both places, and JSON cannot call a function.
  const indent = /^[ \t]+/m.exec(manifestText)?.[0] ?? '  '
  const moved = 'jest' in manifest && { 'package.json': `${JSON.stringify(others, null, indent)}\n` }
  return { file, texts: { [file]: fresh(text === '{}' ? '\n}' : text.slice(1)), ...moved }, advice }
}
