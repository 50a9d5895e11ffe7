import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Globals, TestResult } from 'allure-js-commons'
import { FileSystemWriter } from 'allure-js-commons/sdk/reporter'
import { z } from 'zod'

const RECEIPT_ENDING = '-vitest-android.json'

/** Lists what one run wrote for one spec file. Only what a receipt lists is ever deleted. */
const Receipt = z.object({
  version: z.literal(1),
  shard: z.string().optional(),
  /** Absent for errors of the run as a whole. */
  spec: z.string().optional(),
  files: z.array(z.string()),
})
type Receipt = z.infer<typeof Receipt>

/** The results folder. It shows the latest run, with all its shards, and keeps whatever others put there. */
export class ResultsFolder extends FileSystemWriter {
  private shard?: string
  private earlier = new Set<string>()
  private written: string[] = []

  constructor(private readonly dir: string) {
    super({ resultsDir: dir })
  }

  /** Notes what earlier runs left. What appears later is from a run beside this one. */
  open(shard: { index: number; count: number } | undefined): void {
    this.shard = shard && `${shard.index}/${shard.count}`
    this.earlier = new Set(this.receiptNames())
  }

  /** Removes the last run's results, other shards' aside, and any earlier result of these spec files. */
  removeSuperseded(specs: string[]): void {
    for (const name of this.receiptNames()) {
      const receipt = this.readReceipt(name)
      if (!receipt) continue
      const isOtherShard = receipt.shard !== undefined && receipt.shard !== this.shard
      const isLastRun = this.earlier.has(name) && !isOtherShard
      const ranAgain = receipt.spec === undefined ? !isOtherShard : specs.includes(receipt.spec)
      if (!isLastRun && !ranAgain) continue
      for (const file of [...receipt.files, name]) rmSync(join(this.dir, basename(file)), { force: true })
    }
  }

  writeFor(spec: string | undefined, write: () => void): void {
    this.written = []
    write()
    if (this.written.length === 0) return
    const receipt: Receipt = { version: 1, shard: this.shard, spec, files: this.written }
    super.writeAttachment(randomUUID() + RECEIPT_ENDING, Buffer.from(JSON.stringify(receipt)))
  }

  override writeResult(result: TestResult): void {
    super.writeResult(result)
    this.written.push(`${result.uuid}-result.json`)
  }

  override writeAttachment(name: string, content: Buffer): void {
    super.writeAttachment(name, content)
    this.written.push(name)
  }

  override writeAttachmentFromPath(name: string, from: string): void {
    super.writeAttachmentFromPath(name, from)
    this.written.push(name)
  }

  override writeGlobals(name: string, globals: Globals): void {
    super.writeGlobals(name, globals)
    this.written.push(name)
  }

  private receiptNames(): string[] {
    return existsSync(this.dir) ? readdirSync(this.dir).filter((name) => name.endsWith(RECEIPT_ENDING)) : []
  }

  private readReceipt(name: string): Receipt | undefined {
    try {
      return Receipt.parse(JSON.parse(readFileSync(join(this.dir, name), 'utf8')))
    } catch {
      // Damaged, of a newer format, or just removed by another shard: not ours to act on.
      return undefined
    }
  }
}
