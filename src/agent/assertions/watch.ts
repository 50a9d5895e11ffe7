import { doubtAbout, isLikeOutline } from '../../claims/doubt.ts'
import type { Evidence, Evaluation } from '../../claims/evidence.ts'
import {
  combine,
  evaluate,
  isAbsence,
  KINDS,
  needsDwell,
  needsWholeList,
  type Predicate,
  readsOf,
} from '../../claims/predicate.ts'
import { Deadline } from '../../core/deadline.ts'
import type { ScreenMark } from '../../plan/script.ts'
import type { CheckEntry, TaskEntry } from '../../recording/entry.ts'
import { doubtAboutFormat1, FORMAT_1_CUES } from '../../recording/format-1.ts'
import {
  hasLostLastRow,
  hasPendingValue,
  linesBesideControlOn,
  loadingSignOn,
  loneLinesOn,
  whyAbsenceIsUnproved,
} from '../../screen/absence.ts'
import { hasContent } from '../../screen/change.ts'
import { exposureInPageOf, exposureOf } from '../../screen/exposure.ts'
import { findAll } from '../../screen/find.ts'
import { openEndOf } from '../../screen/list-end.ts'
import { isOnScreen, mayBePanned } from '../../screen/mark.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import { labelOf, quote } from '../../screen/text.ts'
import { modalOn, popUpsOn } from '../../screen/windows.ts'
import type { Problem } from '../../trace/record.ts'
import { type Context, type Topic, withoutPopups } from '../context.ts'
import type { Observation } from '../perception/perception.ts'
import { Ordinals } from '../roles/validator/ordinals.ts'
import { hideKeyboardToLook, surveyList } from '../roles/validator/scrolling.ts'
import type { Survey } from '../roles/validator/state.ts'
import { doubtAboutCanvas } from './canvas.ts'
import { FadingLayer } from './fading-layer.ts'
import { phoneFactsFor } from './phone-facts.ts'
import { SharedInk } from './shared-ink.ts'

/** How long past its dwell an absence waits for a screen that never rests. */
const RESTLESS_MS = 2000
/** The first Back may close only the suggestions over the keyboard. */
const MOST_HIDINGS = 2
const MOST_ROUNDS = 3

export interface Watched {
  /** The evaluations as one: the first that does not hold, or all of them. */
  evaluation: Evaluation
  observation: Observation
  evidence: Evidence
  /** False when a mark was given and this is another screen. Then nothing holds, whatever the predicates say. */
  isOnItsScreen: boolean
}

interface Watch {
  predicates: Predicate[]
  screen?: ScreenMark
  /** Of the screen that the predicates were recorded on. */
  outline?: string
  /** The screen on which the last task began. */
  before?: Screen
  timeout: number
  /** Whether absence and on/off claims must outlast the dwell. @default true */
  waitsForDwell?: boolean
  /** No model has read the page for this claim. */
  isLiteral?: boolean
  /** A model will read the page if code cannot tell. */
  mayAsk?: boolean
}

/** Evaluates predicates on each new read until all hold or the time is up. They are always evaluated at least once. */
export async function watch(context: Context, wanted: Watch): Promise<Watched> {
  // "The second is not visible" says that the screen has no two.
  const fromStart = wanted.isLiteral === true && !wanted.predicates.some(({ is }) => is === 'notVisible')
  const ordinals = new Ordinals(context, wanted.predicates, { fromStart })
  if (!ordinals.isWanted) return watchInView(context, wanted)
  let moved = await ordinals.reach()
  let watched = await watchInView(context, typeof moved === 'string' ? { ...wanted, timeout: 0 } : wanted)
  // Rows may have been added while it waited.
  for (let rounds = 0; typeof moved !== 'string'; rounds += 1) {
    await watched.observation.shot()
    moved = rounds < MOST_ROUNDS ? await ordinals.reach() : 'the list keeps growing'
    if (moved !== true) break
    watched = await watchInView(context, { ...wanted, timeout: 0 })
  }
  await watched.observation.shot()
  await ordinals.putBack()
  const { evaluation } = watched
  if (typeof moved === 'string') return { ...watched, evaluation: { ...evaluation, outcome: 'unclear', seen: moved } }
  const isAboutSight = wanted.predicates.some((one) => one.is === 'visible' && one.target.nth !== undefined)
  if (!isAboutSight || !ordinals.wasOutOfView || evaluation.outcome !== 'holds') return watched
  return {
    ...watched,
    evaluation: { ...evaluation, outcome: 'differs', seen: `${evaluation.seen} is out of view in its list` },
  }
}

