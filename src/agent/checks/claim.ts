import { parseCheck } from '../../literal/parse.ts'
import { fill, fillText } from '../../plan/params.ts'
import type { ScreenMark } from '../../plan/script.ts'
import type { CheckEntry } from '../../recording/entry.ts'
import { proveCheck } from '../../recording/prove.ts'
import { citedBy } from '../../recording/prove-trials.ts'
import type { Rect } from '../../screen/geometry.ts'
import { isOnScreen } from '../../screen/mark.ts'
import type { Predicate } from '../../screen/predicate.ts'
import { evaluate, needsDwell } from '../../screen/predicates/evaluate.ts'
import type { Problem, Source, Verdict } from '../../trace/record.ts'
import { provenPredicates } from '../checker/checker.ts'
import { type Context, note } from '../context.ts'
import { noModel } from '../halt.ts'
import type { Slot } from '../notebook.ts'
import type { Observation } from '../perception.ts'
import type { TaskRun } from '../task-run.ts'
import { misplaced } from '../validator/misses.ts'
import {
  amountsToRecord,
  errorsToRecord,
  lapsesOf,
  unrecordedAmount,
  unrecordedError,
  unrecordedOwner,
} from './aftermath.ts'
import { askUntilTrue } from './ask.ts'
import { settingOf } from './setting.ts'
import { holds, type Watched, watch } from './watch.ts'

/** One judgement of a claim. */
export interface Judged {
  verdict: Exclude<Verdict, 'unchecked'>
  source: Source
  evidence: string
  problem?: Problem
  observation: Observation
  boxes: Rect[]
  /** What must still hold when the test ends, if the app is not touched again. */
  lasting?: Predicate[]
}

export interface Claim {
  /** As written, with its placeholders. */
  sentence: string
  slot: Slot<CheckEntry>
  timeout: number
  /** The task before it. */
  task?: TaskRun
}

/** Judges a claim from the cheapest source that can: its recording, its literal meaning, another test's recording, a model. */
export async function judge(context: Context, claim: Claim): Promise<Judged> {
  const { slot, sentence } = claim
  const literal = parseCheck(sentence)
  const timeout = literal?.timeout ?? claim.timeout
  const { dwell } = context.settings.timeouts
  const hasModel = context.asker.has('checker')
  // Once code has waited its time, the model is not made to wait again.
  const askOnce = (source: Source): Promise<Judged> => askModel(context, { ...claim, timeout: 0 }, source)

  if (literal && !slot.own) {
    context.record.source = 'literal'
    const watched = await watch(context, { predicates: [fill(literal.predicate, context.values)], timeout, dwell })
    return watched.finding.outcome === 'unclear' && hasModel
      ? askOnce('live')
      : fromFinding(context, watched, 'literal')
  }

  const entry = slot.own ?? (await borrow(context, slot.elsewhere, (other) => other.screen, timeout))
  if (!entry) {
    if (hasModel) return askModel(context, claim, 'live')
    throw noModel('The claim')
  }
  context.record.source = 'replayed'
  const watched = await watch(context, { ...entry, timeout, dwell })
  const doubt = holds(watched) && doubtAbout(watched, entry)
  if (doubt) {
    if (hasModel && (!slot.own || context.settings.heal)) {
      note(context, 'handover', 'The screen has something new, so the model judges afresh', doubt.seen)
      return askOnce(slot.own ? 'healed' : 'live')
    }
    const problem = { ...doubt, hint: context.notebook.rerecordHint }
    return { ...fromFinding(context, watched, 'replayed'), verdict: 'inconclusive', evidence: doubt.message, problem }
  }
  if (holds(watched)) {
    if (!slot.own) slot.learn(entry)
    warnIfTrueBefore(context, claim, entry.predicates)
    return { ...fromFinding(context, watched, 'replayed'), lasting: entry.fleeting ? [] : entry.predicates }
  }
  // Another test's predicate may not suit this one's data, so it fails a claim only when no model can be asked.
  if (!slot.own && hasModel) return askOnce('live')
  const isFinal = watched.finding.outcome === 'differs'
  if (isFinal || !hasModel || !context.settings.heal) return fromFinding(context, watched, 'replayed', entry)
  note(context, 'handover', 'The recorded check has gone stale, so the model judges afresh', watched.finding.seen)
  return askOnce('healed')
}

function doubtAbout({ observation: { screen }, finding: { cited } }: Watched, entry: CheckEntry): Problem | undefined {
  return (
    unrecordedError(screen, entry) ?? unrecordedAmount(screen, cited, entry) ?? unrecordedOwner(screen, cited, entry)
  )
}

