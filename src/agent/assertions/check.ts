import type { Evaluation } from '../../claims/evidence.ts'
import { evaluate, isAbsence, KINDS, type Predicate } from '../../claims/predicate.ts'
import { closestLiteral } from '../../literal/hints.ts'
import { parseCheck } from '../../literal/parse.ts'
import { UsageError } from '../../core/errors.ts'
import { fill, fillText, placeholdersOf, textsInData } from '../../core/params.ts'
import type { ScreenMark } from '../../plan/script.ts'
import type { CheckEntry } from '../../recording/entry.ts'
import { needsRecordingAgain } from '../../recording/format-1.ts'
import type { Rect } from '../../screen/geometry.ts'
import type { Screen } from '../../screen/screen.ts'
import type { Problem, Source, Verdict } from '../../trace/record.ts'
import type { CheckOptions } from '../calls.ts'
import { borrow } from '../recordings/borrow.ts'
import type { Judgement } from '../roles/checker/checker.ts'
import { recordableCheck } from '../roles/checker/record.ts'
import { type Context, note } from '../context.ts'
import { asRead, forBranch, optionalWait } from './flow.ts'
import { noModel } from '../halt.ts'
import type { SentenceEntries } from '../recordings/attempt-recordings.ts'
import type { Observation } from '../perception/perception.ts'
import type { Memory } from '../roles/summarizer/memory.ts'
import { misplaced } from '../roles/validator/misses.ts'
import { lapsesOf } from './passed-checks.ts'
import { askUntilTrue } from './ask.ts'
import { judgePicture } from './picture.ts'
import { cuesOf, doubtAboutReplay, holds, watch, type Watched, watchReplay } from './watch.ts'

export const NOT_PASSED = {
  failed: { reason: 'claim-false', message: 'The Checker saw otherwise.' },
  inconclusive: { reason: 'unclear-evidence', message: 'The Checker gave no usable verdict.' },
} as const

/** A claim's verdict, and what it rests on. */
export interface Judged {
  verdict: Exclude<Verdict, 'unchecked'>
  source: Source
  evidence: string
  problem?: Problem
  observation: Observation
  boxes: Rect[]
  /** What must still hold when the test ends, if the app is not touched again. */
  lasting?: Predicate[]
  /** Words that take the pass back if they come just after it. */
  cues?: string[]
}

export interface Claim {
  /** As written, with its placeholders. */
  sentence: string
  slot: SentenceEntries<CheckEntry>
  timeout: number
  task?: PriorTask
}

/** The task that a claim is about. */
interface PriorTask {
  start?: Screen
  screenLeft?: Screen
  memory: Memory
}

export async function openClaim(
  context: Context,
  sentence: string,
  { timeout }: CheckOptions,
  task?: PriorTask,
): Promise<Claim> {
  const { check, dwell } = context.settings.timeouts
  const isBranch = context.record.kind === 'sees'
  // A branch asks how things stand; it does not wait for them to become true.
  if (isBranch) await context.perception.loaded(check)
  const branchWait = context.settings.inFlow ? optionalWait(context) : dwell
  const slot = await context.recordings.open('check', sentence, context.values)
  return { sentence, slot, task, timeout: timeout ?? (isBranch ? branchWait : check) }
}

export async function writeVerdict({ record, passedChecks, pictureStore }: Context, judged: Judged): Promise<void> {
  const { verdict, source, observation, lasting = [], cues = [] } = judged
  const isBranch = record.kind === 'sees'
  if (isBranch && verdict === 'failed' && source === 'live') {
    record.needsModel = 'Only a true claim can be recorded. A literal check branches with no model.'
  }
  // A literal check says all that it means, and a branch claims nothing, so neither can be taken back.
  const toLast = isBranch || source === 'literal' ? { lasting: [], cues: [] } : { lasting, cues }
  if (verdict === 'passed') passedChecks.add({ sentence: record.sentence, observation, ...toLast })
  record.source = source
  record.evidence = judged.evidence
  record.picture = pictureStore.add(await observation.picture(), { boxes: judged.boxes })
  record.problem = judged.problem
  record.outcome = verdict
}

