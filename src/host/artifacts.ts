import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { writeWhole } from '../core/files.ts'
import { isRunning } from '../core/process-mark.ts'

const RUNS_KEPT = 10
const RUN_FOLDER = /^\d{8}-\d{6}-(\d+)-/

/** Where a project keeps what is not for version control. */
export function workDirOf(root: string): string {
  return join(root, '.vitest-android')
}

/** Makes the work folder, which tells git to ignore it. */
export function createWorkDir(root: string): string {
  const dir = workDirOf(root)
  if (!existsSync(join(dir, '.gitignore'))) writeWhole(join(dir, '.gitignore'), '*\n')
  return dir
}

/**
 * Makes a new folder for one run's screenshots and logs, and removes the oldest.
 * @param inUse the folders of this run's other projects
 */
export function createArtifactsDir(root: string, inUse: string[] = []): string {
  const runs = join(createWorkDir(root), 'runs')
  mkdirSync(runs, { recursive: true })
  prune(runs, inUse)
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-')
  return mkdtempSync(join(runs, `${time}-${process.pid}-`))
}

function prune(runs: string, inUse: string[]): void {
  const newestFirst = readdirSync(runs)
    .filter((name) => RUN_FOLDER.test(name))
    .sort()
    .reverse()
  for (const name of newestFirst.slice(RUNS_KEPT - 1)) {
    const pid = Number(RUN_FOLDER.exec(name)?.[1])
    const isInUse = pid === process.pid ? inUse.includes(join(runs, name)) : isRunning({ pid })
    if (!isInUse) rmSync(join(runs, name), { recursive: true, force: true })
  }
}
