import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { extname } from 'node:path'
import { type Parameter, Stage, Status, type StepResult } from 'allure-js-commons'
import type { Writer } from 'allure-js-commons/sdk/reporter'
import { describeEvent, type Picture, type TraceEvent } from '../../src/core/events.ts'
import type { Attachment, AttemptRecord, CommandRecord, Outcome, Problem, StepRecord } from '../../src/trace/record.ts'
import { isTrouble, titleOf } from '../steps.ts'
import { outcomeOfLateProblem } from '../../src/trace/explain.ts'

export const STATUS_OF: Record<Outcome, Status> = {
  passed: Status.PASSED,
  failed: Status.FAILED,
  inconclusive: Status.BROKEN,
  broken: Status.BROKEN,
  unchecked: Status.SKIPPED,
}

type Holder = Pick<StepResult, 'attachments' | 'parameters'>

export function newStep(fields: Partial<StepResult>): StepResult {
  const empty = { statusDetails: {}, steps: [], attachments: [], parameters: [] }
  return { status: Status.PASSED, stage: Stage.FINISHED, ...empty, ...fields }
}

/** Parameters for those facts that have a value. */
export function parametersOf(facts: Record<string, string | number | false | undefined>): Parameter[] {
  return Object.entries(facts).flatMap(([name, value]) => (value ? [{ name, value: String(value) }] : []))
}

export function renderAttempt({ steps, commands = [], crash }: AttemptRecord, writer: Writer): StepResult[] {
  const rendered = [...steps.map((step) => renderStep(step, writer)), ...commands.map(renderCommand)]
  rendered.sort((one, other) => (one.start ?? 0) - (other.start ?? 0))
  if (!crash || steps.some(({ problem }) => problem?.reason === 'app-crashed')) return rendered
  const statusDetails = { message: crash.message, trace: crash.stack }
  const stop = rendered.at(-1)?.stop
  const name = crash.reason === 'app-crashed' ? 'The app crashed' : 'After the last step'
  return [
    ...rendered,
    newStep({ name, status: STATUS_OF[outcomeOfLateProblem(crash)], statusDetails, start: stop, stop }),
  ]
}

export function attachFile(holder: Holder, { name, path, contentType, missing }: Attachment, writer: Writer): void {
  if (!existsSync(path)) {
    // As when blob reports are merged on another machine.
    holder.parameters.push({ name, value: `none: ${missing ?? `${path} is gone`}`, excluded: true })
    return
  }
  const source = `${randomUUID()}-attachment${extname(path)}`
  writer.writeAttachmentFromPath(source, path)
  holder.attachments.push({ name, source, type: contentType })
}

function renderStep(step: StepRecord, writer: Writer): StepResult {
  const { kind, outcome, problem, start, stop } = step
  const isTask = kind === 'task' || kind === 'launch'
  const marks = [outcome === 'unchecked' ? 'unchecked' : step.source, ...(step.repaired ? ['repaired'] : [])]
  const nested = [
    ...step.events.map((event) => renderEvent(event, writer)),
    ...step.checks.map((check) => renderStep(check, writer)),
  ]
  const result = newStep({
    name: `${titleOf(step)} [${marks.join(', ')}]`,
    status: isTrouble(step) ? STATUS_OF[outcome] : step.excused ? Status.SKIPPED : Status.PASSED,
    statusDetails:
      (isTrouble(step) || step.excused) && problem ? { message: describeProblem(problem), trace: problem.stack } : {},
    parameters: parametersOf({
      verdict: !isTask && (kind === 'sees' && !isTrouble(step) ? String(outcome === 'passed') : outcome),
      status: step.status !== 'completed' && step.status,
      evidence: step.evidence,
      'needs a model': step.needsModel,
      'model calls': step.modelCalls,
    }),
    steps: nested,
    start,
    stop,
  })
  attachPicture(result, isTask ? 'Screen at the end' : 'Screen that was judged', step.picture, writer)
  if (step.plan) {
    // Plain text: a model wrote the plan from what was on the screen, and Allure would render Markdown as HTML.
    const source = `${randomUUID()}-attachment.txt`
    writer.writeAttachment(source, Buffer.from(step.plan))
    result.attachments.push({ name: 'Plan', source, type: 'text/plain' })
  }
  return result
}

/** As a message, which wraps, where a long parameter would be cut short. */
function describeProblem({ message, expected, seen, hint }: Problem): string {
  const rows = [expected && `Expected: ${expected}`, seen && `Seen:     ${seen}`, hint && `Next:     ${hint}`]
  return [message, ...rows].filter(Boolean).join('\n')
}

function renderEvent(event: TraceEvent, writer: Writer): StepResult {
  const { kind, detail, picture, start, stop } = event
  const parameters = parametersOf({ [kind === 'action' ? 'why' : 'detail']: detail })
  const result = newStep({ name: describeEvent(event), parameters, start, stop })
  attachPicture(result, 'Screenshot', picture, writer)
  return result
}

function renderCommand({ title, times, error, start, stop }: CommandRecord): StepResult {
  const name = `${title}${times > 1 ? ` (${times} times)` : ''} [WebdriverIO]`
  return newStep({ name, start, stop, ...(error && { status: Status.BROKEN, statusDetails: { message: error } }) })
}

export function attachPicture(holder: Holder, name: string, picture: Picture | undefined, writer: Writer): void {
  if (!picture) return
  if ('missing' in picture) holder.parameters.push({ name, value: `none: ${picture.missing}` })
  else attachFile(holder, { name, path: picture.path, contentType: 'image/jpeg' }, writer)
}
