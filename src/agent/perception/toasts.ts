import type { Screen } from '../../screen/screen.ts'

/** How long the device goes on reporting a toast, with a margin. */
const REPORTED_FOR_MS = 3800

/** Tells the toasts that an action caused from one that the device is still reporting from before it, and from other apps'. */
export class ToastLog {
  private current?: { text: string; since: number }
  private hasRead = false
  private isDueToForget = false
  private caused: string[] = []
  /** The apps that have been in front during this test. */
  private readonly apps = new Set<string>()

  /** Takes the toast of a read that began at `readAt`. The page source does not say whose it is, so the device is asked. */
  async see(
    { toast: text, package: app }: Screen,
    readAt: number,
    askOwner: () => Promise<string | undefined>,
  ): Promise<void> {
    const { current, hasRead } = this
    this.hasRead = true
    this.apps.add(app)
    if (current !== undefined && current.text === text && readAt - current.since < REPORTED_FOR_MS) return
    this.current = text === undefined ? undefined : { text, since: Date.now() }
    // One that is there at the first read is left over from another test.
    if (text === undefined || !hasRead) return
    const owner = await askOwner()
    if (owner === undefined || this.apps.has(owner)) this.caused.push(text)
  }

  /** A new task's toasts count from its first action, however long that waits for its target. */
  forgetAtNextAction(): void {
    this.isDueToForget = true
  }

  beforeAction(): void {
    if (this.isDueToForget) this.forget()
  }

  forget(): void {
    this.caused = []
    this.isDueToForget = false
    // The same words may have been toasted again just now, and would be reported for that much longer.
    if (this.current) this.current.since = Date.now()
  }

  list(): string[] {
    return [...this.caused]
  }
}
