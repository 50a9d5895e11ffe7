// Flows as the tests of a runner.
import { relative } from 'node:path'
import type { Spec, Statement } from '../format.ts'
import { emitThrow } from '../module.ts'
import { block, type CodeLine, literal } from './code.ts'
import { asSubFlow, asTest, type Compiled, Compiler, flowsOf, problemsOf, runtimeNamesIn } from './compile.ts'
import { entriesOf, entryOf } from './entries.ts'
import { describeProblem } from './problem.ts'
import { nameOf, type Workspace } from './workspace.ts'

const RUNTIME = new URL('./runtime/index.js', import.meta.url).href

/** One flow as one test. */
export function flowSpec(file: string, root: string): Spec {
  const flow = new Compiler().compile(file)
  const listed = { file, name: nameOf(flow), tags: flow.header.tags ?? [] }
  return { entries: [entryOf(listed, bodyOf(flow, root))], ...sourcesOf([flow]) }
}

/** The flows of a workspace's `executionOrder`, as the tests of one file, so that they run in turn on one phone. */
export function sequenceSpec(workspace: Workspace, root: string): Spec {
  const compiler = new Compiler()
  const flows = workspace.sequence.map(({ file }) => compiler.compile(file))
  return {
    ...entriesOf(workspace, workspace.sequence, (file) => bodyOf(compiler.compile(file), root)),
    ...sourcesOf(flows),
  }
}

function bodyOf(flow: Compiled, root: string): Statement[] {
  const problems = problemsOf(flow)
  const [first] = problems
  if (first) {
    const lines = problems.map((problem) =>
      describeProblem(problem, relative(root, problem.file).replaceAll('\\', '/')),
    )
    return [[emitThrow(lines.join('\n')), first]]
  }
  const parts = flowsOf(flow).map((one): [Compiled, CodeLine[]] => [
    one,
    one === flow ? asTest(one) : block(`async function ${one.functionName}() {`, asSubFlow(one)),
  ])
  const names = runtimeNamesIn(parts.flatMap(([, lines]) => lines))
  return [
    [`const { ${names.join(', ')} } = await load(${literal(RUNTIME)})`],
    ...parts.flatMap(([{ file }, lines]) => statementsOf(lines, file)),
  ]
}

function statementsOf(lines: CodeLine[], file: string): Statement[] {
  return lines.map(({ code, from = 1 }) => [code, { file, line: from }])
}

function sourcesOf(flows: Compiled[]): Pick<Spec, 'sources' | 'missing'> {
  const all = flows.flatMap(flowsOf)
  const scripts = all.flatMap(({ assets }) => [...assets]).filter((asset): asset is [string, string] => !!asset[1])
  return {
    sources: new Map([...all.map(({ file, source }) => [file, source] as const), ...scripts]),
    missing: all.flatMap(({ missing }) => missing),
  }
}
