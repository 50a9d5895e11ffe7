import { renderPlan } from '../plan/grammar.ts'
import { isComplete } from '../plan/plan.ts'
import type { Context } from './context.ts'
import type { Decider } from './task/decider.ts'
import { editPlan, finishPlan, heedCheckpoints, reopenMilestones } from './task/milestones.ts'
import type { Decision } from './roles/operator/operator.ts'
import type { Observation } from './perception/perception.ts'
import type { TaskRun } from './task/task-run.ts'
import { makeMoves, submit } from './task/turn.ts'

/*
 * planner → convergence → perception → operator → execution check → validator → summarizer → convergence
 *                └→ exit settlement → end, or back to perception for a repair
 *
 * Code does all the routing. Whatever cannot go on leaves the graph as a `Halt`.
 */

type Node =
  | { at: 'planner' | 'convergence' | 'perception' | 'exitSettlement' | 'end' }
  | { at: 'operator'; observation: Observation }
  | { at: 'executionCheck'; observation: Observation; decision: Decision }
  | { at: 'validator'; decision: Decision }
  | { at: 'summarizer'; isGoalReached: boolean }

interface State {
  context: Context
  run: TaskRun
  decider: Decider
  reviews: number
}

export async function runGraph(
  context: Context,
  run: TaskRun,
  decider: Decider,
  from: 'planner' | 'perception',
): Promise<void> {
  const state: State = { context, run, decider, reviews: 0 }
  let node: Node = { at: from }
  try {
    while (node.at !== 'end') {
      context.signal.throwIfAborted()
      const { plan } = run
      node = await visit(state, node)
      if (run.plan !== plan) context.emit({ kind: 'plan', title: renderPlan(run.plan) })
    }
  } finally {
    run.checkpoints.cancel()
  }
}

async function visit(state: State, node: Node): Promise<Node> {
  const { context, run, decider } = state
  switch (node.at) {
    case 'planner':
      run.plan = await decider.plan()
      return { at: 'convergence' }

    case 'convergence':
      return { at: run.isHalted || isComplete(run.plan) ? 'exitSettlement' : 'perception' }

    case 'perception':
      run.readGuidance(context)
      return { at: 'operator', observation: await decider.perceive() }

    case 'operator':
      return { at: 'executionCheck', observation: node.observation, decision: await decider.decide(node.observation) }

    case 'executionCheck': {
      const { decision, observation } = node
      const planned = run.plan
      heedCheckpoints(context, run, run.checkpoints.collect(), true)
      // The Operator chose before it knew of a milestone that has just been given back.
      if (run.isHalted || run.plan !== planned) return { at: 'convergence' }
      await editPlan(context, run, decision.edits, observation)
      if (decision.moves.length > 0) return { at: 'validator', decision }
      finishPlan(context, run, false)
      return { at: 'convergence' }
    }

    case 'validator': {
      const turn = await makeMoves(context, run, decider, node.decision.moves)
      state.decider = turn.decider
      if (!turn.isDone && isComplete(run.plan)) reopenMilestones(run, [])
      return { at: 'summarizer', isGoalReached: turn.isDone && node.decision.isLast }
    }

    // The turn is in memory by now, and memory summarises in the background when it nears its budget.
    case 'summarizer':
      if (node.isGoalReached) finishPlan(context, run, true)
      return { at: 'convergence' }

    case 'exitSettlement':
      return exitSettlement(state)

    case 'end':
      return node
  }
}

async function exitSettlement(state: State): Promise<Node> {
  const { context, run } = state
  heedCheckpoints(context, run, await run.checkpoints.settle(), false)
  if (run.isHalted) return { at: 'end' }
  if (context.guidance.unread.length > 0) {
    reopenMilestones(run, [])
    return { at: 'perception' }
  }
  const repairer = await submit(context, run, state.decider, state.reviews)
  if (!repairer) return { at: 'end' }
  state.decider = repairer
  state.reviews += 1
  return { at: 'perception' }
}
