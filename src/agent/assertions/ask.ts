import { evaluate } from '../../claims/predicate.ts'
import { ModelError } from '../../model/model.ts'
import { type CheckerTools, doubted, type Capture, judgeClaim, type Judgement } from '../roles/checker/checker.ts'
import { type Context, withoutPopups } from '../context.ts'
import type { Observation } from '../perception/perception.ts'
import { canScroll, hideKeyboard, surveyList } from '../roles/validator/scrolling.ts'
import { hasScrolled } from './watch.ts'

/** A screen that keeps changing is asked about ever less often. */
const BACK_OFF_MS = 500

interface Asked {
  judgement: Judgement
  observation: Observation
}

export function captureOf({ perception }: Context, observation: Observation): Capture {
  return { observation, evidence: { screen: observation.screen, toasts: perception.toasts.list() } }
}

/** The screen as a model should meet it: loaded, at rest, with no pop-up, and with its picture taken. */
export async function restingView(context: Context, sentence: string, patience: number): Promise<Observation> {
  const observation = await withoutPopups(context, await context.perception.loaded(patience), { sentence })
  await observation.shot()
  return observation
}

/** Has the Checker judge a claim, and again each time that the screen changes, until it passes or `timeout` is up. */
export async function askUntilTrue(
  context: Context,
  tools: CheckerTools,
  claim: string,
  timeout: number,
): Promise<Asked> {
  const { perception } = context
  let failure: Asked | undefined
  let hasHiddenKeyboard = false
  let deadline = Date.now() + timeout
  for (let asked = 0; ; asked += 1) {
    const observation = await restingView(
      context,
      claim,
      Math.min(deadline - Date.now(), context.settings.timeouts.check),
    )
    await perception.lookCloser(observation, observation.screen.elements)
    const askedAt = Date.now()
    const toasts = perception.toasts.list().length
    context.progress(`Judging: ${claim}`)
    const judged = await judgeWithList(context, tools, claim, observation).catch((error: unknown) => {
      // That the model cannot be asked again does not erase what it saw.
      if (error instanceof ModelError && failure) return undefined
      throw error
    })
    if (!judged) return failure as Asked
    const { judgement, lastView } = judged
    // What the keyboard hides is not in the tree.
    if (
      observation.screen.keyboard &&
      judgement.verdict !== 'failed' &&
      isAboutAllOfPage(judgement) &&
      !hasHiddenKeyboard
    ) {
      hasHiddenKeyboard = true
      await hideKeyboard(context)
      continue
    }
    if (judgement.verdict === 'failed') failure = { judgement, observation }
    const wasLastChance = (asked > 0 && askedAt >= deadline) || hasScrolled(judgement.basis)
    deadline += Date.now() - askedAt

    const hasChanged = ({ fingerprint }: Observation): boolean =>
      fingerprint !== lastView || perception.toasts.list().length > toasts
    if (judgement.verdict === 'passed') {
      if (!judgement.nature.needsDwell || !(await changesWithinDwell(context, observation, hasChanged)))
        return { judgement, observation }
    } else {
      const earliest = Math.min(Date.now() + asked * BACK_OFF_MS, deadline)
      const latest = await perception.until(
        (read) => context.signal.aborted || (hasChanged(read) && Date.now() >= earliest),
        deadline - Date.now(),
      )
      if (!hasChanged(latest) || wasLastChance) return { judgement, observation }
    }
  }
}

function isAboutAllOfPage({ nature }: Judgement): boolean {
  return nature.isAbsence || nature.spansList
}

/** A screen that was read after the dwell has already lasted it. */
async function changesWithinDwell(
  { perception, settings }: Context,
  judged: Observation,
  hasChanged: (observation: Observation) => boolean,
): Promise<boolean> {
  const dwellEnds = perception.disturbedAt + settings.timeouts.dwell
  if (judged.startedAt >= dwellEnds) return false
  return hasChanged(await perception.until(({ startedAt }) => startedAt >= dwellEnds, Number.POSITIVE_INFINITY))
}

/** The Checker cannot scroll. When its verdict is about a whole list, code surveys the list and asks again. */
async function judgeWithList(
  context: Context,
  tools: CheckerTools,
  claim: string,
  observation: Observation,
): Promise<{ judgement: Judgement; lastView: string }> {
  const capture = captureOf(context, observation)
  const judgement = await judgeClaim(tools, claim, capture)
  const unmoved = { judgement, lastView: observation.fingerprint }
  if (!judgement.nature.spansList || !canScroll(observation.screen)) return unmoved

  const now = await context.perception.settle()
  if (now.fingerprint !== observation.fingerprint)
    return { ...unmoved, judgement: doubted(judgement, 'the list changed before it could be read') }
  const pages = await surveyList(context, now)
  const lastView = (await context.perception.look()).fingerprint
  if (!pages)
    return {
      lastView,
      judgement: doubted(judgement, context.perception.survey?.cutShort ?? 'the end of the list was never reached'),
    }
  const basis = { ...judgement.basis, pages }
  const stands =
    judgement.verdict !== 'inconclusive' &&
    judgement.predicates.every((predicate) => evaluate(predicate, basis).outcome !== 'differs')
  if (pages.length === 1 && stands) return { lastView, judgement: { ...judgement, basis } }
  return {
    lastView,
    judgement: await judgeClaim(tools, claim, { observation, evidence: { ...capture.evidence, pages } }),
  }
}
