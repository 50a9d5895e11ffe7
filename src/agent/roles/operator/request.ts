import type { Part } from '../../../model/model.ts'
import type { Context } from '../../context.ts'
import type { TaskRun } from '../../task/task-run.ts'
import { text } from '../asker.ts'
import { BYTES_PER_TOKEN } from '../summarizer/turn.ts'

/** What the services charge for a picture, about. */
const PIXELS_PER_TOKEN = 750
/** The present screenshot counts as the largest there is, so that the history's room does not depend on the phone. */
const PICTURE_TOKENS = 1600
const MOST_RECENT_PICTURES = 3
/** The budget that each recent picture asks for. It takes about a twentieth of that. */
const TOKENS_FOR_A_RECENT_PICTURE = 6000
/** So many recalled pictures stay in view within a turn, which is enough to compare two. */
const MOST_RECALLED_PICTURES = 2

/**
 * What the Operator is sent, inside `budget.promptTokens`: the history gets the room that the rest leaves.
 * @param present The plan, the reminders and the screen.
 * @param replies Our replies to its look-ups in this turn.
 */
export async function requestFor(
  { settings }: Context,
  run: TaskRun,
  { system, present, replies }: { system: string; present: Part[]; replies: Part[] },
): Promise<Part[]> {
  const recalled = replies.filter(({ type }) => type === 'image')
  const dropped = recalled.slice(0, -MOST_RECALLED_PICTURES)
  const kept = replies.map((part) => (dropped.includes(part) ? text('That picture has left your view.') : part))
  const affordable = Math.floor(settings.budget.promptTokens / TOKENS_FOR_A_RECENT_PICTURE)
  const recent = await run.memory.screenshots.recent(
    recalled.length > 0 ? 0 : Math.min(affordable, MOST_RECENT_PICTURES),
  )

  const appPackage = settings.app.package
  const goal = [
    `Goal: ${run.operatorGoal}`,
    run.named.describe(run.split?.goal ?? run.sentence),
    appPackage && `App under test: ${appPackage}`,
  ]
  const beside = [text(system, ...goal), ...recent, ...present.filter(({ type }) => type === 'text'), ...kept]
  const history = run.memory.render(beside.reduce((sum, part) => sum + tokensOf(part), PICTURE_TOKENS))
  // The goal and the history come first: they change least, so providers can cache them.
  return [text(...goal, history), ...recent, ...present, ...kept].filter(
    (part) => part.type !== 'text' || part.text !== '',
  )
}

export function tokensOf(part: Part): number {
  return Math.ceil(
    part.type === 'text' ? part.text.length / BYTES_PER_TOKEN : (part.width * part.height) / PIXELS_PER_TOKEN,
  )
}
