// How many of the Android flows in some folders compile: npm run bench:flows -- FOLDER...
import { relative, resolve } from 'node:path'
import { planImport } from '../src/formats/maestro/import.ts'
import { describeProblem } from '../src/formats/maestro/problem.ts'
import { readFlow } from '../src/formats/maestro/read.ts'

const TARGET = 0.95

/** Not one for a browser, nor one that its tags or its path give to iOS alone. */
function isForAndroid(file: string, folder: string): boolean {
  const { url, tags } = readFlow(file, { headerOnly: true }).header
  const words = [...(tags ?? []), relative(folder, file)].join(' ').split(/[^a-z]+/i)
  return url === undefined && (words.includes('android') || !words.includes('ios'))
}

const folders = process.argv.slice(2).map((folder) => resolve(process.env.INIT_CWD ?? '.', folder))
if (folders.length === 0) throw new Error('Name a folder of Maestro flows.')

let [compiled, total] = [0, 0]
for (const folder of folders) {
  const flows = planImport(folder).flows.filter(({ file }) => isForAndroid(file, folder))
  const failing = flows.filter(({ problems }) => problems.length > 0)
  console.log(`${folder}: ${flows.length - failing.length} of ${flows.length}`)
  for (const problem of failing.flatMap(({ problems }) => problems.filter(({ via }) => !via))) {
    console.log(`  ${describeProblem(problem, relative(folder, problem.file))}`)
  }
  compiled += flows.length - failing.length
  total += flows.length
}
console.log(`${compiled} of ${total} Android flows compile: ${((100 * compiled) / total).toFixed(1)}%`)
if (!(compiled / total >= TARGET)) process.exitCode = 1
