import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Picture } from '../core/events.ts'
import { loadSharp } from '../screen/pictures/pixels.ts'
import { type Marks, pictureUnlessBlack, type Shot, thumbnailOf } from '../screen/pictures/render.ts'
import { messageOf } from '../core/errors.ts'
import { writeWhole } from '../core/files.ts'

const WAITING_BYTES_AT_MOST = 48 * 2 ** 20
/** Roughly what a parsed screen holds on to. */
const SCREEN_BYTES = 200_000

interface Job {
  shot: Shot
  marks: Marks | undefined
  path: string
  picture: Picture
}

/** The pictures of one attempt. They are drawn and written in the background, so that no action waits for one. */
export class PictureStore {
  /** Keeps two stores in one folder from overwriting each other. */
  private readonly id = randomBytes(3).toString('hex')
  private readonly waiting: Job[] = []
  private count = 0
  private working: Promise<void> | undefined

  constructor(private readonly dir: string) {
    // Loading blocks the thread, so it is done while the app starts. A failure is reported with the first picture.
    loadSharp().catch(() => undefined)
  }

  /** Returns at once. The result turns into `{ missing }`, in place, if the picture proves black or unreadable. */
  add(shot: Shot | { missing: string }, marks?: Marks): Picture {
    if ('missing' in shot) return { missing: shot.missing }
    this.count += 1
    const path = join(this.dir, `${String(this.count).padStart(3, '0')}-${this.id}.jpg`)
    const picture = { path }
    this.waiting.push({ shot, marks, path, picture })
    this.shedBacklog()
    this.working ??= this.work()
    return picture
  }

  /** Resolves when every picture is on disk or marked as missing. */
  async flush(): Promise<void> {
    while (this.working) await this.working
  }

  /** The oldest go first, because the newest show why a test is red. */
  private shedBacklog(): void {
    const bytes = (): number => this.waiting.reduce((sum, { shot }) => sum + shot.png.length + SCREEN_BYTES, 0)
    while (this.waiting.length > 1 && bytes() > WAITING_BYTES_AT_MOST) {
      const oldest = this.waiting.shift()
      if (oldest) markMissing(oldest.picture, 'Screenshots came faster than this machine could save them.')
    }
  }

  private async work(): Promise<void> {
    // The touch that this picture belongs to goes out first.
    await nextTurn()
    for (let job = this.waiting.shift(); job; job = this.waiting.shift()) await this.save(job)
    this.working = undefined
  }

  private async save({ shot, marks, path, picture }: Job): Promise<void> {
    try {
      const jpeg = await pictureUnlessBlack(shot, marks)
      if (!jpeg) return markMissing(picture, 'The screenshot is black. The app may forbid screenshots (FLAG_SECURE).')
      writeWhole(path, jpeg)
      writeWhole(thumbnailPathOf(path), await thumbnailOf(jpeg))
    } catch (error) {
      markMissing(picture, `The screenshot could not be saved: ${messageOf(error)}`)
    }
  }
}

/** Each picture has a small copy beside it, for filmstrips. */
export function thumbnailPathOf(path: string): string {
  return path.replace(/\.jpg$/, '.small.jpg')
}

function markMissing(picture: Picture, missing: string): void {
  Reflect.deleteProperty(picture, 'path')
  Object.assign(picture, { missing })
}
