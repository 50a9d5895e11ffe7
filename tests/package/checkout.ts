import { cpSync, symlinkSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { x } from 'tinyexec'

const repo = resolve(import.meta.dirname, '../..')
const NOT_SOURCE = /(^|\/)(node_modules|dist|\.git|\.vitest[\w-]*|allure-\w+)$/
/** What `npm test` and Vitest tell their children about this checkout. A user's shell has none of it. */
const OUTER_RUN =
  /^(VITEST|TINYPOOL_|GIT_|npm_(package|lifecycle|command|execpath|node_execpath|config_local_prefix))|^(TEST|MODE|NODE_ENV|NODE|INIT_CWD|FORCE_COLOR)$/

/** Runs a command as a user would, with none of this checkout's tools on PATH, and gives what it printed. */
export async function shell(cwd, [command, ...args], { env = {}, binDir } = {}) {
  const outer = Object.keys(process.env).filter((name) => OUTER_RUN.test(name))
  const folders = process.env.PATH.split(':').filter((folder) => !folder.includes('node_modules/.bin'))
  const PATH = [binDir, ...folders].filter(Boolean).join(':')
  const cleared = Object.fromEntries(outer.map((name) => [name, undefined]))
  const { exitCode, stdout, stderr } = await x(command, args, {
    nodePath: false,
    nodeOptions: { cwd, env: { ...cleared, PATH, NO_COLOR: '1', ...env } },
  })
  if (exitCode !== 0) throw new Error(`${command} ${args.join(' ')} ended with ${exitCode}:\n${stdout}${stderr}`)
  return { stdout, stderr }
}

/** A copy of the work tree with nothing built, so that packing never touches the dist/ that other tests are using. */
export function copySources(to) {
  cpSync(repo, to, { recursive: true, filter: (path) => !NOT_SOURCE.test(relative(repo, path)) })
  return to
}

/** Gives the tarball's path and the files in it. */
export async function pack(sources) {
  symlinkSync(join(repo, 'node_modules'), join(sources, 'node_modules'))
  const { stdout } = await shell(sources, ['npm', 'pack', '--json', '--foreground-scripts=false'])
  const [{ filename, files }] = Object.values(JSON.parse(stdout))
  return { path: join(sources, filename), files: files.map(({ path }) => path) }
}

/** Gives the git URL of a new repository that holds these sources. */
export async function commit(sources) {
  const env = { GIT_CONFIG_GLOBAL: '/dev/null' }
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com']
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'Sources']]) {
    await shell(sources, ['git', ...args], { env })
  }
  return `git+file://${sources}`
}
