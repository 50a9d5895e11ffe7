import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Globals, TestResult, TestResultContainer } from 'allure-js-commons'
import { FileSystemWriter } from 'allure-js-commons/sdk/reporter'
import { WriteError } from '../../src/core/files.ts'
import { receiptsIn, resultOf, unfinishedRun } from './gaps.ts'
import { RECEIPT_ENDING, type Receipt, readReceipt } from './receipt.ts'

/** Keeps the results of the last run, if there are any, from standing for a run that cannot start. */
export function noteFailedStart(invalidOptions: unknown): void {
  const named: unknown = Object(Object(invalidOptions).allure).resultsDir
  const dir = typeof named === 'string' ? named : 'allure-results'
  if (receiptsIn(dir).length === 0) return
  const folder = new ResultsFolder(dir)
  folder.open(undefined)
  folder.startRun([], () => false)
}

/** The results folder. It shows the latest run, with all its shards, and keeps whatever others put there. */
export class ResultsFolder extends FileSystemWriter {
  /** The first write of this run that failed. It is not thrown, because Allure would swallow it and go on. */
  failure: WriteError | undefined
  private shard?: string
  private earlier = new Set<string>()
  private written: string[] = []
  private standIn: string[] = []

  constructor(readonly dir: string) {
    super({ resultsDir: dir })
  }

  /** Notes what earlier runs left. What appears later is from a run beside this one. */
  open(shard: { index: number; count: number } | undefined): void {
    this.shard = shard && `${shard.index}/${shard.count}`
    this.earlier = new Set(this.receiptNames())
  }

  /** From now until `endRun`, a broken result says that the run has not ended. A killed run cannot say so later. */
  startRun(specs: string[], isDeleted: (spec: string) => boolean): void {
    this.failure = undefined
    this.remove(this.standIn)
    // Vitest has not yet picked this shard's files from those of all shards.
    this.removeSuperseded(this.shard ? [] : specs, isDeleted)
    this.standIn = this.writeFor({ unfinished: true }, () => this.writeResult(resultOf(unfinishedRun(this.shard))))
  }

  endRun(): void {
    if (!this.failure) this.remove(this.standIn)
  }

  /** Removes the last run's results, other shards' aside, and any earlier result of these spec files. */
  removeSuperseded(specs: string[], isDeleted = (_spec: string) => false): void {
    const ranAgain = new Set(specs)
    const isOutdated = (spec: string): boolean => ranAgain.has(spec) || isDeleted(spec)
    for (const name of this.receiptNames()) {
      const receipt = readReceipt(join(this.dir, name))
      if (receipt && this.isSuperseded(name, receipt, isOutdated)) this.remove([...receipt.files, name])
    }
  }

  /** Writes some files and then their receipt, and gives the names of them all. */
  writeFor(about: Pick<Receipt, 'spec' | 'unfinished' | 'config'>, write: () => void): string[] {
    const written: string[] = []
    this.written = written
    write()
    if (written.length === 0) return []
    const receipt: Receipt = { version: 1, shard: this.shard, ...about, files: written }
    const name = randomUUID() + RECEIPT_ENDING
    this.writeAttachment(name, Buffer.from(JSON.stringify(receipt)))
    // With no receipt, they would stand in the report of every later run.
    if (written.at(-1) !== name) this.remove(written)
    return written
  }

  override writeResult(result: TestResult): void {
    this.write(`${result.uuid}-result.json`, () => super.writeResult(result))
  }

  override writeGroup(group: TestResultContainer): void {
    this.write(`${group.uuid}-container.json`, () => super.writeGroup(group))
  }

  override writeAttachment(name: string, content: Buffer): void {
    this.write(name, () => super.writeAttachment(name, content))
  }

  override writeAttachmentFromPath(name: string, from: string): void {
    this.write(name, () => super.writeAttachmentFromPath(name, from))
  }

  override writeGlobals(name: string, globals: Globals): void {
    this.write(name, () => super.writeGlobals(name, globals))
  }

  private write(name: string, write: () => void): void {
    try {
      write()
      this.written.push(name)
    } catch (error) {
      this.failure ??= new WriteError(join(this.dir, name), error)
    }
  }

  private isSuperseded(
    name: string,
    { shard, spec, unfinished }: Receipt,
    isOutdated: (spec: string) => boolean,
  ): boolean {
    const isOtherShard = shard !== undefined && shard !== this.shard
    if (spec !== undefined) return isOutdated(spec) || (this.earlier.has(name) && !isOtherShard)
    const isSiblingShard = isOtherShard && shard.split('/')[1] === this.shard?.split('/')[1]
    return !isSiblingShard && (!unfinished || this.earlier.has(name))
  }

  private remove(names: string[]): void {
    for (const name of names) rmSync(join(this.dir, basename(name)), { force: true })
  }

  private receiptNames(): string[] {
    return existsSync(this.dir) ? readdirSync(this.dir).filter((name) => name.endsWith(RECEIPT_ENDING)) : []
  }
}