async function watchInView(
  context: Context,
  { predicates, screen: mark, outline = '', before, timeout, waitsForDwell = true, isLiteral, mayAsk }: Watch,
): Promise<Watched> {
  const { perception, passedChecks, settings } = context
  const share = waitsForDwell ? 1 : 0
  const mustLast = predicates.some(needsDwell) && waitsForDwell && settings.timeouts.dwell > 0
  const topic = topicOf(predicates, mark)
  const deadline = new Deadline(timeout)
  const layer = new FadingLayer(context)
  const ink = new SharedInk(context)
  let lastFalseAt = 0
  let hidings = 0
  /** What the page said when it first seemed to be loading. Other lines after that are its answer. */
  let waitedOn: string | undefined
  let observation = await perception.look()
  const hasDwelt = (): boolean => perception.dwell({ since: lastFalseAt, share }).hasPassed(observation.startedAt)
  for (;;) {
    observation = await deadline.excluding(() => withoutPopups(context, observation, topic))
    const isOnItsScreen = (!mark || isOnScreen(observation.screen, mark)) && isLikeOutline(observation.screen, outline)
    const { screen } = observation
    const lone = predicates.some(isAbsence) ? loneLinesOn(screen) : []
    const beside = predicates.some(isAbsence) && mayAsk ? linesBesideControlOn(screen) : []
    const lines = [...lone, ...beside].map(labelOf)
    if (mustLast && (lines.length > 0 || loadingSignOn(screen))) waitedOn ??= lines.join()
    const mayHideKeyboard = screen.keyboard !== undefined && hidings < MOST_HIDINGS
    const maySurvey = isOnItsScreen && !mayHideKeyboard && (deadline.hasPassed() || !mayShowMoreSoon(screen))
    const { cutShort, ...gathered } = await gather(context, predicates, observation, { maySurvey, deadline })
    const evidence = { ...gathered, before, opening: perception.opening }
    const judgeAll = (): Evaluation[] => predicates.map((predicate) => evaluate(predicate, evidence))
    let evaluations = judgeAll()
    // A screenshot is slow, so one is examined only when this read could decide the verdict.
    const mayPass = !mustLast || hasDwelt()
    const isDue = combine(evaluations).outcome === 'holds' ? mayPass : observation.isAtRest || deadline.hasPassed()
    const cited = (): Element[] => evaluations.flatMap((one) => one.cited)
    while (isDue && (await perception.lookCloser(observation, cited()))) evaluations = judgeAll()
    const evaluation = combine(evaluations)
    const explained = evaluation.outcome === 'unclear' && cutShort ? unread(evaluation, cutShort) : evaluation
    const watched = { evaluation: explained, observation, evidence, isOnItsScreen }

    if (evaluation.outcome === 'differs') lastFalseAt = observation.startedAt
    const isSteady =
      (observation.isAtRest && !observation.isCounting) ||
      deadline.hasPassed(Date.now() - settings.timeouts.dwell * share - RESTLESS_MS)
    if (evaluation.outcome === 'holds' && isOnItsScreen) {
      for (const element of evaluation.cited) passedChecks.labels.add(labelOf(element))
      const mayBeLoading = lone.length > 0 && !lines.some((line) => passedChecks.labels.has(line))
      const mayFillIn = mayBeLoading || mayLoadBesideControl(predicates, evidence, passedChecks.labels)
      const isWaitedOut = !mayFillIn || deadline.hasPassed() || new Deadline(timeout, observation.since).hasPassed()
      const isCoverComing = await layer.mayYetCover(observation, evaluation.cited)
      const isInkUnsure = ink.needsNextRead(observation, evaluation.cited)
      if (!isCoverComing && !isInkUnsure && (!mustLast || (hasDwelt() && isSteady && isWaitedOut))) {
        const isUnread = mayAsk ? mayFillIn : mayBeLoading
        const isUnproved = isLiteral && isUnread && waitedOn === lines.join() && !isEmptied(predicates, evidence)
        if (isUnproved) return { ...watched, evaluation: onlySays(lines, evaluation) }
        const absent = subjectsOf(predicates.filter(isAbsence), false)
        const seen = await doubtAboutCanvas(context, observation, evidence, absent, isLiteral)
        if (!seen) return watched
        if (deadline.hasPassed()) return { ...watched, evaluation: { ...evaluation, outcome: 'unclear', seen } }
      }
    } else if (hasScrolled(evidence)) {
      return watched
    } else if (
      mayHideKeyboard &&
      isSteady &&
      hasDwelt() &&
      isKeyboardInTheWay(screen, predicates, evaluations, mark, { deadline, timeout })
    ) {
      hidings += 1
      await deadline.excluding(() => hideKeyboardToLook(context))
    } else if (deadline.hasPassed() && isSteady) {
      return evaluation.outcome === 'missing' && isOnItsScreen
        ? lookBeyondTheFold(context, predicates, watched)
        : watched
    }
    observation = await perception.read()
  }
}

