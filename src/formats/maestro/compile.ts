// The one compiler: a flow into the lines of a function, for running it as it is and for writing it as a spec.
import { existsSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, parse, resolve } from 'node:path'
import { UsageError } from '../../core/errors.ts'
import { block, callWith, comments, type CodeLine, literal, literals, object } from './code.ts'
import type { FlowScope } from './commands/command.ts'
import { compileCommand, nameOf } from './commands/index.ts'
import { type FlowProblem, CompileError } from './problem.ts'
import { type FlowFile, readFlow } from './read.ts'
import type { Command } from './schema.ts'
import { plainOf } from './template.ts'
import { readText } from './text-file.ts'

export interface Compiled extends FlowFile {
  functionName: string
  /** Its commands and hooks. */
  body: CodeLine[]
  /** Those that it runs itself, each with the first command that does. */
  subFlows: Map<Compiled, FlowProblem['via']>
  /** The scripts, pictures and media that it names, with a script's text. */
  assets: Map<string, string | undefined>
  /** The files that it names and that are not there. */
  missing: string[]
  problems: FlowProblem[]
  /** Whether a command of its own is about "the app". */
  usesApp: boolean
}

/** Gives an expression for the path of a file that a flow names. */
export type PathCode = (asset: string, flow: string) => string

/** Compiles each file once, however many flows run it. */
export class Compiler {
  private readonly compiled = new Map<string, Compiled>()
  private readonly names = new Set<string>()
  /** The flows that are being compiled, outermost first, by their real paths. */
  private readonly open: string[] = []

  constructor(private readonly pathCode: PathCode = literal) {}

  compile(file: string): Compiled {
    const known = this.compiled.get(file)
    if (known) return known
    const read = readFlow(file)
    const flow: Compiled = {
      ...read,
      functionName: this.nameFor(file),
      body: [],
      subFlows: new Map(),
      assets: new Map(),
      missing: [],
      problems: [read.problem ?? headerProblemOf(read)].filter((problem) => problem !== undefined),
      usesApp: false,
    }
    this.open.push(existsSync(file) ? realpathSync(file) : file)
    const scope = this.scopeOf(flow)
    const { onFlowStart, onFlowComplete } = flow.header
    const body = [...scope.compile(onFlowStart ?? []), ...scope.compile(flow.commands)]
    flow.body = onFlowComplete?.length
      ? [...block('try {', body).slice(0, -1), ...block('} finally {', scope.compile(onFlowComplete))]
      : body
    this.open.pop()
    this.compiled.set(file, flow)
    return flow
  }

  private scopeOf(flow: Compiled): FlowScope {
    const find = (path: string): string => {
      if (plainOf(path) === undefined) throw new CompileError('a path cannot come from ${…}')
      const file = resolve(dirname(flow.file), path)
      if (statSync(file, { throwIfNoEntry: false })?.isFile()) return file
      flow.missing.push(file)
      throw new CompileError(`there is no file "${path}"`)
    }
    let via: FlowProblem['via']
    const scope: FlowScope = {
      compile: (commands) =>
        commands.flatMap((command) => {
          via = { line: command.line, command: nameOf(command.value) }
          return linesOf(command, flow, scope)
        }),
      subFlow: (path) => {
        const file = find(path)
        const start = this.open.indexOf(realpathSync(file))
        const circle = [...this.open.slice(start), file].map((one) => basename(one))
        if (start >= 0) throw new CompileError(`these flows run each other without end: ${circle.join(' → ')}`)
        const subFlow = this.compile(file)
        if (!flow.subFlows.has(subFlow)) flow.subFlows.set(subFlow, via)
        return subFlow.functionName
      },
      file: (path) => {
        const file = find(path)
        flow.assets.set(file, flow.assets.get(file))
        return this.pathCode(file, flow.file)
      },
      read: (path) => {
        const script = readText(find(path))
        flow.assets.set(find(path), script)
        return script
      },
      otherApp: (appId = flow.header.appId) => {
        flow.usesApp ||= appId === fixedAppOf(flow)
        return appId === fixedAppOf(flow) ? undefined : appId
      },
    }
    return scope
  }

