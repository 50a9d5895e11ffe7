import { createHash } from 'node:crypto'
import type { SpecModule } from '../../formats/module.ts'

/** The spec that this worker is about to load. A transformer cannot wait for the main process, so it is fetched first. */
export const fetched = new Map<string, SpecModule>()

/** Any other file of the same kind, such as one that a setup file imports, is empty. */
const process = (_content: string, path: string): SpecModule | { code: string } => fetched.get(path) ?? { code: '' }

export default {
  process,
  getCacheKey: (content: string, path: string): string =>
    createHash('sha256')
      .update(JSON.stringify([path, process(content, path)]))
      .digest('hex')
      .slice(0, 32),
}
