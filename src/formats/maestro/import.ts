// Flows as specs to keep: a spec for each flow, a function for each sub-flow, and copies of the files they name.
import { statSync } from 'node:fs'
import { dirname, join, parse, relative } from 'node:path'
import { UsageError } from '../../core/errors.ts'
import type { Runner } from '../../core/runner.ts'
import { block, comments, interpolated, type CodeLine, literal, object } from './code.ts'
import { asSubFlow, asTest, type Compiled, Compiler, flowsOf, problemsOf, runtimeNamesIn } from './compile.ts'
import { inTurn, TURNS } from './entries.ts'
import { describeProblem, type FlowProblem } from './problem.ts'
import { flowFilesIn, nameOf, readWorkspace, type Workspace } from './workspace.ts'

export interface Import {
  /** Every flow and sub-flow, with its own problems and those of the flows that it runs. */
  flows: { file: string; problems: FlowProblem[] }[]
  /** By their paths in the folder of specs. */
  files: Map<string, { text: string } | { copyOf: string }>
}

/**
 * Reads the flows and writes nothing. `path` is a folder, or one flow.
 * Under Vitest the specs are TypeScript modules. Under Jest they are CommonJS, which needs no transform.
 */
export function planImport(path: string, runner: Runner = 'vitest'): Import {
  const isJest = runner === 'jest'
  const workspace = readWorkspace(path)
  const paths = new Paths(workspace.folder)
  const compiler = new Compiler((asset, flow) =>
    interpolated([
      { code: isJest ? '__dirname' : 'import.meta.dirname' },
      `/${from(paths.stemOf(flow), paths.copyOf(asset))}`,
    ]),
  )
  const selected = [...workspace.flows, ...workspace.sequence].map(({ file }) => file)
  const found = statSync(path).isFile() ? selected : [...selected, ...flowFilesIn(path, ['**']).sort()]
  const all = [...new Set(found.flatMap((file) => flowsOf(compiler.compile(file))))]
  if (all.length === 0) throw new UsageError(`There are no Maestro flows in ${path}.`)

  const writer = new Writer(paths, isJest)
  const sequence = workspace.sequence.map(({ file }) => compiler.compile(file))
  const shared = new Set([...sequence, ...all.flatMap(({ subFlows }) => [...subFlows.keys()])])
  for (const flow of all) {
    const isRun = selected.includes(flow.file)
    if (shared.has(flow)) writer.addFunction(flow)
    if (isRun ? !sequence.includes(flow) : !shared.has(flow)) writer.addSpec(flow, shared.has(flow), isRun)
    for (const asset of flow.assets.keys()) writer.files.set(paths.copyOf(asset), { copyOf: asset })
  }
  if (workspace.config && sequence.length > 0) writer.addSequence(workspace, sequence)
  const flows = all.map((flow) => ({ file: flow.file, problems: problemsOf(flow) }))
  return { flows: flows.sort((a, b) => (a.file < b.file ? -1 : 1)), files: writer.files }
}

class Writer {
  readonly files: Import['files'] = new Map()

  constructor(
    private readonly paths: Paths,
    private readonly isJest: boolean,
  ) {}

  addFunction(flow: Compiled): void {
    const head = this.isJest ? `exports.${flow.functionName} = ` : 'export '
    const lines = block(`${head}async function ${flow.functionName}() {`, [
      ...this.stop(flow.problems),
      ...asSubFlow(flow),
    ])
    this.add(this.paths.stemOf(flow.file), '', lines, flow.subFlows.keys())
  }

  addSpec(flow: Compiled, isShared: boolean, isRun: boolean): void {
    const why = isRun ? [] : comments('Skipped, as Maestro does not run it: see flows and the tags in config.yaml.')
    const test = this.testOf(flow, asTest(flow, isShared), isRun ? 'test' : 'test.skip')
    this.add(this.paths.stemOf(flow.file), '.spec', [...why, ...test], isShared ? [flow] : flow.subFlows.keys())
  }

