import type { SpecNode, Spec, Statement } from '../format.ts'
import type { Listed, Workspace } from './workspace.ts'

/** Which flow of a sequence began and did not end. A retry of that flow may still run. */
export const TURNS = 'let unfinished = Infinity'

/** The steps of a flow in a sequence that stops at its first failure. */
export function inTurn<Step>(index: number, steps: Step[], asStep: (code: string) => Step): Step[] {
  const stop = `if (unfinished < ${index}) throw new Error('Not run, because an earlier flow failed.')`
  return [asStep(stop), asStep(`unfinished = ${index}`), ...steps, asStep('unfinished = Infinity')]
}

export function entryOf({ file, name, tags }: Listed, body: Statement[]): SpecNode {
  // Maestro leaves the app as the flow before left it.
  return { name, place: { file, line: 1 }, tags, reset: 'none', spec: file, body }
}

export function entriesOf(
  { sequence, continueOnFailure }: Workspace,
  flows: Listed[],
  bodyOf: (file: string) => Statement[],
): Pick<Spec, 'entries' | 'prelude'> {
  const entries = flows.map((flow) => {
    const turn = continueOnFailure ? -1 : sequence.indexOf(flow)
    const steps = bodyOf(flow.file)
    return entryOf(flow, turn < 0 ? steps : inTurn(turn, steps, (code) => [code, { file: flow.file, line: 1 }]))
  })
  return { entries, prelude: [[TURNS]] }
}
