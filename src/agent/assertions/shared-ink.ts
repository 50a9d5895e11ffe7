import { rivalsOf, sharesItsBox } from '../../screen/covers.ts'
import { piecesOf, sightOf } from '../../screen/exposure.ts'
import type { Element } from '../../screen/screen.ts'
import { webViewOf } from '../../screen/tree.ts'
import type { Context } from '../context.ts'
import type { Observation } from '../perception/perception.ts'

/** What an action has set moving is taken to be at rest this long after it. */
const MOTION_MS = 3000

/**
 * A screenshot is not of the same moment as its page source. Where web layers overlap, the ink in a text's box may
 * belong to another text that has only just grown or slid there. The next read has that text, if so.
 */
export class SharedInk {
  private lastRivals?: string

  constructor(private readonly context: Context) {}

  needsNextRead({ screen, startedAt }: Observation, elements: Element[]): boolean {
    const { perception, validator } = this.context
    if (!validator.lastAction || startedAt >= perception.disturbedAt + MOTION_MS) return false
    const layered = elements
      .flatMap((element) => piecesOf(element) ?? element)
      .filter((element) => webViewOf(element) && sightOf(element) === 'drawn' && sharesItsBox(element))
    if (layered.length === 0) return false
    const before = this.lastRivals
    const rivals = layered.flatMap((element) => rivalsOf(screen, element))
    this.lastRivals = JSON.stringify(rivals.map(({ text, bounds }) => [text, bounds]))
    return this.lastRivals !== before
  }
}
