import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { basename, dirname, extname, join, resolve } from 'node:path'
import { doubtAbout, isLikeOutline } from '../../src/claims/doubt.ts'
import { evaluateAll } from '../../src/claims/predicate.ts'
import type { Models } from '../../src/model/model.ts'
import { RecordingStore } from '../../src/recording/store.ts'
import { parseScreen } from '../../src/screen/parse.ts'
import type { StepRecord } from '../../src/trace/record.ts'
import { type Case, parseCases } from '../claims/case.ts'
import { relayModels, runClaim } from '../claims/run-claim.ts'
import { applyEdit, loadScreen, type Screen } from '../claims/screen.ts'
import { type Figure, median, type PartResult, sum, timeOf } from '../figure.ts'
import { REPO } from '../project.ts'

const CAPTURES = process.env.CAPTURES_DIR ?? resolve(REPO, '../shared/captures')

export interface ClaimsOptions {
  /** The case file. */
  cases: string
  /** Where recordings are kept. A claim that was put to a model there is not put to one again. */
  keep?: string
  /** In place of the relay. */
  models?: Models
}

/** What came of putting a claim to a model. */
type Asked = Pick<StepRecord, 'outcome' | 'source' | 'needsModel' | 'evidence' | 'modelCalls'>

interface Trial {
  label: 'breaking' | 'harmless'
  kind: string
  why: string
  outcome: StepRecord['outcome']
  seen: string
}

interface Result {
  id: string
  claim: string
  language: string
  isTranslated: boolean
  asked: Asked
  /** It passed on its own screen with no model. Only then is it tried on its edits. */
  replays: boolean
  ownWorkMs?: number
  trials: Trial[]
}

/** Records true claims about real captures with a real model, then replays each against its edits with none. */
export async function claims({ cases: file, keep, models }: ClaimsOptions): Promise<PartResult> {
  if (!existsSync(CAPTURES)) throw new Error('Set CAPTURES_DIR to a folder of real captures.')
  const cases = parseCases(await readFile(file, 'utf8'))
  const folder = keep ?? join(dirname(file), `${basename(file, extname(file))}-recordings`)
  const relay = join(folder, 'relay')
  if (cases.some(({ id }) => !existsSync(join(folder, id, 'asked.json')))) {
    console.log(
      `  Answer each *.request.md in ${join(relay, 'check')} and, with another model, in ${join(relay, 'challenge')}`,
    )
  }
  const asker = models ?? relayModels(relay)
  // All are asked at once, so that several can answer side by side.
  const asked = await Promise.all(cases.map((each) => ask(each, join(folder, each.id), asker)))
  const results: Result[] = []
  for (const [index, each] of cases.entries())
    results.push(await replay(each, join(folder, each.id), asked[index] as Asked))
  return { figures: figuresOf(results), remarks: [...groupsOf(results), ...slipsOf(results)], details: results }
}

async function ask(each: Case, root: string, models: Models): Promise<Asked> {
  const file = join(root, 'asked.json')
  if (existsSync(file)) return JSON.parse(await readFile(file, 'utf8')) as Asked
  const { outcome, source, needsModel, evidence, modelCalls, problem } = await runClaim(
    root,
    each.claim,
    await loadScreen(each, CAPTURES),
    models,
  )
  const asked = { outcome, source, needsModel, evidence: evidence ?? problem?.message, modelCalls }
  if (problem?.reason !== 'model-fault') await writeFile(file, JSON.stringify(asked))
  return asked
}

async function replay(each: Case, root: string, asked: Asked): Promise<Result> {
  const { id, claim, language } = each
  const screen = await loadScreen(each, CAPTURES)
  const replays = (await runClaim(root, claim, screen)).outcome === 'passed'
  const edits = (['breaking', 'harmless'] as const).flatMap((label) => each[label].map((edit) => ({ label, edit })))
  const trials = await Promise.all(
    (replays ? edits : []).map(async ({ label, edit }): Promise<Trial> => {
      const { outcome, problem, evidence } = await runClaim(root, claim, await applyEdit(screen, edit))
      const seen = problem ? `${problem.message} ${problem.seen ?? ''}` : (evidence ?? '')
      return { label, kind: edit.kind, why: edit.why, outcome, seen }
    }),
  )
  const ownWorkMs = replays ? await timeReplay(root, claim, screen) : undefined
  return { id, claim, language, isTranslated: each.translation !== undefined, asked, replays, ownWorkMs, trials }
}

