import { channel } from 'node:diagnostics_channel'
import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { messageOf, UsageError } from '../core/errors.ts'
import type { AndroidOptions } from './options.ts'

/** In the order in which they are tried. Vitest, too, prefers its own file to Vite's. */
const CONFIG_FILES = ['vitest', 'vite', 'jest'].flatMap((tool) =>
  ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'].map((extension) => `${tool}.config.${extension}`),
)

// A channel is shared by name, so it also reaches a second copy of this package.
const declared = channel('vitest-android:options')

interface ProjectConfig {
  file: string
  /** The folder that paths in the options start from. */
  root: string
  options: AndroidOptions
}

/** Each runner's `android()` calls this, so that the command line finds the options wherever a config puts them. */
export function declareOptions(options: AndroidOptions): void {
  declared.publish(options)
}

/** The options of the first `android()` in the file `named`, or else in the Vitest or Jest config in `folder`. */
export async function readProjectConfig(folder: string, named?: string): Promise<ProjectConfig | undefined> {
  if (named !== undefined) {
    if (!existsSync(named)) throw new UsageError(`There is no config at ${resolve(named)}.`)
    const config = await readConfig(resolve(named))
    if (!config) throw new UsageError(`${named} does not call android(). Name the config that does.`)
    return config
  }
  const files = CONFIG_FILES.map((name) => resolve(folder, name)).filter((file) => existsSync(file))
  for (const file of files) {
    const config = await readConfig(file)
    if (config) return config
  }
  return undefined
}

async function readConfig(file: string): Promise<ProjectConfig | undefined> {
  const found: AndroidOptions[] = []
  const collect = (options: unknown): void => void found.push(options as AndroidOptions)
  declared.subscribe(collect)
  try {
    const { createJiti } = await import('jiti')
    const exported = await createJiti(file, { fsCache: false }).import(file, { default: true })
    const config: { root?: string; rootDir?: string; test?: { root?: string } } | undefined = await (typeof exported ===
    'function'
      ? exported({ command: 'serve', mode: 'test' })
      : exported)
    const root = resolve(dirname(file), config?.test?.root ?? config?.root ?? config?.rootDir ?? '.')
    return found[0] && { file, root, options: found[0] }
  } catch (cause) {
    throw new UsageError(`${file} could not be loaded. Mend it, or pass --no-config.\n${messageOf(cause)}`, { cause })
  } finally {
    declared.unsubscribe(collect)
  }
}
