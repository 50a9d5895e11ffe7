import { existsSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'

const FOLDER = '__recordings__'
const RULES = 'interruptions'
const SPEC_EXTENSION = /\.([cm]?[jt]sx?|md)$/

/** Where one variant's recordings live. */
export class RecordingPaths {
  readonly rules: string
  private readonly ending: string

  constructor(
    private readonly root: string,
    private readonly variant?: string,
  ) {
    this.ending = variant ? `.${toFileName(variant)}.yaml` : '.yaml'
    this.rules = resolve(root, FOLDER, RULES + this.ending)
  }

  of(spec: string): string {
    return resolve(dirname(spec), FOLDER, basename(spec) + this.ending)
  }

  /** Every spec under the root that has a recording of this variant, whether or not the spec is still there. */
  async recordedSpecs(): Promise<string[]> {
    const { glob } = await import('tinyglobby')
    const found = await glob(`**/${FOLDER}/*${this.ending}`, {
      cwd: this.root,
      ignore: ['**/node_modules/**', '**/.*/**'],
      followSymbolicLinks: false,
    })
    return found
      .toSorted()
      .map((path) => resolve(this.root, dirname(path), '..', basename(path, this.ending)))
      .filter((spec) => this.isSpec(spec))
  }

  private isSpec(path: string): boolean {
    if (!SPEC_EXTENSION.test(path)) return false
    // `cart.spec.ts.md.yaml` and `interruptions.md.yaml` belong to a variant named "md".
    const stem = basename(path).replace(SPEC_EXTENSION, '')
    const endsInVariant = !this.variant && (stem === RULES || SPEC_EXTENSION.test(stem))
    return !endsInVariant || existsSync(path)
  }
}

/** No two names give the same result, and none has a dot, a slash or anything else that a file system minds. */
function toFileName(variant: string): string {
  return variant.replace(/[^\w-]/gu, (character) => Buffer.from(character).toString('hex').replace(/../g, '%$&'))
}