/** No element has a blank name, so its absence would hold on every screen. A branch claims nothing. */
function refuseBlankTarget({ record }: Context, predicates: Predicate[]): void {
  const names = textsInData(predicates).filter(({ field }) => ['label', 'id', 'containing'].includes(field))
  if (record.kind === 'sees' || names.every(({ text }) => text.trim() !== '')) return
  throw new UsageError('A parameter that names the target of this check is blank, so the check would say nothing.')
}

/** Judges a claim from the cheapest source that can: its recording, its literal meaning, another test's recording, a model. */
export async function judge(context: Context, claim: Claim): Promise<Judged> {
  const { slot, sentence } = claim
  const own = slot.own && !needsRecordingAgain(slot.own) ? slot.own : undefined
  const literal = parseCheck(sentence)
  const timeout = literal?.timeout ?? claim.timeout
  const meant = literal && fill(asRead(context, literal.predicate), context.values)
  const hasModel = context.asker.has('checker')
  // The predicates have already used up the timeout, so the model is asked just once.
  const askOnce = (source: Source): Promise<Judged> => askModel(context, { ...claim, timeout: 0 }, source, meant)

  if (meant && !own) {
    context.record.source = 'literal'
    const predicates = [meant]
    refuseBlankTarget(context, predicates)
    if (meant.is === 'looksLike') return judgePicture(context, meant, timeout)
    const mayAsk = hasModel && context.record.kind !== 'sees'
    const wanted = { predicates, timeout, before: claim.task?.start, isLiteral: true, mayAsk }
    const watched = forBranch(context, predicates, await watch(context, wanted))
    return hasModel && isForModel(meant, watched.evaluation)
      ? askOnce('live')
      : fromEvaluation(context, watched, 'literal')
  }

  const others = slot.elsewhere.filter((other) => !needsRecordingAgain(other))
  const markOf = (other: CheckEntry): ScreenMark => fill(other.screen, context.values)
  const stored = own ?? (await borrow(context, others, markOf, timeout, ({ outline }) => outline))
  if (!stored) {
    if (hasModel) return askModel(context, claim, 'live')
    throw noModel('The claim', closestLiteral(sentence, 'check'))
  }
  const entry = fill(stored, context.values)
  refuseBlankTarget(context, entry.predicates)
  context.record.source = 'replayed'
  const wanted = { ...entry, before: claim.task?.start, timeout }
  const watched = await watchReplay(context, entry, wanted)
  const replayed = fromEvaluation(context, watched, 'replayed', entry)
  const doubt = holds(watched) && doubtAboutReplay(entry, watched)
  if (doubt) {
    if (hasModel && (!own || context.settings.heal)) {
      note(context, 'handover', 'The screen has something new, so the model judges afresh', doubt.seen)
      return askOnce(own ? 'healed' : 'live')
    }
    const problem = { ...doubt, hint: context.recordings.rerecordHint }
    return { ...replayed, verdict: 'inconclusive', evidence: `${doubt.message} ${doubt.seen}`, problem }
  }
  if (holds(watched)) {
    if (!own) slot.learn(stored)
    warnIfTrueBefore(context, claim, entry.predicates)
    return { ...replayed, lasting: entry.fleeting ? [] : entry.predicates, cues: cuesOf(entry) }
  }
  // Another test's predicate may not suit this one's data, so it fails a claim only when no model can be asked.
  if (!own && hasModel) return askOnce('live')
  const isFinal = watched.evaluation.outcome === 'differs' && (watched.isOnItsScreen || entry.outline === undefined)
  if (isFinal || !hasModel || !context.settings.heal) return replayed
  note(context, 'handover', 'The recorded check has gone stale, so the model judges afresh', watched.evaluation.seen)
  return askOnce('healed')
}

/** A model is shown no facts of the phone. And it would see what the test has just typed, and call that visible. */
function isForModel(literal: Predicate, { outcome, isJustTyped }: Evaluation): boolean {
  return outcome === 'unclear' && !KINDS[literal.is].fact && (!isJustTyped || isAbsence(literal))
}

