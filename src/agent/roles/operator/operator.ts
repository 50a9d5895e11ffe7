import type { Part } from '../../../model/model.ts'
import type { PlanEdit } from '../../../plan/edits.ts'
import { fillKnown } from '../../../core/params.ts'
import { mentions } from '../../../screen/occurrence.ts'
import { type Refusal, toModel } from '../../../trace/refusal.ts'
import { withoutBraces } from '../../task/values/named-values.ts'
import { type Question, text } from '../asker.ts'
import { type Context, note, status } from '../../context.ts'
import { Halt } from '../../halt.ts'
import type { Observation } from '../../perception/perception.ts'
import { showScreen } from '../screen-parts.ts'
import type { TaskRun } from '../../task/task-run.ts'
import type { Move } from '../validator/move.ts'
import { keepReads, whyStale } from '../../task/values/reading.ts'
import type { OperatorAnswer } from './answer.ts'
import { Choices } from './choices.ts'
import { objectionTo } from './guards.ts'
import { moveFor } from './moves.ts'
import { type ActionIntent, isActionIntent } from './offers.ts'
import { requestFor } from './request.ts'
import { objectionToDictated } from './second-opinion.ts'

/** Look-ups and corrected answers within one turn. */
const MOST_CALLS_A_TURN = 6
const MOST_NOTES = 30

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

interface TurnContext {
  context: Context
  run: TaskRun
  observation: Observation
  choices: Choices
}

/** The answer to a look-up. It is worded for the model, and goes nowhere else. */
interface LookedUp {
  parts: Part[]
}

/** Asks the Operator for one turn, answering its look-ups on the way. */
export async function operate<Answer extends OperatorAnswer>(
  context: Context,
  run: TaskRun,
  observation: Observation,
  { question, plan, preempt }: Asking<Answer>,
): Promise<Decision> {
  const shown = await showScreen(observation, { isNumbered: true })
  const choices = new Choices(context, observation, shown.elements)
  const present = [text(plan && `Plan:\n${plan}`, ...run.reminders()), ...shown.parts, text(await choices.addKnown())]
  const replies: Part[] = []
  const edits: PlanEdit[] = []
  const tried: string[] = []
  for (let calls = 0; calls < MOST_CALLS_A_TURN; calls += 1) {
    status(context, 'Choosing the next action')
    const answer = await context.asker.ask(
      question,
      await requestFor(context, run, { system: question.system, present, replies }),
    )
    const instead = preempt?.(answer)
    if (instead) return instead
    edits.push(...(answer.planEdits ?? []))
    keepNotes(run, answer)
    const outcome = await follow({ context, run, observation, choices }, answer)
    if (Array.isArray(outcome)) return { moves: outcome, edits, isLast: answer.isLast || answer.action.do === 'done' }
    tried.push('why' in outcome ? `${answer.action.do}, refused: ${outcome.why}` : answer.action.do)
    const told = `You answered ${JSON.stringify(answer.action)}. Nothing was done on the phone; any plan edits and notes are kept.`
    replies.push(text(told), ...('why' in outcome ? [text(toModel(outcome))] : outcome.parts))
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
async function follow(turn: TurnContext, answer: OperatorAnswer): Promise<Move[] | Refusal | LookedUp> {
  const { context, run, choices } = turn
  const { action } = answer
  const misread = keepReads(run.named, answer.reads, choices.all)
  if (misread) return refuse(context, misread)
  if (isActionIntent(action)) return movesFor(turn, answer, action)
  switch (action.do) {
    case 'giveUp':
      throw new Halt('broken', { reason: 'gave-up', message: `The Operator gave up: ${action.reason}` })
    case 'done':
      return []
    case 'replaySteps':
      return reply(run.memory.replay(action.from, action.to))
    case 'searchHistory':
      return reply(run.memory.search(action.query))
    case 'recallScreenshot':
      return { parts: await run.memory.screenshots.recall(action.step, action.moment) }
    case 'listApps':
      return reply((await context.device.probe({ name: 'packages' })).replaceAll('package:', '').slice(0, 8000))
    case 'explore':
      return reply(await choices.explore(action.query, run.explorer))
  }
}

async function movesFor(turn: TurnContext, answer: OperatorAnswer, action: ActionIntent): Promise<Move[] | Refusal> {
  const { context, run, observation, choices } = turn
  const { explanation, targetBy, burst = [], dismissesPopup } = answer
  const { screen } = observation
  const given = action.url ?? action.text
  const written = given && run.withSecrets(given)
  const filled = written ? { ['url' in action ? 'url' : 'text']: fillKnown(written, run.named.all) } : undefined
  const first = moveFor({ ...action, ...filled }, choices.all, observation)
  if ('why' in first) return refuse(context, first)
  const target = targetBy.map(withoutBraces)
  // Each tap of a burst gets the parameters whose value is in its label. The first move gets the rest.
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

function reply(words: string): LookedUp {
  return { parts: [text(words)] }
}
