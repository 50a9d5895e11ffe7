import type { PlanEdit } from '../../../plan/edits.ts'
import { fillKnown } from '../../../core/params.ts'
import { mentions } from '../../../screen/occurrence.ts'
import { labelOf } from '../../../screen/text.ts'
import { type Refusal, toModel } from '../../../trace/refusal.ts'
import { withoutBraces } from '../../task/values/named-values.ts'
import { type Question, text } from '../asker.ts'
import { type Context, note, status } from '../../context.ts'
import { explore } from '../explorer/explore.ts'
import { Halt } from '../../halt.ts'
import { type Observation, shotOf } from '../../perception/perception.ts'
import { showScreen } from '../screen-parts.ts'
import type { TaskRun } from '../../task/task-run.ts'
import { BYTES_PER_TOKEN } from '../summarizer/turn.ts'
import type { Move, ChosenTarget } from '../validator/move.ts'
import { keepReads, whyStale } from '../../task/values/reading.ts'
import type { OperatorAnswer } from './answer.ts'
import { objectionTo } from './guards.ts'
import { moveFor } from './moves.ts'
import { type ActionIntent, isActionIntent } from './offers.ts'
import { objectionToDictated } from './second-opinion.ts'

/** Look-ups and corrected answers within one turn. */
const MOST_CALLS_A_TURN = 6
const MOST_NOTES = 30
const PICTURE_TOKENS = 1600

/** What a decider wants from one turn. */
export interface Decision {
  /** Several make a burst. */
  moves: Move[]
  edits: PlanEdit[]
  /** Once the moves are made, the goal is reached. */
  isLast: boolean
}

interface Asking<Answer> {
  question: Question<Answer>
  plan?: string
  /** Gives the decision to take in place of the answer's action, if there is one. */
  preempt?: (answer: Answer) => Decision | undefined
}

interface Turn {
  context: Context
  run: TaskRun
  observation: Observation
  /** What number n stands for is at n - 1. */
  choices: ChosenTarget[]
}

/** The answer to a look-up. It is worded for the model, and goes nowhere else. */
interface LookedUp {
  forModel: string
}

/** Asks the Operator for one turn, answering its look-ups on the way. */
export async function operate<Answer extends OperatorAnswer>(
  context: Context,
  run: TaskRun,
  observation: Observation,
  { question, plan, preempt }: Asking<Answer>,
): Promise<Decision> {
  const shown = await showScreen(observation, { isNumbered: true })
  const choices = shown.elements.map(
    (element): ChosenTarget => ({ observation, element, label: labelOf(element) || element.role }),
  )
  const situation = text(plan && `Plan:\n${plan}`, ...run.reminders())
  const characters = [situation, ...shown.parts].map((part) => (part.type === 'text' ? part.text : '')).join('').length
  const history = run.memory.render(
    Math.round((question.system.length + characters) / BYTES_PER_TOKEN) + PICTURE_TOKENS,
  )
  const appPackage = context.settings.app.package
  // The goal and the history come first: they only grow, so providers can cache them.
  const opening = text(
    `Goal: ${run.operatorGoal}`,
    run.named.describe(run.split?.goal ?? run.sentence),
    appPackage && `App under test: ${appPackage}`,
    history,
  )
  const parts = [opening, situation, ...shown.parts].filter((part) => part.type !== 'text' || part.text !== '')

  const edits: PlanEdit[] = []
  const tried: string[] = []
  for (let calls = 0; calls < MOST_CALLS_A_TURN; calls += 1) {
    status(context, 'Choosing the next action')
    const answer = await context.asker.ask(question, parts)
    const instead = preempt?.(answer)
    if (instead) return instead
    edits.push(...(answer.planEdits ?? []))
    keepNotes(run, answer)
    const outcome = await follow({ context, run, observation, choices }, answer)
    if (Array.isArray(outcome)) return { moves: outcome, edits, isLast: answer.isLast || answer.action.do === 'done' }
    tried.push('why' in outcome ? `${answer.action.do}, refused: ${outcome.why}` : answer.action.do)
    const told = `You answered ${JSON.stringify(answer.action)}. Nothing was done on the phone; any plan edits and notes are kept.`
    parts.push(text(told, 'why' in outcome ? toModel(outcome) : outcome.forModel))
  }
  throw new Halt('broken', {
    reason: 'going-in-circles',
    message: `The Operator was asked ${MOST_CALLS_A_TURN} times on one screen, and chose nothing that could be done.`,
    seen: tried.join('\n'),
  })
}

