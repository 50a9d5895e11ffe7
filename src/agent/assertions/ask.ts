import { evaluate } from '../../claims/predicate.ts'
import { Deadline } from '../../core/deadline.ts'
import { ModelError } from '../../model/model.ts'
import { type CheckerTools, doubted, judgeClaim, type Judgement } from '../roles/checker/checker.ts'
import { type Context, status, viewToJudge } from '../context.ts'
import type { Observation } from '../perception/perception.ts'
import { canScroll, hideKeyboardToLook, surveyList } from '../roles/validator/scrolling.ts'
import { hasScrolled } from './watch.ts'

/** A screen that keeps changing is asked about ever less often. */
const BACK_OFF_MS = 500

interface Asked {
  judgement: Judgement
  observation: Observation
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
  const deadline = new Deadline(timeout)
  for (let asked = 0; ; asked += 1) {
    const observation = await viewToJudge(context, claim, Math.min(deadline.left, context.settings.timeouts.check))
    const isLate = asked > 0 && deadline.hasPassed()
    const toasts = perception.toasts.list().length
    status(context, `Judging: ${claim}`)
    const judged = await deadline
      .excluding(() => judgeWithList(context, tools, claim, observation))
      .catch((error: unknown) => {
        // If the model fails now, its earlier `failed` verdict stands.
        if (error instanceof ModelError && failure) return undefined
        throw error
      })
    if (!judged) return failure as Asked
    const { judgement, lastView } = judged
    // What the keyboard hides is not in the tree.
    const isAboutWholePage = judgement.nature.isAbsence || judgement.nature.spansList
    if (observation.screen.keyboard && judgement.verdict !== 'failed' && isAboutWholePage && !hasHiddenKeyboard) {
      hasHiddenKeyboard = true
      await hideKeyboardToLook(context)
      continue
    }
    if (judgement.verdict === 'failed') failure = { judgement, observation }

    const hasChanged = ({ fingerprint }: Observation): boolean =>
      fingerprint !== lastView || perception.toasts.list().length > toasts
    if (judgement.verdict === 'passed') {
      const hasLasted = !judgement.nature.needsDwell || perception.dwell().hasPassed(observation.startedAt)
      if (hasLasted || !hasChanged(await perception.afterDwell())) return { judgement, observation }
    } else {
      const backOff = new Deadline(asked * BACK_OFF_MS)
      const latest = await perception.until(
        (read) => context.signal.aborted || (hasChanged(read) && backOff.hasPassed()),
        deadline.left,
      )
      if (!hasChanged(latest) || isLate || hasScrolled(judgement.basis)) return { judgement, observation }
    }
  }
}

/** The Checker cannot scroll. When its verdict is about a whole list, code surveys the list and asks again. */
async function judgeWithList(
  context: Context,
  tools: CheckerTools,
  claim: string,
  observation: Observation,
): Promise<{ judgement: Judgement; lastView: string }> {
  const capture = context.perception.capture(observation)
  const judgement = await judgeClaim(tools, claim, capture)
  const unmoved = { judgement, lastView: observation.fingerprint }
  if (!judgement.nature.spansList || !canScroll(observation.screen)) return unmoved

  const now = await context.perception.settle()
  if (now.fingerprint !== observation.fingerprint)
    return { ...unmoved, judgement: doubted(judgement, 'the list changed before it could be read') }
  const { pages, cutShort } = await surveyList(context, now)
  const lastView = (await context.perception.look()).fingerprint
  if (!pages) return { lastView, judgement: doubted(judgement, cutShort) }
  const basis = { ...judgement.basis, pages }
  const stands =
    judgement.verdict !== 'inconclusive' &&
    judgement.predicates.every((predicate) => evaluate(predicate, basis).outcome !== 'differs')
  if (pages.length === 1 && stands) return { lastView, judgement: { ...judgement, basis } }
  const whole = { observation, evidence: { ...capture.evidence, pages } }
  return { lastView, judgement: await judgeClaim(tools, claim, whole) }
}
