import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

/** Results by key, each written to a file as it comes, so that a run can stop and go on later. */
export class Journal<T> {
  readonly #entries = new Map<string, T>()

  constructor(readonly path: string) {
    mkdirSync(dirname(path), { recursive: true })
    // What follows the last line break is empty, or was cut off.
    const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : []
    writeFileSync(path, lines.map((line) => `${line}\n`).join(''))
    for (const line of lines) this.#entries.set(...(JSON.parse(line) as [string, T]))
  }

  get(key: string | number): T | undefined {
    return this.#entries.get(String(key))
  }

  set(key: string | number, value: T): void {
    this.#entries.set(String(key), value)
    appendFileSync(this.path, `${JSON.stringify([String(key), value])}\n`)
  }
}