function keepNotes({ notes }: TaskRun, answer: OperatorAnswer): void {
  for (const { key, text: content } of answer.notes ?? []) {
    notes.delete(key)
    notes.set(key, content)
  }
  for (const oldest of [...notes.keys()].slice(0, -MOST_NOTES)) notes.delete(oldest)
}

/** The moves that an answer asks for, or our reply to it. */
async function follow(turn: Turn, answer: OperatorAnswer): Promise<Move[] | Refusal | LookedUp> {
  const { context, run, choices } = turn
  const { action } = answer
  const misread = keepReads(run.named, answer.reads, choices)
  if (misread) return refuse(context, misread)
  if (isActionIntent(action)) return movesFor(turn, answer, action)
  switch (action.do) {
    case 'giveUp':
      throw new Halt('broken', { reason: 'gave-up', message: `The Operator gave up: ${action.reason}` })
    case 'done':
      return []
    case 'replaySteps':
      return { forModel: run.memory.replay(action.from, action.to) }
    case 'searchHistory':
      return { forModel: run.memory.search(action.query) }
    case 'listApps':
      return { forModel: (await context.device.probe({ name: 'packages' })).replaceAll('package:', '').slice(0, 8000) }
    case 'explore':
      return { forModel: await exploreFor(turn, action.query) }
  }
}

async function movesFor(turn: Turn, answer: OperatorAnswer, action: ActionIntent): Promise<Move[] | Refusal> {
  const { context, run, observation, choices } = turn
  const { explanation, targetBy, burst = [], dismissesPopup } = answer
  const { screen } = observation
  const given = action.url ?? action.text
  const written = given && run.withSecrets(given)
  const filled = written ? { ['url' in action ? 'url' : 'text']: fillKnown(written, run.named.all) } : undefined
  const first = moveFor({ ...action, ...filled }, choices, observation)
  if ('why' in first) return refuse(context, first)
  const target = targetBy.map(withoutBraces)
  // The names are shared out: each of a burst's taps takes those whose value it shows.
  const inBurst = (label: string): string[] => target.filter((name) => mentions(label, run.named.all[name] ?? ''))
  const followers = burst.map(
    (label): Move => ({
      step: { action: { do: 'tap', target: { label } }, burst: true },
      origin: 'model',
      naming: { target: inBurst(label) },
    }),
  )
  const naming = { target: target.filter((name) => !burst.flatMap(inBurst).includes(name)), written }
  const moves = [
    { ...first, naming, reasoning: explanation, isInterruption: dismissesPopup && burst.length === 0 },
    ...followers,
  ]
  for (const move of moves) {
    const why = objectionTo(move, screen, run.usersWords())
    const objection = why ? { why } : await objectionToDictated(context, run, move, screen)
    if (objection) return refuse(context, objection)
  }
  if (action.do === 'type' && written)
    run.named.unrepeatable ??= whyStale(run, written, action.source ?? 'goal', screen, context.perception.toasts.list())
  return moves
}

function refuse(context: Context, refusal: Refusal): Refusal {
  note(context, 'incident', `Refused: ${refusal.why}`)
  return refusal
}

async function exploreFor({ context, run, observation, choices }: Turn, query: string): Promise<string> {
  const shot = await shotOf(observation)
  if (!shot) return 'There is no screenshot to explore.'
  status(context, `Exploring: ${query}`)
  const { candidates, message } = await explore({ query, shot, tier: run.explorer, asker: context.asker })
  const { width, height } = observation.screen.size
  const lines = candidates.map(({ label, point, element }) => {
    const listed = choices.findIndex((choice) => 'element' in choice && choice.element === element)
    const number =
      listed >= 0 ? listed + 1 : choices.push(element ? { observation, label, element } : { observation, label, point })
    return `[${number}] ${JSON.stringify(label)}, ${Math.round((100 * point.x) / width)}% across and ${Math.round((100 * point.y) / height)}% down`
  })
  return lines.length > 0 ? `Added to the list, best first:\n${lines.join('\n')}` : (message ?? 'Nothing was found.')
}
