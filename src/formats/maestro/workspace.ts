// Which of a folder's flows run, and in what order, as its config.yaml says.
import { existsSync, statSync } from 'node:fs'
import { join, parse as parsePath, resolve } from 'node:path'
import { globSync } from 'tinyglobby'
import { z } from 'zod'
import { messageOf, UsageError } from '../../core/errors.ts'
import { type FlowFile, readData, readFlow } from './read.ts'
import { flag, list, parse } from './schema.ts'
import { readText } from './text-file.ts'

const IGNORED = ['**/node_modules/**', '**/__recordings__/**', '**/config.{yaml,yml}']

// The other keys are for Maestro's cloud and its own reports.
const configSchema = z.object({
  flows: list.nullish(),
  includeTags: list.nullish(),
  excludeTags: list.nullish(),
  executionOrder: z.object({ continueOnFailure: flag.nullish(), flowsOrder: list.nullish() }).nullish(),
})

export interface Listed {
  file: string
  /** Its `name`, else its file's. */
  name: string
  tags: string[]
}

export interface TagFilter {
  includeTags?: string[]
  excludeTags?: string[]
}

export interface Workspace {
  folder: string
  /** Its config.yaml. */
  config?: string
  /** The flows that run, in no set order. */
  flows: Listed[]
  /** Those that run one after another. */
  sequence: Listed[]
  continueOnFailure: boolean
}

/** @param path a folder, or one flow */
export function readWorkspace(path: string, filter: TagFilter = {}): Workspace {
  if (!existsSync(path)) throw new UsageError(`There are no Maestro flows at ${path}: no such file or folder.`)
  if (statSync(path).isFile()) {
    return { folder: parsePath(path).dir, flows: [listed(path)], sequence: [], continueOnFailure: true }
  }
  const config = ['config.yaml', 'config.yml'].map((name) => join(path, name)).find(existsSync)
  const {
    flows: globs,
    includeTags,
    excludeTags,
    executionOrder,
  } = config ? readConfig(config) : configSchema.parse({})
  const included = [...(includeTags ?? []), ...(filter.includeTags ?? [])]
  const excluded = [...(excludeTags ?? []), ...(filter.excludeTags ?? [])]
  const selected = flowFilesIn(path, globs ?? ['*'])
    .map(listed)
    .filter(({ tags, isBroken }) => {
      // A flow whose tags cannot be read must fail, not drop out.
      const isIncluded = isBroken || included.length === 0 || tags.some((tag) => included.includes(tag))
      return isIncluded && !tags.some((tag) => excluded.includes(tag))
    })
  const sequence = sequenceOf(selected, [...new Set(executionOrder?.flowsOrder)], config)
  return {
    folder: path,
    config,
    flows: selected.filter((flow) => !sequence.includes(flow)),
    sequence,
    continueOnFailure: executionOrder?.continueOnFailure ?? true,
  }
}

/** The YAML files that have commands or name an app. Others hold data or the settings of some tool. */
export function flowFilesIn(folder: string, globs: string[]): string[] {
  // In Java's globs, "**" crosses folders wherever it stands.
  const patterns = globs.map((glob) => glob.replace(/\*\*(?=[^/*])/g, '**/*'))
  return globSync(patterns, { cwd: folder, ignore: IGNORED, dot: true, expandDirectories: false })
    .map((file) => resolve(folder, file))
    .filter((file) => /\.ya?ml$/.test(file) && mayBeFlow(file))
    .sort()
}

function mayBeFlow(file: string): boolean {
  try {
    const source = readText(file)
    const [first = '', ...rest] = source.split('\n').filter((line) => !/^\s*(#|$)/.test(line))
    const isList = (first.startsWith('---') ? rest[0] : first)?.trimStart().startsWith('- ')
    return isList || /^["']?(appId|url)\b/m.test(source) || rest.some((line) => line.startsWith('---'))
  } catch {
    // Compiling it says why it cannot be read.
    return true
  }
}

function listed(file: string): Listed & { isBroken: boolean } {
  const flow = readFlow(file, { headerOnly: true })
  return { file, name: nameOf(flow), tags: flow.header.tags ?? [], isBroken: flow.problem !== undefined }
}

export function nameOf({ file, header }: FlowFile): string {
  return header.name || parsePath(file).name
}

function readConfig(file: string): z.infer<typeof configSchema> {
  try {
    return parse(configSchema, readData(file) ?? {})
  } catch (error) {
    throw new UsageError(`${file}: ${messageOf(error)}`)
  }
}

/** Tags may leave out the end of the order, but not a flow that a later one follows. */
function sequenceOf(flows: Listed[], order: string[], config = ''): Listed[] {
  const found = order.map((name) => flows.find((flow) => flow.name === name))
  const gap = found.indexOf(undefined)
  if (gap >= 0 && found.slice(gap).some(Boolean)) {
    throw new UsageError(`${config}: flowsOrder names "${order[gap]}", which is not among the flows that run.`)
  }
  return found.filter((flow) => flow !== undefined)
}
