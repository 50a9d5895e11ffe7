import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { x } from 'tinyexec'
import { type Figure, median, type PartResult, sum } from '../figure.ts'
import type { TextSizes } from './drive.ts'

const MIDSCENE = '@midscene/core@1.13.1'
const TIMEOUT = 180_000

/** Installs Midscene into a temporary folder, and has it do the task that `framesFile` holds the screens of. */
export async function measureMidscene(framesFile: string): Promise<PartResult> {
  const cwd = await mkdtemp(join(tmpdir(), 'vitest-android-midscene-'))
  try {
    await writeFile(join(cwd, 'package.json'), '{ "private": true }')
    const install = ['install', '--prefix', cwd, '--ignore-scripts', '--no-audit', '--no-fund', '--prefer-offline']
    const installed = await x('npm', [...install, MIDSCENE], { timeout: TIMEOUT, nodeOptions: { cwd } })
    if (installed.exitCode !== 0) {
      return { figures: [], remarks: [`Skipped Midscene: npm could not install it. ${installed.stderr.trim()}`] }
    }
    // With none of its variables set, it traces to no service. The only address that it knows is the stub's.
    const unset = Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined]))
    const env = { ...unset, PATH: process.env.PATH, DO_NOT_TRACK: '1' }
    const args = ['--import', import.meta.resolve('tsx'), join(import.meta.dirname, 'drive.ts'), framesFile]
    const { exitCode, stdout, stderr } = await x(process.execPath, args, {
      timeout: TIMEOUT,
      nodeOptions: { cwd, env },
    })
    if (exitCode !== 0) throw new Error(`Midscene did not finish the task:\n${stderr}`)
    const runs = JSON.parse(stdout.trim().split('\n').at(-1) ?? '') as Record<'first' | 'second', TextSizes>
    return { figures: [...figuresOf('first', runs.first), ...figuresOf('second', runs.second)] }
  } finally {
    await rm(cwd, { recursive: true, force: true })
  }
}

function figuresOf(run: string, { task, check }: TextSizes): Figure[] {
  const key = `midscene.${run}Run`
  const all = [...task, ...check]
  return [
    { key: `${key}.taskCalls`, label: `Midscene, ${run} run: calls for the same task`, value: task.length },
    { key: `${key}.checkCalls`, label: '  calls for the same check', value: check.length },
    { key: `${key}.medianTextKb`, label: '  text a call, median', value: median(all) / 1000, unit: 'KB' },
    { key: `${key}.totalTextKb`, label: '  text in all', value: sum(all) / 1000, unit: 'KB' },
  ]
}
