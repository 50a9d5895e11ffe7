import { DeviceError, type DeviceReader } from '../../device/device.ts'
import { fingerprint } from '../../screen/change.ts'
import type { Shot } from '../../screen/pictures/pixels.ts'
import type { Screen } from '../../screen/screen.ts'
import { showsSecret } from '../../screen/secrets.ts'

/** A read that goes on for longer than this after its screenshot may hold much that the screenshot does not. */
const OUTLASTS_MS = 300

export type MaybeShot = Shot | { missing: string }

/** Once its read has ended: gives the screenshot, unless it may show another screen than that read. */
export type EarlyShot = (screen: Screen, endedAt: number) => Promise<MaybeShot | undefined>

/** Takes screenshots: after their read, or beside it. */
export class Screenshots {
  private last?: Shot

  constructor(private readonly device: DeviceReader) {}

  async after(screen: Screen): Promise<MaybeShot> {
    const png = await this.take()
    return 'missing' in png ? png : (this.last = { png, screen })
  }

  /**
   * Starts a screenshot while a read is under way. The phone may take it before the screen that was read is drawn, so it may
   * show `before`, the screen of the read before.
   */
  beside(before: Screen): EarlyShot | undefined {
    if (!this.device.shootsBesideReads || needsItsOwnPixels(before)) return undefined
    const taking = this.take().then((png) => ({ png, takenAt: Date.now() }))
    // It may never be awaited, and must not become an unhandled rejection.
    taking.catch(() => undefined)
    return async (screen, endedAt) => {
      const { png, takenAt } = await taking
      if ('missing' in png || endedAt - takenAt > OUTLASTS_MS) return undefined
      // What was on the screen before may have become a secret since.
      if (needsItsOwnPixels(before) || needsItsOwnPixels(screen)) return undefined
      const { last } = this
      const isOfOldScreen = last?.png.equals(png) === true && fingerprint(last.screen) !== fingerprint(screen)
      return isOfOldScreen ? undefined : (this.last = { png, screen })
    }
  }

  private async take(): Promise<Buffer | { missing: string }> {
    try {
      return await this.device.screenshot()
    } catch (error) {
      // A secure screen has a tree and no picture, and a missing picture must never hide the real trouble.
      if (error instanceof DeviceError) return { missing: error.message }
      throw error
    }
  }
}

/** Masks go where the read says, and on a web or drawn page the pixels decide what the tree cannot. */
function needsItsOwnPixels(screen: Screen): boolean {
  return showsSecret(screen) || screen.isReadByOcr === true || screen.elements.some(({ role }) => role === 'webview')
}