/** Picks what was learned elsewhere on the screen that is showing now. With no model to turn to, it waits for that screen. */
export async function borrow<T>(
  { eyes, asker, settings }: Context,
  entries: T[],
  markOf: (entry: T) => ScreenMark | undefined,
  timeout: number,
): Promise<T | undefined> {
  if (entries.length === 0) return undefined
  const fitting = ({ screen }: Observation): T | undefined =>
    entries.find((entry) => {
      const mark = markOf(entry)
      return mark !== undefined && isOnScreen(screen, mark)
    })
  const patience = asker.has('checker') ? Math.min(timeout, settings.timeouts.dwell) : timeout
  return fitting(await eyes.until((observation) => fitting(observation) !== undefined, patience))
}

function fromFinding(context: Context, watched: Watched, source: Source, entry?: CheckEntry): Judged {
  const { finding, observation, isOnItsScreen } = watched
  const { expected, seen } = finding
  const base = { source, observation, evidence: seen, boxes: finding.cited.map(({ bounds }) => bounds) }
  if (holds(watched)) return { ...base, verdict: 'passed' }
  const hint = entry && context.notebook.rerecordHint
  if (entry && !isOnItsScreen && finding.outcome !== 'differs') {
    const problem = { ...misplaced(observation.screen, entry.screen), hint }
    return { ...base, verdict: 'inconclusive', problem, evidence: `${problem.message} It is ${problem.seen}.` }
  }
  if (finding.outcome === 'unclear') {
    const message = 'The screen does not settle the claim, and code does not guess.'
    return { ...base, verdict: 'inconclusive', problem: { reason: 'unclear-evidence', message, expected, seen, hint } }
  }
  const message =
    finding.outcome === 'differs' ? 'The screen shows something else.' : 'What the claim is about is not on the screen.'
  return { ...base, verdict: 'failed', problem: { reason: 'claim-false', message, expected, seen, hint } }
}

async function askModel(context: Context, claim: Claim, source: Source): Promise<Judged> {
  context.record.source = source
  const statement = fillText(claim.sentence, context.values)
  const desk = { asker: context.asker, device: context.device, history: claim.task?.memory }
  const { opinion, observation } = await askUntilTrue(context, desk, statement, claim.timeout)
  const base = { source, observation, evidence: opinion.evidence, boxes: opinion.boxes }
  if (opinion.verdict !== 'passed') {
    const details = { expected: statement, seen: opinion.evidence }
    return opinion.verdict === 'failed'
      ? {
          ...base,
          verdict: 'failed',
          problem: { reason: 'claim-false', message: 'The Checker saw otherwise.', ...details },
        }
      : {
          ...base,
          verdict: 'inconclusive',
          problem: { reason: 'unclear-evidence', message: 'The Checker gave no usable verdict.', ...details },
        }
  }

  const earlier = [claim.task?.start, claim.task?.screenLeft].filter((screen) => screen !== undefined)
  const prove = (predicates: Predicate[]): ReturnType<typeof proveCheck> =>
    proveCheck({
      claim: statement,
      predicates,
      evidence: opinion.basis,
      values: Object.values(context.values),
      earlier,
    })
  if (context.notebook.isWritable) {
    const proof = await provenPredicates(context.asker, `The claim: ${statement}`, opinion, prove)
    if ('kept' in proof) {
      const screen = context.notebook.steady(settingOf(proof.kept, opinion.basis, claim.task?.screenLeft))
      context.record.needsModel = claim.slot.learn({
        screen,
        predicates: proof.kept,
        ...((await isFleeting(context, proof.kept, observation)) && { fleeting: true }),
        ...amountsToRecord(observation.screen, citedBy(proof.kept, opinion.basis)),
        ...errorsToRecord(observation.screen),
      })
      warnIfTrueBefore(context, claim, proof.kept)
    } else {
      context.record.needsModel = proof.refused
    }
  } else {
    context.record.needsModel = 'Recordings are not written in this run.'
  }
  return { ...base, verdict: 'passed' }
}

async function isFleeting(context: Context, predicates: Predicate[], judged: Observation): Promise<boolean> {
  const { eyes, settings } = context
  const dwellEnds = eyes.disturbedAt + settings.timeouts.dwell
  const later = await eyes.until(({ startedAt }) => startedAt >= dwellEnds, settings.timeouts.dwell)
  const [lapse] = lapsesOf(predicates, judged.screen, later.screen)
  if (lapse) note(context, 'warning', 'The claim held only for a moment', lapse)
  return lapse !== undefined
}

function warnIfTrueBefore(context: Context, { task }: Claim, predicates: Predicate[]): void {
  const before = task?.start && { screen: task.start, toasts: [] }
  // That an error is absent both before and after is the very point of such a check.
  const isAbsence = (predicate: Predicate): boolean => needsDwell(predicate) && predicate.is !== 'state'
  if (!before || context.record.kind === 'sees' || predicates.every(isAbsence)) return
  if (predicates.every((predicate) => evaluate(predicate, before).outcome === 'holds')) {
    note(context, 'warning', 'The claim was already true before its task, so it does not show that the task worked')
  }
}