  addSequence({ folder, continueOnFailure }: Workspace, flows: Compiled[]): void {
    const tests = flows.flatMap((flow, index) => {
      const steps = asTest(flow, true)
      const body = continueOnFailure ? steps : inTurn(index, steps, (code) => ({ code }))
      return [{ code: '' }, ...this.testOf(flow, body, 'test')]
    })
    const head = [...comments('These run in turn, on one phone.'), ...(continueOnFailure ? [] : [{ code: TURNS }])]
    this.add(this.paths.stemOf(join(folder, 'in-order')), '.spec', [...head, ...tests], flows)
  }

  private testOf(flow: Compiled, body: CodeLine[], call: string): CodeLine[] {
    const tags = flow.header.tags?.length ? `[${flow.header.tags.map(literal).join(', ')}]` : undefined
    const options = this.isJest ? '' : `${object({ tags, meta: "{ androidReset: 'none' }" })}, `
    return block(
      `${call}(${literal(nameOf(flow))}, ${options}async () => {`,
      [...this.stop(problemsOf(flow)), ...body],
      '})',
    )
  }

  /** Keeps a test red until what it lacks has been written. */
  private stop(problems: FlowProblem[]): CodeLine[] {
    const messages = problems.map((problem) => describeProblem(problem, this.paths.shown(problem.file)))
    const fail = this.isJest ? 'throw new Error' : 'expect.fail'
    return messages.map((message) => ({ code: `${fail}(${literal(`Not imported: ${message}`)})` }))
  }

  private add(stem: string, ending: string, lines: CodeLine[], calls: Iterable<Compiled>): void {
    const used = (...names: string[]): string[] =>
      names.filter((name) => lines.some(({ code }) => new RegExp(`^(?!\\s*//).*(?<![\\w.])${name}[.(]`).test(code)))
    const imports: [string[], string][] = [
      [this.isJest ? [] : used('expect', 'test'), 'vitest'],
      [used('assert', 'mobile'), 'vitest-android'],
      [runtimeNamesIn(lines), 'vitest-android/maestro'],
      ...[...calls].map(({ file, functionName }): [string[], string] => [
        [functionName],
        `./${from(stem, this.paths.stemOf(file))}.js`.replace(/^\.\/\.\.\//, '../'),
      ]),
    ]
    const head = imports
      .filter(([names]) => names.length > 0)
      .map(([names, module]) => [`{ ${names.join(', ')} }`, literal(module)])
      .map(([names, module]) =>
        this.isJest ? `const ${names} = require(${module})` : `import ${names} from ${module}`,
      )
    const text = [head.join('\n'), lines.map(({ code }) => code).join('\n')].filter(Boolean).join('\n\n')
    this.files.set(`${stem}${ending}.${this.isJest ? 'js' : 'ts'}`, { text: `${text}\n` })
  }
}

/** Where each file goes: to the same place as among the flows. One from outside their folder goes inside too. */
class Paths {
  private readonly given = new Map<string, string>()
  /** In lower case, as some disks tell no case apart. */
  private readonly taken = new Set<string>()

  constructor(private readonly folder: string) {}

  shown(file: string): string {
    return relative(this.folder, file).replaceAll('\\', '/')
  }

  /** With no ending. */
  stemOf(flow: string): string {
    return this.place(flow, '')
  }

  copyOf(asset: string): string {
    return this.place(asset, parse(asset).ext)
  }

  private place(file: string, ending: string): string {
    const known = this.given.get(file)
    if (known) return known
    const inside = this.shown(join(dirname(file), parse(file).name)).replace(/^(\.\.\/|\w:\/)+/, 'shared/')
    // Vitest would take a file named so for a spec, and an import reads these signs as a URL's.
    const stem = inside.replace(/\.(?=(spec|test)$)|[?#%]/g, '-')
    // `./a.js` in an import means a.ts only where there is no a.js.
    const keyOf = (name: string): string => (name + ending.replace(/^\.[jt]s$/, '')).toLowerCase()
    let name = stem
    for (let count = 2; this.taken.has(keyOf(name)); count++) name = `${stem}-${count}`
    this.taken.add(keyOf(name))
    this.given.set(file, name + ending)
    return name + ending
  }
}

function from(file: string, to: string): string {
  return relative(dirname(file), to).replaceAll('\\', '/')
}
