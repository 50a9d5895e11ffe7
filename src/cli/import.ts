import { constants, copyFileSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { printableLine } from '../../reporters/terminal/printable.ts'
import { UsageError } from '../core/errors.ts'
import { WriteError } from '../core/files.ts'
import { type Import, planImport } from '../formats/maestro/import.ts'
import { describeProblem, type FlowProblem } from '../formats/maestro/problem.ts'
import { isJestProject } from './init-jest.ts'
import { EXIT, printJson } from './output.ts'

const MOST_NAMED = 10

const shown = (file: string): string => relative('.', file).replaceAll('\\', '/')

export function importFlows(path: string, flags: { out: string; check?: boolean; json?: boolean }): void {
  const { flows, files } = planImport(resolve(path), isJestProject() ? 'jest' : 'vitest')
  const written = flags.check ? [] : write(files, resolve(flags.out))
  const ready = flows.filter(({ problems }) => problems.length === 0)
  if (ready.length < flows.length) process.exitCode = EXIT.failed
  if (flags.json) return printJson({ flows: flows.map(rowOf) })

  for (const file of written) console.log(printableLine(`Wrote ${shown(file)}`))
  for (const problem of flows.flatMap(({ problems }) => problems).filter(({ via }) => !via)) {
    console.error(printableLine(describeProblem(problem, shown(problem.file))))
  }
  console.log(`${ready.length} of ${flows.length} flows ${flags.check ? 'can be' : 'were'} imported whole.`)
  if (!flags.check && ready.length < flows.length) console.log('The others fail until their TODOs are written.')
}

function rowOf({ file, problems }: Import['flows'][number]): object {
  const own = ({ line, command, reason }: FlowProblem): object => ({ line, command, reason })
  const ofSubFlow = ({ via, ...problem }: FlowProblem): object =>
    via ? { ...via, reason: describeProblem(problem, shown(problem.file)) } : own(problem)
  return { file: shown(file), ok: problems.length === 0, unsupported: problems.map(ofSubFlow) }
}

/** All of the files or none. One that is already there with the same content is left as it is. */
function write(files: Import['files'], folder: string): string[] {
  const all = [...files].map(([path, file]) => ({ path: join(folder, path), file }))
  const existing = all.filter(({ path }) => exists(path))
  const inTheWay = existing.filter(({ path, file }) => {
    const content = 'text' in file ? Buffer.from(file.text) : readFileSync(file.copyOf)
    return !lstatSync(path).isFile() || !readFileSync(path).equals(content)
  })
  if (inTheWay.length > 0) {
    const names = inTheWay.slice(0, MOST_NAMED).map(({ path }) => shown(path))
    const more = inTheWay.length > MOST_NAMED ? ` and ${inTheWay.length - MOST_NAMED} more` : ''
    throw new UsageError(
      `Nothing was written, because these files exist: ${names.join(', ')}${more}. Move them, or choose another folder with --out.`,
    )
  }
  const written: string[] = []
  for (const { path, file } of all.filter((one) => !existing.includes(one))) {
    try {
      mkdirSync(dirname(path), { recursive: true })
      if ('text' in file) writeFileSync(path, file.text, { flag: 'wx' })
      else copyFileSync(file.copyOf, path, constants.COPYFILE_EXCL)
      written.push(path)
    } catch (error) {
      const isOurs = Object(error).code !== 'EEXIST' && exists(path)
      for (const own of isOurs ? [...written, path] : written) rmSync(own)
      throw new WriteError(path, error)
    }
  }
  return written
}

function exists(path: string): boolean {
  try {
    return lstatSync(path) !== undefined
  } catch {
    return false
  }
}