  private nameFor(file: string): string {
    const words = parse(file).name.match(/\p{ID_Start}(?:(?!_)\p{ID_Continue})*/gu) ?? ['sub']
    const camel = words.map((word, index) => (index === 0 ? word : word.replace(/^./u, (char) => char.toUpperCase())))
    // The ending keeps it apart from JavaScript's words and from ours.
    const base = `${camel.join('').replace(/(?<=.)Flow$/, '')}Flow`
    let name = base
    for (let count = 2; this.names.has(name); count++) name = `${base}${count}`
    this.names.add(name)
    return name
  }
}

function linesOf({ value, line, comment }: Command, flow: Compiled, scope: FlowScope): CodeLine[] {
  let lines: CodeLine[]
  try {
    lines = compileCommand(value, scope)
  } catch (error) {
    if (!(error instanceof CompileError || error instanceof UsageError)) throw error
    const command = nameOf(value)
    flow.problems.push({ file: flow.file, line, command, reason: error.message })
    lines = comments(`TODO ${command}, from line ${line} of ${basename(flow.file)}: ${error.message}`)
  }
  return [...comments(comment), ...lines.map((one) => ({ from: line, ...one }))]
}

function headerProblemOf({ file, header }: FlowFile): FlowProblem | undefined {
  if (header.url === undefined) return undefined
  return { file, line: 1, command: 'url', reason: 'a web flow runs in a browser, not on Android' }
}

/** The flow's app, unless a script of the flow is yet to name it, or its appId only fills the place. */
function fixedAppOf({ header: { appId = '' } }: FlowFile): string | undefined {
  return (plainOf(appId)?.includes('.') ?? !appId.includes('output')) ? appId : undefined
}

/** The flow, and every one that it runs. */
export function flowsOf(flow: Compiled): Compiled[] {
  const all = new Set([flow])
  for (const one of all) for (const subFlow of one.subFlows.keys()) all.add(subFlow)
  return [...all]
}

/** Its own, and those of the flows that it runs, each once. */
export function problemsOf(flow: Compiled): FlowProblem[] {
  const vias = new Map(
    [...flow.subFlows].reverse().flatMap(([sub, via]) => flowsOf(sub).map((one) => [one, via] as const)),
  )
  return flowsOf(flow).flatMap((one) => one.problems.map((problem) => ({ ...problem, via: vias.get(one) })))
}

/** What a function that runs the flow as a sub-flow holds. */
export function asSubFlow(flow: Compiled): CodeLine[] {
  const settings = settingsOf(flow.usesApp ? fixedAppOf(flow) : undefined, flow.header.env)
  return settings === '{}' ? flow.body : callWith(`flow(${settings}, `, flow.body)
}

/** What the flow's test holds. @param isShared whether to call the flow's function, which another flow calls too */
export function asTest(flow: Compiled, isShared = false): CodeLine[] {
  const texts = flowsOf(flow).flatMap(({ source, assets }) => [source, ...assets.values()])
  const fileName = texts.some((text) => text?.includes('MAESTRO_FILENAME')) && parse(flow.file).name
  const env = { ...(fileName && { MAESTRO_FILENAME: fileName }), ...(!isShared && flow.header.env) }
  // The function sets the flow's variables, which its appId may need.
  if (isShared) {
    const appId = flow.header.env && plainOf(flow.header.appId ?? '') === undefined ? undefined : fixedAppOf(flow)
    return callWith(`flow(${settingsOf(appId, env)}, `, [{ code: `await ${flow.functionName}()` }])
  }
  return block(`await flow(${settingsOf(fixedAppOf(flow), env)}, async () => {`, flow.body, '})')
}

function settingsOf(appId: string | undefined, env?: Record<string, string> | null): string {
  return object({ appId: appId && literal(appId), env: !!env && Object.keys(env).length > 0 && literals(env) })
}

const RUNTIME =
  /(?<![\w.'"])(copied|copy|extractText|flow|js|number|optional|ordinal|orientation|pause|permission|point|random|repeat|retry|travel)(?=\(|\.\w+\()/g

/** What the lines use of `vitest-android/maestro`. */
export function runtimeNamesIn(lines: CodeLine[]): string[] {
  const code = lines.flatMap(({ code }) => (code.trimStart().startsWith('//') ? [] : code)).join('\n')
  return [...new Set(code.match(RUNTIME))].sort()
}
