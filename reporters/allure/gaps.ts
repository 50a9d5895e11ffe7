import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { Stage, Status, type TestResult } from 'allure-js-commons'
import { RECEIPT_ENDING, type Receipt, readReceipt } from './receipt.ts'

/** Why some results are not there. Without them, the rest could look like a green run. */
export interface Gap {
  name: string
  message: string
}

export function unfinishedRun(shard: string | undefined): Gap {
  return {
    name: shard ? `Shard ${shard} did not end` : 'The run did not end',
    message:
      'It was killed or cancelled, could not start or write its results, or is still running. Some tests have no result.',
  }
}

/** A broken test, which every reader of Allure's results shows. */
export function resultOf({ name, message }: Gap): TestResult {
  const uuid = randomUUID()
  const now = Date.now()
  const empty = { steps: [], attachments: [], parameters: [], labels: [], links: [] }
  const verdict = { status: Status.BROKEN, statusDetails: { message }, stage: Stage.INTERRUPTED }
  return { uuid, historyId: uuid, name, fullName: name, start: now, stop: now, ...verdict, ...empty }
}

/** The runs that have left their stand-in result in the folder. */
export function findUnfinishedRuns(folder: string): Gap[] {
  return receiptsIn(folder).flatMap(({ unfinished, shard }) => (unfinished ? [unfinishedRun(shard)] : []))
}

export function receiptsIn(folder: string): Receipt[] {
  return existsSync(folder) ? pathsIn(folder, RECEIPT_ENDING).flatMap((path) => readReceipt(path) ?? []) : []
}

/** Results that are gone or cut off, as after a copy that broke off. Allure passes over these in silence. */
export function findLostResults(folder: string): Gap[] {
  const listed = receiptsIn(folder)
    .flatMap(({ files }) => files)
    .filter((name) => name.endsWith('-result.json'))
    .map((name) => join(folder, basename(name)))
  return [...new Set([...listed, ...pathsIn(folder, '-result.json')])]
    .filter((path) => !isJson(path))
    .map((path) => ({ name: 'A result is lost', message: `${path} is ${existsSync(path) ? 'damaged' : 'missing'}.` }))
}

function pathsIn(folder: string, ending: string): string[] {
  return readdirSync(folder).flatMap((name) => (name.endsWith(ending) ? [join(folder, name)] : []))
}

function isJson(path: string): boolean {
  try {
    JSON.parse(readFileSync(path, 'utf8'))
    return true
  } catch {
    return false
  }
}
