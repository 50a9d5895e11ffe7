import { evaluate } from '../../claims/predicate.ts'
import { ModelError } from '../../model/model.ts'
import { type Desk, doubted, type Exhibit, judgeClaim, type Opinion } from '../roles/checker/checker.ts'
import { type Context, withoutPopups } from '../context.ts'
import type { Observation } from '../perception/perception.ts'
import { canScroll, hideKeyboard, surveyList } from '../roles/validator/scrolling.ts'
import { hasScrolled } from './watch.ts'

/** A screen that keeps changing is asked about ever less often. */
const BACK_OFF_MS = 500

interface Asked {
  opinion: Opinion
  observation: Observation
}

export function exhibitOf({ eyes }: Context, observation: Observation): Exhibit {
  return { observation, evidence: { screen: observation.screen, toasts: eyes.toasts.list() } }
}

/** The screen as a model should meet it: loaded, at rest, with no pop-up, and with its picture taken. */
export async function restingView(context: Context, sentence: string, patience: number): Promise<Observation> {
  const observation = await withoutPopups(context, await context.eyes.loaded(patience), { sentence })
  await observation.shot()
  return observation
}

/** Has the Checker judge a claim, and again each time that the screen changes, until it passes or `timeout` is up. */
export async function askUntilTrue(context: Context, desk: Desk, claim: string, timeout: number): Promise<Asked> {
  const { eyes } = context
  let failure: Asked | undefined
  let hasHiddenKeyboard = false
  let deadline = Date.now() + timeout
  for (let asked = 0; ; asked += 1) {
    const observation = await restingView(
      context,
      claim,
      Math.min(deadline - Date.now(), context.settings.timeouts.check),
    )
    await eyes.lookCloser(observation, observation.screen.elements)
    const askedAt = Date.now()
    const toasts = eyes.toasts.list().length
    context.progress(`Judging: ${claim}`)
    const judged = await judgeWithList(context, desk, claim, observation).catch((error: unknown) => {
      // That the model cannot be asked again does not erase what it saw.
      if (error instanceof ModelError && failure) return undefined
      throw error
    })
    if (!judged) return failure as Asked
    const { opinion, lastView } = judged
    // What the keyboard hides is not in the tree.
    if (
      observation.screen.keyboard &&
      opinion.verdict !== 'failed' &&
      isAboutAllOfPage(opinion) &&
      !hasHiddenKeyboard
    ) {
      hasHiddenKeyboard = true
      await hideKeyboard(context)
      continue
    }
    if (opinion.verdict === 'failed') failure = { opinion, observation }
    const wasLastChance = (asked > 0 && askedAt >= deadline) || hasScrolled(opinion.basis)
    deadline += Date.now() - askedAt

    const hasChanged = ({ fingerprint }: Observation): boolean =>
      fingerprint !== lastView || eyes.toasts.list().length > toasts
    if (opinion.verdict === 'passed') {
      if (!opinion.nature.needsDwell || !(await changesWithinDwell(context, observation, hasChanged)))
        return { opinion, observation }
    } else {
      const earliest = Math.min(Date.now() + asked * BACK_OFF_MS, deadline)
      const latest = await eyes.until(
        (read) => context.signal.aborted || (hasChanged(read) && Date.now() >= earliest),
        deadline - Date.now(),
      )
      if (!hasChanged(latest) || wasLastChance) return { opinion, observation }
    }
  }
}

function isAboutAllOfPage({ nature }: Opinion): boolean {
  return nature.isAbsence || nature.spansList
}

/** A screen that was read after the dwell has already lasted it. */
async function changesWithinDwell(
  { eyes, settings }: Context,
  judged: Observation,
  hasChanged: (observation: Observation) => boolean,
): Promise<boolean> {
  const dwellEnds = eyes.disturbedAt + settings.timeouts.dwell
  if (judged.startedAt >= dwellEnds) return false
  return hasChanged(await eyes.until(({ startedAt }) => startedAt >= dwellEnds, Number.POSITIVE_INFINITY))
}

/** The Checker cannot scroll. When its verdict is about a whole list, code surveys the list and asks again. */
async function judgeWithList(
  context: Context,
  desk: Desk,
  claim: string,
  observation: Observation,
): Promise<{ opinion: Opinion; lastView: string }> {
  const exhibit = exhibitOf(context, observation)
  const opinion = await judgeClaim(desk, claim, exhibit)
  const unmoved = { opinion, lastView: observation.fingerprint }
  if (!opinion.nature.spansList || !canScroll(observation.screen)) return unmoved

  const now = await context.eyes.settle()
  if (now.fingerprint !== observation.fingerprint)
    return { ...unmoved, opinion: doubted(opinion, 'the list changed before it could be read') }
  const pages = await surveyList(context, now)
  const lastView = (await context.eyes.look()).fingerprint
  if (!pages)
    return {
      lastView,
      opinion: doubted(opinion, context.eyes.survey?.cutShort ?? 'the end of the list was never reached'),
    }
  const basis = { ...opinion.basis, pages }
  const stands =
    opinion.verdict !== 'inconclusive' &&
    opinion.predicates.every((predicate) => evaluate(predicate, basis).outcome !== 'differs')
  if (pages.length === 1 && stands) return { lastView, opinion: { ...opinion, basis } }
  return { lastView, opinion: await judgeClaim(desk, claim, { observation, evidence: { ...exhibit.evidence, pages } }) }
}