/** Empty states are built in the same way, and are common. So such a page is given time to fill, and is then believed if no model can read it. */
function mayLoadBesideControl(predicates: Predicate[], evidence: Evidence, checked: Set<string>): boolean {
  const { screen, before } = evidence
  const lines = predicates.some(isAbsence) ? linesBesideControlOn(screen).map(labelOf) : []
  const isNew = (label: string): boolean => !before || findAll(before, { label }).length === 0
  return lines.some(isNew) && !lines.some((line) => checked.has(line)) && !isEmptied(predicates, evidence)
}

function isEmptied(predicates: Predicate[], { before, screen }: Evidence): boolean {
  const subjects = subjectsOf(predicates.filter(isAbsence))
  return before !== undefined && subjects.some((subject) => hasLostLastRow(before, screen, subject))
}

function onlySays(lines: string[], evaluation: Evaluation): Evaluation {
  const seen = `the page says only ${lines.map(quote).join(' and ')}, so it may be loading; if it is meant to, check first that this is visible`
  return { ...evaluation, outcome: 'unclear', seen }
}

/** A list is read to its ends only once, so not while the page is loading or a pop-up is passing over it. */
function mayShowMoreSoon(screen: Screen): boolean {
  if (hasPendingValue(screen)) return true
  return whyAbsenceIsUnproved(screen) !== undefined && !modalOn(screen) && !openEndOf(screen)
}

/** What the keyboard hides is not in the tree, and a person would put it away to look. */
function isKeyboardInTheWay(
  screen: Screen,
  predicates: Predicate[],
  evaluations: Evaluation[],
  mark: ScreenMark | undefined,
  { deadline, timeout }: { deadline: Deadline; timeout: number },
): boolean {
  if (mark && mayBePanned(screen, mark)) return true
  const isUnderKeyboard = (element: Element): boolean =>
    exposureOf(screen, element) === 'covered' && exposureInPageOf(screen, element) === 'visible'
  if (evaluations.some(({ outcome, cited }) => outcome === 'differs' && !cited.some(isUnderKeyboard))) return false
  return predicates.some((predicate, index) => {
    const { outcome, cited = [] } = evaluations[index] ?? {}
    if (isAbsence(predicate) || needsWholeList(predicate)) return outcome !== 'holds'
    if (outcome !== 'holds' && cited.some(isUnderKeyboard)) return true
    const isUnfound = outcome === 'missing' || (outcome === 'unclear' && cited.length === 0)
    // Back would close the suggestions, among which the subject may yet appear.
    if (!isUnfound || (popUpsOn(screen).length > 0 && !deadline.hasPassed())) return false
    // What is to become visible is often the answer to the typing, and is first given time to come.
    if (['visible', 'screenContains'].includes(predicate.is)) return deadline.left <= timeout / 2
    return readsOf(predicate) === 'element'
  })
}

/** Scrolls to find a value or a switch that a small screen has put out of view. */
async function lookBeyondTheFold(context: Context, predicates: Predicate[], watched: Watched): Promise<Watched> {
  const { evidence, observation } = watched
  const evaluationOn = (predicate: Predicate, screen: Screen): Evaluation =>
    evaluate(predicate, { ...evidence, screen })
  const isOutOfView = (predicate: Predicate): boolean =>
    KINDS[predicate.is].mayBeOutOfView === true && evaluationOn(predicate, evidence.screen).outcome === 'missing'
  if (!predicates.some(isOutOfView)) return watched
  const { pages, cutShort } = await surveyList(context, observation)
  if (!pages) return { ...watched, evaluation: unread(watched.evaluation, cutShort) }
  const evaluations = predicates.map((predicate) => {
    const inViews = isOutOfView(predicate)
      ? pages.map((page) => evaluationOn(predicate, page)).filter(({ outcome }) => outcome !== 'missing')
      : []
    const worst = inViews.find(({ outcome }) => outcome !== 'holds') ?? inViews[0]
    return worst ? { ...worst, cited: [] } : evaluationOn(predicate, evidence.screen)
  })
  return { ...watched, evaluation: combine(evaluations) }
}

