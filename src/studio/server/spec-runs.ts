import { join } from 'node:path'
import { messageOf, UsageError } from '../../core/errors.ts'
import { redact } from '../../core/secrets.ts'
import { runSpec, type SpecRunOptions } from '../../host/standalone/run-spec.ts'
import type { Calls, SpecRunView, StudioState } from '../protocol.ts'
import type { Phone, PhoneTurn } from './phone.ts'
import { readSpec } from './specs.ts'
import type { Studio } from './studio.ts'

type Request = Parameters<Calls['runSpec']>[0]

/** Runs the project's specs, one at a time, and holds them where the user wants to look. */
export class SpecRuns {
  view?: SpecRunView
  /** The test that has called `mobile.pause()`. */
  pause?: StudioState['pause']
  private isStepping = false
  private waiting?: AbortController

  constructor(private readonly studio: Studio) {}

  /** Resolves once the run is in the queue. */
  async start(request: Request): Promise<void> {
    const { project, supply, phones } = this.studio
    const { file } = await readSpec(project.root, request.file, supply.options)
    if (this.view?.status === 'running') throw new UsageError('A spec is running. Stop it, or wait for it.')
    if (this.studio.isPause) throw new UsageError('This phone belongs to the paused test. Resume that first.')
    if (!project.configFile()) throw new UsageError('Specs need a config. Write one with `npx vitest-android init`.')
    const phone = phones.current
    const view: SpecRunView = { file, status: 'running', tests: [], output: '' }
    this.view = view
    this.isStepping = request.stepping ?? false
    void phone
      .run({ title: file, from: 'Specs' }, (turn) => this.run(request, view, phone, turn))
      .catch((error: unknown) => Object.assign(view, { status: 'failed', error: redact(messageOf(error)) }))
      .finally(() => this.studio.noteFiles())
  }

  /** Says whether a spec was waiting. */
  resume(stepping: boolean): boolean {
    this.isStepping = stepping
    this.waiting?.abort()
    return this.waiting !== undefined
  }

  private async run(request: Request, view: SpecRunView, phone: Phone, turn: PhoneTurn): Promise<void> {
    const { file, test, recordAgain } = request
    const { project, list, phones } = this.studio
    const ended = new AbortController()
    let waited: Promise<unknown> = Promise.resolve()
    const wait = async (...signals: AbortSignal[]): Promise<void> => {
      this.waiting = new AbortController()
      // What the user tries now is meant for this phone, though they may have turned to another.
      phones.select(phone.serial)
      await (waited = phone.pause(turn, AbortSignal.any([this.waiting.signal, ended.signal, ...signals])))
      this.waiting = this.pause = view.waitsAt = undefined
      this.studio.noteChange()
      if (turn.signal.aborted) throw new UsageError('The run was stopped.')
    }
    const person: SpecRunOptions['debugger'] = {
      beforeStep: async ({ test: name, index }) => {
        if (!this.isStepping) return false
        view.waitsAt = { test: name, step: index }
        await wait()
        return true
      },
      pause: (paused, signal) => {
        this.pause = paused
        return wait(signal)
      },
    }
    const { passed, tests, output } = await runSpec({
      root: project.root,
      file: join(project.root, file),
      test,
      recordAgain,
      configFile: project.configFile(),
      lease: turn.lease,
      signal: turn.signal,
      env: list.values.env(),
      debugger: person,
      onChange: ({ tests, output }) => {
        Object.assign(view, { tests, output })
        this.studio.noteChange()
      },
    }).finally(() => {
      ended.abort()
      return waited
    })
    const status = passed ? 'passed' : turn.signal.aborted ? 'stopped' : 'failed'
    // When no test is to blame, only the runner can say what is.
    const isUnexplained = status === 'failed' && tests.every((one) => one.status === 'passed')
    Object.assign(view, { status, tests, output, error: isUnexplained ? output.trim() : undefined })
  }
}
