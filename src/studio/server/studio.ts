import { EventEmitter, once } from 'node:events'
import { basename } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../../core/errors.ts'
import type { Runner } from '../../core/runner.ts'
import { Traces } from '../../host/standalone/traces.ts'
import type { StudioState } from '../protocol.ts'
import { Editor } from './editor.ts'
import type { Phone } from './phone.ts'
import { Phones } from './phones.ts'
import { Player } from './player.ts'
import { SpecRuns } from './spec-runs.ts'
import { StepList } from './step-list.ts'
import type { PhoneSource } from './supply.ts'
import { TraceIndex } from './trace-index.ts'

/** The least time between two states, so that a burst of changes is sent as one. */
const STATE_GAP = 30

export interface StudioProject {
  root: string
  runner: Runner
  isDemo: boolean
  /** The runner's config, if there is one. */
  configFile(): string | undefined
  /** Writes a config if the project has none, and gives the files written. */
  addConfig(): string[]
}

export interface StudioSetup {
  project: StudioProject
  supply: PhoneSource
  /** Keeps the unsaved steps. */
  stepsFile?: string
  /** The test that waits in `mobile.pause()`. Its phone is left as it is. */
  pause?: NonNullable<StudioState['pause']> & { resume(): void }
}

/** The parts of a running Studio, and the state that its page shows. */
export class Studio {
  readonly project: StudioProject
  readonly supply: PhoneSource
  readonly phones: Phones
  readonly list: StepList
  readonly player: Player
  readonly editor: Editor
  readonly specRuns: SpecRuns
  readonly traceIndex: TraceIndex
  private readonly model?: string
  private readonly closing = new AbortController()
  private readonly events = new EventEmitter().setMaxListeners(0)
  private readonly appProblems = new Map<Phone, string>()
  private changes = 0
  private revision = Date.now()

  constructor(private readonly setup: StudioSetup) {
    const { project, supply, stepsFile } = setup
    const onChange = (): void => this.noteChange()
    this.project = project
    this.supply = supply
    this.model = supply.host().models.roles.operator?.name
    this.traceIndex = new TraceIndex(project.root)
    this.phones = new Phones(supply, this.closing.signal, onChange, (phone) => this.showApp(phone))
    const clearsData = project.isDemo || supply.options.app.reset === 'clear'
    this.list = new StepList(stepsFile, { clearsData, env: process.env }, onChange)
    const traces = new Traces(project.root)
    this.player = new Player({
      supply,
      traces,
      list: this.list,
      isPause: this.isPause,
      onChange,
      onTrace: () => this.noteFiles(),
    })
    this.editor = new Editor(this.list, this.player, this.phones)
    this.specRuns = new SpecRuns(this)
  }

  /** It serves a test that waits in `mobile.pause()`. */
  get isPause(): boolean {
    return this.setup.pause !== undefined
  }

  /** The state now, and after each change. */
  async *states(gone: AbortSignal): AsyncGenerator<StudioState> {
    const signal = AbortSignal.any([gone, this.closing.signal])
    while (!signal.aborted) {
      const sent = this.changes
      yield this.state()
      await sleep(STATE_GAP)
      if (sent === this.changes) await once(this.events, 'change', { signal }).catch(() => {})
    }
  }

  noteChange(): void {
    this.changes += 1
    this.events.emit('change')
  }

  /** A trace or a spec has been written. */
  noteFiles(): void {
    this.revision += 1
    this.noteChange()
  }

  async restartApp(): Promise<void> {
    const phone = this.phones.current
    await this.player.startApp(phone)
    this.appProblems.delete(phone)
    this.noteChange()
  }

  resume(stepping: boolean): void {
    if (!this.specRuns.resume(stepping)) this.setup.pause?.resume()
  }

  /** Resolves when no phone will be touched again. */
  close(): Promise<void> {
    this.closing.abort()
    return this.phones.close()
  }

  private state(): StudioState {
    const { project, supply, model } = this
    const { root, runner, isDemo } = project
    const { pause } = this.setup
    const { shown } = this.phones
    const hasConfig = this.isPause || project.configFile() !== undefined
    return {
      project: {
        name: basename(root),
        app: supply.options.app.package,
        appProblem: shown && this.appProblems.get(shown),
        model,
        isDemo,
        hasConfig,
        runner,
      },
      ...this.phones.view(),
      draft: this.list.view(),
      latest: shown && this.player.view(shown),
      specRun: this.specRuns.view,
      pause: pause ? { test: pause.test, place: pause.place } : this.specRuns.pause,
      revision: this.revision,
    }
  }

  private showApp(phone: Phone): void {
    if (this.isPause || !this.supply.options.app.package) return
    this.player.startApp(phone, { keepsRunning: true }).catch((error: unknown) => {
      // A phone that is not there says so itself.
      if (phone.lease) this.appProblems.set(phone, messageOf(error))
      this.noteChange()
    })
  }
}
