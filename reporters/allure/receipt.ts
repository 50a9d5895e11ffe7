import { existsSync, readFileSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { z } from 'zod'

export const RECEIPT_ENDING = '-vitest-android.json'

const ConfigMark = z.object({ file: z.string(), imported: z.array(z.string()), hash: z.string() })
export type ConfigMark = z.infer<typeof ConfigMark>

/** Lists what one run wrote for one spec file. Only what a receipt lists is ever deleted. */
const Receipt = z.object({
  version: z.literal(1),
  shard: z.string().optional(),
  /** Absent for what is about the run as a whole. */
  spec: z.string().optional(),
  /** Its file is the result that stands in for those of a run that has not ended. */
  unfinished: z.boolean().optional(),
  config: ConfigMark.optional(),
  files: z.array(z.string()),
})
export type Receipt = z.infer<typeof Receipt>

interface Project {
  name: string
  root: string
}

/** A spec file as a receipt names it. */
export function specName({ name, root }: Project, file: string): string {
  return `${name}:${relative(root, file).replaceAll('\\', '/')}`
}

export function isSpecDeleted(spec: string, projects: Project[]): boolean {
  const project = projects.find(({ name }) => name === spec.slice(0, spec.lastIndexOf(':')))
  return project !== undefined && !existsSync(resolve(project.root, spec.slice(project.name.length + 1)))
}

export function readReceipt(path: string): Receipt | undefined {
  try {
    return Receipt.parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch {
    // Damaged, of a newer format, or just removed by another shard: not ours to act on.
    return undefined
  }
}
