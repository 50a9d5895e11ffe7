import type { Entry } from './entry.ts'
import type { StoredEntry, Tests } from './format.ts'

type Sentence = Pick<Entry, 'kind' | 'sentence'>

/** The entries of one spec by their sentence, so that a lookup takes no longer as the spec grows. */
export class Catalogue {
  private readonly byTest = new Map<string, StoredEntry[]>()
  /** For each sentence, its distinct entries by their JSON, and how often each is stored. */
  private readonly bySentence = new Map<string, Map<string, { entry: Entry; uses: number }>>()

  constructor(tests: Tests = new Map()) {
    for (const [test, entries] of tests) this.change(test, () => entries)
  }

  /** Each entry of the sentence that may serve another test, after its JSON. */
  find(sentence: Sentence): [string, Entry][] {
    return [...(this.bySentence.get(keyOf(sentence)) ?? [])].map(([json, { entry }]) => [json, entry])
  }

  entries(): Entry[] {
    return [...this.byTest.values()].flat().map(({ entry }) => entry)
  }

  change(test: string, change: (entries: StoredEntry[]) => StoredEntry[]): void {
    const before = this.byTest.get(test) ?? []
    const after = change(before)
    this.byTest.set(test, after)
    for (const { entry } of after) this.count(entry, 1)
    for (const { entry } of before) this.count(entry, -1)
  }

  private count(entry: Entry, added: number): void {
    if (entry.thisTestOnly) return
    const ways = this.bySentence.get(keyOf(entry)) ?? new Map<string, { entry: Entry; uses: number }>()
    this.bySentence.set(keyOf(entry), ways)
    const json = JSON.stringify(entry)
    const uses = (ways.get(json)?.uses ?? 0) + added
    if (uses > 0) ways.set(json, { entry, uses })
    else ways.delete(json)
  }
}

function keyOf({ kind, sentence }: Sentence): string {
  return `${kind} ${sentence}`
}
