/** Why a flow cannot run: a mistake in it, or a command that we cannot do. */
export interface FlowProblem {
  file: string
  /** From 1. */
  line: number
  /** Empty when the problem is with the file as a whole. */
  command: string
  reason: string
  /** For a sub-flow's problem, the command that leads to it. */
  via?: { line: number; command: string }
}

/** Thrown while one command is compiled. Its message is the problem's reason. */
export class CompileError extends Error {}

/** @param shown the file's path as the reader knows it */
export function describeProblem({ line, command, reason }: FlowProblem, shown: string): string {
  return `${shown}:${line}: ${command && `${command}: `}${reason}`
}