function fromEvaluation(context: Context, watched: Watched, source: Source, entry?: CheckEntry): Judged {
  const { evaluation, observation, isOnItsScreen } = watched
  const { expected, seen } = evaluation
  const base = { source, observation, evidence: seen, boxes: evaluation.cited.map(({ bounds }) => bounds) }
  if (holds(watched)) return { ...base, verdict: 'passed' }
  const hint = entry && context.recordings.rerecordHint
  if (entry && !isOnItsScreen && evaluation.outcome !== 'differs') {
    const problem = { ...misplaced(observation.screen, entry.screen), hint }
    return { ...base, verdict: 'inconclusive', problem, evidence: `${problem.message} It is ${problem.seen}.` }
  }
  if (evaluation.outcome === 'unclear') {
    const message = 'The screen does not settle the claim, and code does not guess.'
    return { ...base, verdict: 'inconclusive', problem: { reason: 'unclear-evidence', message, expected, seen, hint } }
  }
  const message =
    evaluation.outcome === 'differs'
      ? 'The screen shows something else.'
      : 'What the claim is about is not on the screen.'
  return { ...base, verdict: 'failed', problem: { reason: 'claim-false', message, expected, seen, hint } }
}

async function askModel(context: Context, claim: Claim, source: Source, literal?: Predicate): Promise<Judged> {
  context.record.source = source
  const statement = fillText(claim.sentence, context.values)
  const values = Object.fromEntries(placeholdersOf(claim.sentence).map((name) => [name, context.values[name] ?? '']))
  const { start: before, screenLeft, memory: history } = claim.task ?? {}
  const earlier = [before, screenLeft].filter((screen) => screen !== undefined)
  const tools = { asker: context.asker, device: context.device, history, values, earlier, before, literal }
  const { judgement, observation } = await askUntilTrue(context, tools, statement, claim.timeout)
  const base = { source, observation, evidence: judgement.evidence, boxes: judgement.boxes }
  if (judgement.verdict !== 'passed') {
    const verdict = judgement.verdict === 'failed' ? 'failed' : 'inconclusive'
    return { ...base, verdict, problem: { ...NOT_PASSED[verdict], expected: statement, seen: judgement.evidence } }
  }

  context.record.needsModel = context.recordings.isWritable
    ? await record(context, claim, { statement, judgement, observation })
    : 'Recordings are not written in this run.'
  return { ...base, verdict: 'passed', cues: judgement.cues }
}

/** Returns why the check cannot be recorded, if it cannot. */
async function record(
  context: Context,
  claim: Claim,
  { statement, judgement, observation }: { statement: string; judgement: Judgement; observation: Observation },
): Promise<string | undefined> {
  // Read this before the challenge, which takes long enough for a message to fade.
  const later = await context.perception.afterDwell()
  const past = claim.task?.memory.digest() ?? ''
  const recordable = await recordableCheck(context.asker, statement, judgement, past)
  if ('faults' in recordable) return recordable.faults[0]
  const predicates = fill(recordable.predicates, context.values)
  const [lapse] = lapsesOf(predicates, observation.screen, later.screen)
  if (lapse) note(context, 'warning', 'The claim held only for a moment', lapse)
  warnIfTrueBefore(context, claim, predicates)
  return claim.slot.learn({
    ...recordable,
    screen: { package: observation.screen.package, anchors: [] },
    ...(lapse !== undefined && { fleeting: true }),
    ...(!judgement.selfContained && { thisTestOnly: true }),
  })
}

function warnIfTrueBefore(context: Context, { task }: Claim, predicates: Predicate[]): void {
  const before = task?.start && { screen: task.start, toasts: [] }
  // That an error is absent both before and after is the very point of such a check.
  if (!before || context.record.kind === 'sees' || predicates.every(isAbsence)) return
  if (predicates.every((predicate) => evaluate(predicate, before).outcome === 'holds')) {
    note(context, 'warning', 'The claim was already true before its task, so it does not show that the task worked')
  }
}
