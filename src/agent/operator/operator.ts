import type { PlanEdit } from '../../plan/edits.ts'
import { labelOf } from '../../screen/text.ts'
import { type Refusal, toModel } from '../../trace/refusal.ts'
import { type Question, text } from '../asker.ts'
import { type Context, note } from '../context.ts'
import { explore } from '../explorer/explore.ts'
import { Halt } from '../halt.ts'
import { type Observation, shotOf } from '../perception.ts'
import { showScreen } from '../screen-parts.ts'
import type { TaskRun } from '../task-run.ts'
import type { Move, Sighting } from '../validator/move.ts'
import type { OperatorAnswer } from './answer.ts'
import { objectionTo } from './guards.ts'
import { moveFor, type PhoneIntent } from './moves.ts'

/** Look-ups and corrected answers within one turn. */
const MOST_CALLS_A_TURN = 6
const MOST_NOTES = 30
const CHARACTERS_A_TOKEN = 3
const PICTURE_TOKENS = 1600

/** What a decider wants from one turn. */
export interface Decision {
  /** Several make a burst. */
  moves: Move[]
  edits: PlanEdit[]
  /** Once the moves are made, the goal is reached. */
  isLast: boolean
}

/** The answer to a look-up. It is worded for the model, and goes nowhere else. */
interface LookedUp {
  forModel: string
}

/** Asks the Operator for one turn, answering its look-ups on the way. */
export async function operate(
  context: Context,
  run: TaskRun,
  observation: Observation,
  { question, plan }: { question: Question<OperatorAnswer>; plan?: string },
): Promise<Decision> {
  const shown = await showScreen(observation, { isNumbered: true })
  const choices = shown.elements.map(
    (element): Sighting => ({ observation, element, label: labelOf(element) || element.role }),
  )
  const situation = text(plan && `Plan:\n${plan}`, ...run.reminders())
  const characters = [situation, ...shown.parts].reduce(
    (sum, part) => sum + (part.type === 'text' ? part.text.length : 0),
    0,
  )
  const history = await run.memory.render(
    Math.round((question.system.length + characters) / CHARACTERS_A_TOKEN) + PICTURE_TOKENS,
  )
  const appPackage = context.settings.app.package
  // The goal and the history come first: they only grow, so providers can cache them.
  const opening = text(`Goal: ${run.operatorGoal}`, appPackage && `App under test: ${appPackage}`, history)
  const parts = [opening, situation, ...shown.parts].filter((part) => part.type !== 'text' || part.text !== '')

  const edits: PlanEdit[] = []
  const tried: string[] = []
  for (let calls = 0; calls < MOST_CALLS_A_TURN; calls += 1) {
    context.progress('Choosing the next action')
    const answer = await context.asker.ask(question, parts)
    edits.push(...(answer.planEdits ?? []))
    keepNotes(run, answer)
    const outcome = await follow(context, run, answer, choices, observation)
    if (Array.isArray(outcome)) return { moves: outcome, edits, isLast: answer.isLast || answer.action.do === 'done' }
    tried.push('why' in outcome ? `${answer.action.do}, refused: ${outcome.why}` : answer.action.do)
    parts.push(
      text(
        `You answered ${JSON.stringify(answer.action)}. Nothing was done on the phone; any plan edits and notes are kept.`,
        'why' in outcome ? toModel(outcome) : outcome.forModel,
      ),
    )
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
async function follow(
  context: Context,
  run: TaskRun,
  answer: OperatorAnswer,
  choices: Sighting[],
  observation: Observation,
): Promise<Move[] | Refusal | LookedUp> {
  const { action } = answer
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
      return { forModel: await exploreFor(context, run, action.query, choices, observation) }
    case 'tap':
    case 'doubleTap':
    case 'longPress':
    case 'type':
    case 'turn':
    case 'scroll':
    case 'swipe':
    case 'press':
    case 'hideKeyboard':
    case 'launch':
    case 'stop':
    case 'openLink':
    case 'wait':
      return movesFor(context, run, { ...answer, action }, choices, observation)
  }
}

function movesFor(
  context: Context,
  run: TaskRun,
  { action, explanation, burst = [], dismissesPopup }: OperatorAnswer & { action: PhoneIntent },
  choices: Sighting[],
  observation: Observation,
): Move[] | Refusal {
  const first = moveFor(withSecrets(run, action), choices, observation)
  if ('why' in first) return refuse(context, first)
  const followers = burst.map(
    (label): Move => ({ step: { action: { do: 'tap', target: { label } }, burst: true }, origin: 'model' }),
  )
  const moves = [
    { ...first, reasoning: explanation, isInterruption: dismissesPopup && burst.length === 0 },
    ...followers,
  ]
  const objection = moves.map((move) => objectionTo(move, observation.screen, run.usersWords())).find(Boolean)
  return objection ? refuse(context, { why: objection }) : moves
}

function withSecrets(run: TaskRun, action: PhoneIntent): PhoneIntent {
  if ('url' in action) return { ...action, url: run.withSecrets(action.url) }
  return 'text' in action ? { ...action, text: run.withSecrets(action.text) } : action
}

function refuse(context: Context, refusal: Refusal): Refusal {
  note(context, 'incident', `Refused: ${refusal.why}`)
  return refusal
}

async function exploreFor(
  context: Context,
  run: TaskRun,
  query: string,
  choices: Sighting[],
  observation: Observation,
): Promise<string> {
  const shot = await shotOf(observation)
  if (!shot) return 'There is no screenshot to explore.'
  context.progress(`Exploring: ${query}`)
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
