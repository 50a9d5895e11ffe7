import { dirname } from 'node:path'
import type { z } from 'zod'
import type { AgentEvent } from '../core/events.ts'
import { fill, type Values } from '../core/params.ts'
import type { Device } from '../device/device.ts'
import { checkSentence, parseTarget } from '../literal/parse.ts'
import type { Models } from '../model/model.ts'
import { Baselines } from '../recording/baselines.ts'
import type { Recordings, TestKey } from '../recording/entry.ts'
import { quote } from '../screen/text.ts'
import { PictureStore } from '../trace/picture-store.ts'
import { UsageError } from '../core/errors.ts'
import { outcomeOf } from '../trace/explain.ts'
import type { AttemptRecord, CheckKind, DeviceDetails, StepRecord } from '../trace/record.ts'
import { PassedChecks } from './assertions/passed-checks.ts'
import { AppUnderTest } from './perception/app.ts'
import { Asker } from './roles/asker.ts'
import type { CheckOptions, LaunchOptions, TaskOptions, VerifyOptions } from './calls.ts'
import { readText } from './roles/validator/read-text.ts'
import { checkAndRepair } from './task/repair.ts'
import { runExtract } from './assertions/extract.ts'
import { newRecord } from './context.ts'
import { asRead, optionalWait, throwLaunchError } from './assertions/flow.ts'
import { Halt } from './halt.ts'
import { interrupt } from './popups/interruptions.ts'
import { Masking } from './perception/masking.ts'
import { AttemptRecordings } from './recordings/attempt-recordings.ts'
import { Perception } from './perception/perception.ts'
import { TaskSentence } from './task/sentence.ts'
import type { Settings } from './settings.ts'
import { type Attempt, recordFor, runStep, valuesOf, type Work } from './steps.ts'
import type { TaskRun } from './task/task-run.ts'
import { restartApp } from './roles/validator/action-context.ts'
import { closeAttempt } from './task/wrap-up.ts'

export interface AgentSetup {
  settings: Settings
  device: Device
  details: DeviceDetails
  models: Models
  recordings: Recordings
  /** With none, nothing is recorded or replayed. */
  test?: TestKey
  artifactsDir: string
  onEvent?(event: AgentEvent): void
}

/**
 * Carries out the sentences of one attempt of one test, on one phone. Each step resolves with its record,
 * whatever the outcome; only a `UsageError` is thrown.
 */
export class Agent {
  readonly steps: StepRecord[] = []
  private readonly attempt: Attempt
  private readonly ended = new AbortController()
  private running?: Promise<unknown>
  /** The task that a check is about. */
  private lastTask?: TaskRun

  constructor(private readonly setup: AgentSetup) {
    const { settings, device, models } = setup
    const { signal } = this.ended
    const app = new AppUnderTest(device, settings.app)
    const masking = new Masking()
    const allowedModels = settings.recordings === 'frozen' ? { roles: {}, ask: models.ask.bind(models) } : models
    const perception = new Perception({
      device,
      signal,
      timeouts: settings.timeouts,
      ocrLanguages: settings.ocrLanguages,
      onRead: (screen) => {
        masking.see(screen)
        return app.haltIfCrashed(screen)
      },
    })
    this.attempt = {
      settings,
      device,
      app,
      signal,
      interrupt,
      masking,
      perception,
      pictureStore: new PictureStore(setup.artifactsDir),
      recordings: new AttemptRecordings(setup.recordings, settings.recordings, setup.test, masking),
      // The attempts of a run have their folders side by side.
      baselines: new Baselines(settings.baselines, setup.test?.file, dirname(setup.artifactsDir)),
      guidance: { unread: [], isLoopReleased: false },
      asker: new Asker(allowedModels, signal),
      validator: {},
      passedChecks: new PassedChecks(perception),
      emit: (event) => setup.onEvent?.({ ...event, title: masking.write(event.title) }),
    }
  }

  /** Puts the app in the state that `app.reset` asks for. It is a step of the test only when it fails. */
  async resetApp(): Promise<StepRecord | undefined> {
    const { package: appPackage, reset } = this.setup.settings.app
    if (!appPackage) return undefined
    const record = await this.start({ clear: reset === 'clear' }, reset === 'none')
    if (record.outcome !== 'passed') return record
    this.steps.pop()
    return undefined
  }

  async task(goal: string, options: TaskOptions = {}): Promise<StepRecord> {
    const sentence = new TaskSentence(this.attempt, goal, this.valuesFor(options), options)
    return this.step(sentence.record, async () => {
      this.setLastTask(undefined)
      await sentence.carryOut()
      this.attempt.guidance.isLoopReleased = false
      if (sentence.record.outcome === 'passed') this.setLastTask(sentence.run)
      else sentence.run?.memory.close()
    })
  }

  async check(kind: CheckKind | 'sees', claim: string, options: VerifyOptions = {}): Promise<StepRecord> {
    return this.sentenceStep(kind, claim, options, (context) => checkAndRepair(context, claim, options, this.lastTask))
  }

  async extract<T>(
    question: string,
    schema: z.ZodType<T>,
    options: CheckOptions = {},
  ): Promise<{ step: StepRecord; value?: T }> {
    let value: T | undefined
    const step = await this.sentenceStep('extract', question, options, async (context) => {
      value = await runExtract(context, question, schema, options.timeout ?? context.settings.timeouts.check)
    })
    return { step, value }
  }

