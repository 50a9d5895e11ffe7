import type { Context } from '../../context.ts'
import type { Observation } from '../../perception/perception.ts'
import { faultIn, faultInNoSplit, type Split } from '../planner/split.ts'
import type { TaskRun } from '../../task/task-run.ts'
import type { OpeningAnswer } from './answer.ts'
import { type Decision, operate } from './operator.ts'
import { FLASH_OPENING } from './prompt.ts'

/**
 * Flash's first turn, which also does the Planner's splitting. If it finds an expectation its action is dropped,
 * so nothing is ever done by a model that knew what is expected.
 */
export function openFlash(context: Context, run: TaskRun, observation: Observation): Promise<Decision> {
  const schema = FLASH_OPENING.schema.superRefine((answer, issues) => {
    const split = splitIn(answer)
    const fault = split ? faultIn(split, run) : faultInNoSplit(answer, run)
    if (fault) issues.addIssue(fault)
  })
  const preempt = (answer: OpeningAnswer): Decision | undefined => {
    run.adopt(splitIn(answer))
    return run.split && { moves: [], edits: [], isLast: run.hasNothingToDo }
  }
  return operate(context, run, observation, { question: { ...FLASH_OPENING, schema }, preempt })
}

function splitIn({ expectations, goalWithoutExpectations, rest }: OpeningAnswer): Split | undefined {
  if (expectations.length === 0) return undefined
  return { goal: goalWithoutExpectations.trim(), asserts: expectations, rest: rest.trim() }
}
