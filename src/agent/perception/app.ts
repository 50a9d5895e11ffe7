import type { StartOptions } from '../../actions/controls.ts'
import type { Crash, Device } from '../../device/device.ts'
import { unlessRefused } from '../../device/faults.ts'
import type { Screen } from '../../screen/screen.ts'
import type { Problem } from '../../trace/record.ts'
import { redact } from '../../core/secrets.ts'
import type { LaunchOptions } from '../calls.ts'
import { Halt } from '../halt.ts'
import type { PermissionPolicy, Settings } from '../settings.ts'
import { crashDialogButton, isSystemDialog } from '../popups/system-dialogs.ts'

const HOW_IT_DIED: Record<Crash['kind'], string> = {
  java: 'crashed',
  native: 'crashed in native code',
  anr: 'stopped responding',
  exit: 'died',
}

/** The app that a test is about: starting it, and noticing when it dies. */
export class AppUnderTest {
  private policy: PermissionPolicy
  /** What the test's own sentences granted and denied, in order, and to which app. */
  private readonly chosen = new Map<string, 'grant' | 'revoke'>()
  private chosenFor?: string
  /** With no `app.package`, every app that the test works in is under test. */
  private readonly visited = new Set<string>()
  private lastPackage?: string
  private settings: Settings['app']
  /** The apps that Maestro flows have named. */
  private readonly named = new Set<string>()

  constructor(
    private readonly device: Device,
    private readonly configured: Settings['app'],
  ) {
    this.settings = configured
    this.policy = configured.permissions
  }

  /** The configured app, else the one that the test worked in last. */
  get package(): string | undefined {
    return this.settings.package ?? [...this.visited].at(-1)
  }

  /** Lets a flow's `appId` stand in for the configured app, or, with none, no longer. Its crashes count from now on. */
  name(appPackage = this.configured.package): void {
    const isConfigured = appPackage === this.configured.package
    this.settings = isConfigured ? this.configured : { ...this.configured, package: appPackage, activity: undefined }
    if (appPackage) this.named.add(appPackage)
  }

  visit(appPackage: string): void {
    this.visited.delete(appPackage)
    this.visited.add(appPackage)
  }

  /** How a permission dialog is answered. Under `grant`, only a permission that the test has denied can raise one. */
  get permissions(): PermissionPolicy {
    const hasDenied = [...this.chosen.values()].includes('revoke')
    return this.policy === 'grant' && hasDenied ? 'deny' : this.policy
  }

  /** The choice lasts for the rest of the test, through restarts. */
  async setPermission(appPackage: string, permission: string, action: 'grant' | 'revoke'): Promise<void> {
    await this.device.state.setPermission(appPackage, permission, action)
    if (permission === 'all' || appPackage !== this.chosenFor) this.chosen.clear()
    this.chosen.delete(permission)
    this.chosen.set(permission, action)
    this.chosenFor = appPackage
  }

  async restart(appPackage: string, { clear, extras, permissions }: LaunchOptions): Promise<void> {
    this.policy = permissions ?? this.policy
    if (permissions) this.chosen.clear()
    if (clear) await this.device.clearData(appPackage)
    if (appPackage === this.settings.package) await this.presetPermissions(appPackage)
    for (const [permission, action] of appPackage === this.chosenFor ? this.chosen : []) {
      await this.device.state.setPermission(appPackage, permission, action)
    }
    await this.launch(appPackage, { extras, anew: true })
  }

  /** Brings any app to the front, the configured one by `app.activity`. */
  launch(appPackage: string, options?: Omit<StartOptions, 'activity'>): Promise<void> {
    const activity = appPackage === this.settings.package ? this.settings.activity : undefined
    return this.device.launch(appPackage, { ...options, activity })
  }

  /** So that a test finds the same permissions whichever test ran before it. */
  private async presetPermissions(appPackage: string): Promise<void> {
    // Some makers' phones forbid this. The app then asks, and the dialog is answered by the same policy.
    await this.device.setPermissions(appPackage, this.policy === 'grant' ? 'grant' : 'revoke').catch(unlessRefused)
  }

  async crash({ quick } = { quick: false }): Promise<Problem | undefined> {
    const { crashes } = await this.device.log({ quick })
    const crash = crashes.find((candidate) => this.isOurs(candidate))
    if (!crash) return undefined
    const message = redact(`${crash.package} ${HOW_IT_DIED[crash.kind]}: ${crash.summary}`)
    return { reason: 'app-crashed', message, stack: redact(crash.stack) }
  }

  /** The other app that Android blames for a crash dialog, if it blames no app of ours. */
  async otherCulprit(): Promise<string | undefined> {
    const { crashes } = await this.device.log()
    if (crashes.some((crash) => this.isOurs(crash))) return undefined
    // A process can end with no dialog.
    return crashes.findLast(({ kind }) => kind !== 'exit')?.package
  }

  /** Logcat is read only when the app has left the screen, which keeps it off the path of a healthy step. */
  async haltIfCrashed(screen: Screen): Promise<void> {
    const hasLeft = screen.package !== this.lastPackage && screen.package !== this.package
    this.lastPackage = screen.package
    const hasDialog = crashDialogButton(screen) !== undefined
    // What a quick look misses is found when the step fails or the test ends.
    const crash = (hasLeft || hasDialog) && (await this.crash({ quick: !hasDialog }))
    if (crash) throw new Halt('failed', crash)
  }

  /** Whether `app.lock` lets a test work on this screen. */
  allows(screen: Screen): boolean {
    return this.allowsPackage(screen.package) || isSystemDialog(screen)
  }

  allowsPackage(appPackage: string): boolean {
    return !this.configured.lock || appPackage === this.configured.package
  }

  private isOurs(crash: Crash): boolean {
    if (this.named.has(crash.package)) return true
    return this.configured.package ? crash.package === this.configured.package : this.visited.has(crash.package)
  }
}