/** From the page source to the verdict. Undefined for a claim that is literal, and so has no recording. */
async function timeReplay(root: string, sentence: string, { xml }: Screen): Promise<number | undefined> {
  const key = { file: join(root, 'claim.spec.ts'), test: 'claim', kind: 'check', sentence, occurrence: 1 } as const
  const { own: entry } = await new RecordingStore({ root, mode: 'frozen' }).lookup(key)
  if (entry?.kind !== 'check') return undefined
  return timeOf(() => {
    const screen = parseScreen(xml)
    const evidence = { screen, toasts: [], pages: [screen] }
    return [
      isLikeOutline(screen, entry.outline ?? ''),
      evaluateAll(entry.predicates, evidence),
      doubtAbout(entry.predicates, evidence, entry),
    ]
  })
}

function countsOf(results: Result[]): Record<'replayed' | 'breaking' | 'passes' | 'harmless' | 'alarms', number> {
  const trials = results.flatMap((result) => result.trials)
  const count = (label: Trial['label'], test: (trial: Trial) => boolean = () => true): number =>
    trials.filter((trial) => trial.label === label && test(trial)).length
  return {
    replayed: results.filter(({ replays }) => replays).length,
    breaking: count('breaking'),
    passes: count('breaking', isSlip),
    harmless: count('harmless'),
    alarms: count('harmless', isSlip),
  }
}

/** A doubt on a harmless edit is a false alarm too. */
function isSlip({ label, outcome }: Trial): boolean {
  return (outcome === 'passed') === (label === 'breaking')
}

function figuresOf(results: Result[]): Figure[] {
  const { replayed, breaking, passes, harmless, alarms } = countsOf(results)
  const calls = results.map(({ asked }) => asked.modelCalls)
  const times = results.flatMap(({ ownWorkMs }) => ownWorkMs ?? [])
  const share = (part: number, whole: number): { value: number; unit: string } => ({
    value: (100 * part) / whole,
    unit: '%',
  })
  return [
    { key: 'claims', label: 'True claims on real captures', value: results.length },
    {
      key: 'claimsReplayed',
      label: `  that replay with no model (${replayed})`,
      ...share(replayed, results.length),
      target: { atLeast: 85 },
    },
    {
      key: 'claimFalsePasses',
      label: `False passes (${passes} of ${breaking} breaking edits)`,
      ...share(passes, breaking),
      target: { atMost: 1 },
    },
    {
      key: 'claimFalseAlarms',
      label: `False alarms (${alarms} of ${harmless} harmless edits)`,
      ...share(alarms, harmless),
      target: { atMost: 3 },
    },
    {
      key: 'claimCalls',
      label: 'Model calls to judge and record a claim, on average',
      value: sum(calls) / calls.length,
    },
    { key: 'claimCallsMost', label: '  at most', value: Math.max(...calls), target: { atMost: 3 } },
    {
      key: 'claimOwnWorkMs',
      label: 'Our own work a replayed check, median',
      value: times.length > 0 ? median(times) : Number.NaN,
      unit: 'ms',
      target: { atMost: 20 },
    },
  ]
}

function groupsOf(results: Result[]): string[] {
  const groups: Record<string, Result[]> = {
    English: results.filter(({ language }) => language.startsWith('en')),
    'Other languages, as captured': results.filter(
      ({ language, isTranslated }) => !language.startsWith('en') && !isTranslated,
    ),
    'Other languages, translated captures': results.filter(
      ({ language, isTranslated }) => !language.startsWith('en') && isTranslated,
    ),
  }
  return Object.entries(groups).map(([name, group]) => {
    const { replayed, breaking, passes, harmless, alarms } = countsOf(group)
    return `${name}: ${replayed} of ${group.length} replay, ${passes} of ${breaking} false passes, ${alarms} of ${harmless} false alarms`
  })
}

function slipsOf(results: Result[]): string[] {
  return results.flatMap(({ id, claim, asked, replays, trials }) => [
    ...(replays ? [] : [`NOT REPLAYED: ${id}, "${claim}": ${asked.outcome}. ${asked.needsModel ?? asked.evidence}`]),
    ...trials
      .filter(isSlip)
      .map(
        ({ label, kind, why, seen }) =>
          `${label === 'breaking' ? 'FALSE PASS' : 'FALSE ALARM'}: ${id}, "${claim}", ${kind}: ${why}\n    ${seen}`,
      ),
  ])
}