function unread(evaluation: Evaluation, why: string): Evaluation {
  return { ...evaluation, outcome: 'unclear', seen: `${evaluation.seen}: ${why}` }
}

/** Our own scrolling may have pulled the list to refresh, so what it shows afterwards cannot mend a failure. */
export function hasScrolled({ pages = [] }: Evidence): boolean {
  return pages.length > 1
}

export function holds({ evaluation, isOnItsScreen }: Watched): boolean {
  return evaluation.outcome === 'holds' && isOnItsScreen
}

function subjectsOf(predicates: Predicate[], orPart = true): Selector[] {
  return predicates.flatMap((predicate) => {
    if ('target' in predicate && predicate.target)
      return [predicate.target, ...(orPart && predicate.target.label ? [{ containing: predicate.target.label }] : [])]
    return predicate.is === 'screenContains' || predicate.is === 'screenLacks' ? [{ containing: predicate.text }] : []
  })
}

function topicOf(predicates: Predicate[], mark?: ScreenMark): Topic {
  const subjects = subjectsOf(predicates)
  const shows = (screen: Screen): boolean =>
    subjects.some((subject) => findAll(screen, subject).some((element) => exposureOf(screen, element) !== 'covered'))
  return (screen) => shows(screen) && (!mark || isOnScreen(screen, mark) || predicates.some(needsDwell))
}

/** Collects what the predicates need beyond the screen. */
async function gather(
  context: Context,
  predicates: Predicate[],
  observation: Observation,
  { maySurvey, deadline }: { maySurvey: boolean; deadline: Deadline },
): Promise<Evidence & { cutShort?: string }> {
  const { screen, isAtRest } = observation
  const wantsList = predicates.some(needsWholeList) && maySurvey && isAtRest && hasContent(screen)
  const inView = { screen, toasts: [], pages: [screen] }
  // Rows in view that are wrong already settle it, and can be waited on with no scrolling.
  const isWrongInView = (predicate: Predicate): boolean =>
    needsWholeList(predicate) && !KINDS[predicate.is].needsEveryRow && evaluate(predicate, inView).outcome === 'differs'
  let survey: Survey | undefined
  if (wantsList)
    survey = predicates.some(isWrongInView)
      ? { pages: inView.pages }
      : await deadline.excluding(() => surveyList(context, observation))
  const probed = predicates.flatMap((predicate) => (predicate.is === 'probe' ? [predicate.probe] : []))
  const phone = await phoneFactsFor(context, predicates, screen)
  const probes = await Promise.all(probed.map(async (probe) => ({ probe, output: await context.device.probe(probe) })))
  const { evidence } = context.perception.capture(observation)
  return { ...evidence, pages: survey?.pages, cutShort: survey?.cutShort, probes, phone }
}

/** A page that is still being built, or sliding in, has text that it will not keep. So a doubt waits for it to rest. */
export async function watchReplay(context: Context, entry: CheckEntry | TaskEntry, wanted: Watch): Promise<Watched> {
  const watched = await watch(context, wanted)
  if (!holds(watched) || watched.observation.isAtRest || !doubtAboutReplay(entry, watched)) return watched
  await context.perception.settle()
  return watch(context, wanted)
}

/** Why a recording that holds is still no pass. */
export function doubtAboutReplay(
  entry: CheckEntry | TaskEntry,
  { evidence, evaluation }: Watched,
): Problem | undefined {
  const predicates = entry.kind === 'check' ? entry.predicates : (entry.effect ?? [])
  const doubt =
    entry.outline === undefined
      ? doubtAboutFormat1(entry, evidence.screen, evaluation.cited)
      : doubtAbout(predicates, evidence, entry, entry.kind === 'check' ? 'page' : 'evidence')
  if (!doubt) return undefined
  const message = `What was recorded holds, but no model has seen this. ${doubt.message}`
  return { reason: 'unclear-evidence', message, seen: doubt.seen }
}

/** The words that would take the pass back if they came just after it. */
export function cuesOf({ outline, cues = [] }: CheckEntry | TaskEntry): string[] {
  return outline === undefined ? FORMAT_1_CUES : cues
}