  async read(written: string, options: CheckOptions = {}): Promise<{ step: StepRecord; value?: string }> {
    const target = parseTarget(written)
    if (!target)
      throw new UsageError(
        `${written} is not a target. Write one as a literal sentence does, such as '#total' or '"Total"'.`,
      )
    let value: string | undefined
    const step = await this.sentenceStep('extract', `Read ${written}`, options, async (context) => {
      context.record.source = 'literal'
      const meant = asRead(context, { target }).target
      value = await readText(context, fill(meant, context.values), options.timeout ?? context.settings.timeouts.check)
      Object.assign(context.record, { outcome: 'passed', evidence: quote(value) })
    })
    return { step, value }
  }

  launch(options: LaunchOptions = {}): Promise<StepRecord> {
    if (options.restart === false && (options.clear || options.permissions)) {
      throw new UsageError('mobile.launch() cannot clear the app or set its permissions with restart: false.')
    }
    // Each of Maestro's launches grants every permission anew.
    const permissions = options.permissions ?? (this.attempt.settings.inFlow ? 'grant' : undefined)
    return this.start({ ...options, permissions }, options.restart === false)
  }

  get settings(): Settings {
    return this.setup.settings
  }

  /** Gives the next steps Maestro's rules for targets and waits. With no flow, our own rules apply again. */
  follow(flow: { app?: string; isOptional?: boolean } | undefined): void {
    const { settings, attempt } = this
    const { element } = settings.maestro.timeouts
    const timeouts = {
      ...settings.timeouts,
      check: element,
      target: flow?.isOptional ? optionalWait(attempt) : element,
    }
    attempt.settings = flow ? { ...settings, timeouts, inFlow: true } : settings
    attempt.app.name(flow?.app)
  }

  private start(options: LaunchOptions, keepsRunning: boolean): Promise<StepRecord> {
    const record = newRecord('launch', options.clear ? 'Start the app with no data' : 'Start the app')
    record.source = 'literal'
    return this.step(record, () =>
      runStep(this.attempt, { record, values: {} }, async (context) => {
        this.setLastTask(undefined)
        context.perception.toasts.forget()
        await restartApp(context, options, keepsRunning).catch((error: unknown) => throwLaunchError(context, error))
        record.outcome = 'passed'
      }),
    )
  }

  /** The user's own WebdriverIO command ran, so what we know of the screen, and of its toasts, is out of date. */
  noteOutsideCommand({ isRead = false } = {}): void {
    // A command that only reads cannot change the app, so the dwell does not start again.
    if (isRead) return this.attempt.perception.invalidate()
    this.attempt.perception.loseTrack()
    this.attempt.perception.toasts.forget()
  }

  /** Reaches the Operator at its next turn. */
  instruct(text: string, { releaseLoop = false }: { releaseLoop?: boolean } = {}): void {
    const { guidance } = this.attempt
    if (text.trim()) guidance.unread.push(text.trim())
    if (releaseLoop) guidance.unread.push('The continuous loop is released: finish it now.')
    guidance.isLoopReleased ||= releaseLoop
  }

  /** Stops a step that is still running. After this the agent never touches the phone again. */
  async finish({
    passed,
    keepsEvidence = false,
  }: {
    passed: boolean
    keepsEvidence?: boolean
  }): Promise<AttemptRecord> {
    const message = 'The test ended, or was stopped, while this step was running.'
    this.ended.abort(new Halt('broken', { reason: 'stopped', message }))
    await this.running?.catch(() => undefined)
    this.setLastTask(undefined)
    const counted = this.steps.filter((step) => step.kind !== 'sees' && !step.excused)
    const isGreen = passed && counted.every((step) => outcomeOf(step) === 'passed')
    const hasRedStep = counted.some((step) => !['passed', 'unchecked'].includes(outcomeOf(step)))
    const closing = await closeAttempt(this.attempt, this.setup.artifactsDir, {
      isGreen,
      isRed: !passed || hasRedStep,
      hasRedStep,
      keepsEvidence,
    })
    // A later step may have shown that a text of an earlier one is a secret.
    const secretsOnly = new Masking()
    for (const step of this.steps) secretsOnly.writeStep(step)
    if (closing.crash) this.attempt.masking.writeProblem(closing.crash)
    return { steps: this.steps, usage: this.attempt.asker.usage, device: this.setup.details, ...closing }
  }

  private sentenceStep(
    kind: StepRecord['kind'],
    sentence: string,
    { params }: CheckOptions,
    work: Work,
  ): Promise<StepRecord> {
    checkSentence(sentence)
    const values = this.valuesFor({ params })
    const record = recordFor(kind, sentence, values)
    return this.step(record, () => runStep(this.attempt, { record, values }, work))
  }

  private async step(record: StepRecord, work: () => Promise<void>): Promise<StepRecord> {
    if (this.ended.signal.aborted) throw new UsageError(`"${record.sentence}" was called after its test had ended.`)
    if (this.running)
      throw new UsageError(
        `"${record.sentence}" began while the step before it was still running. Is an await missing?`,
      )
    this.steps.push(record)
    this.attempt.masking.begin()
    this.running = work()
    try {
      await this.running
    } catch (error) {
      this.steps.pop()
      throw error
    } finally {
      this.running = undefined
    }
    return record
  }

  private valuesFor({ params }: CheckOptions): Values {
    return { ...this.attempt.validator.remembered, ...valuesOf(params) }
  }

  private setLastTask(run: TaskRun | undefined): void {
    this.lastTask?.memory.close()
    this.lastTask = run
  }
}
