import type { Element } from '../../../screen/screen.ts'
import { rankBySimilarity } from '../../../screen/similarity.ts'
import { foldText, labelOf } from '../../../screen/text.ts'
import { type Context, status } from '../../context.ts'
import { type Observation, shotOf } from '../../perception/perception.ts'
import type { ExplorerTier } from '../../settings.ts'
import { type Candidate, explore } from '../explorer/explore.ts'
import { findKnownControls } from '../explorer/known-controls.ts'
import type { ChosenTarget } from '../validator/move.ts'

const SIMILAR = { above: 0.6, most: 3 }

/** What the Operator can pick by number on one screen: the listed elements, and then what the Explorer adds. */
export class Choices {
  /** What number n stands for is at n - 1. */
  readonly all: ChosenTarget[]
  private known: Candidate[] = []

  constructor(
    private readonly context: Context,
    private readonly observation: Observation,
    listed: Element[],
  ) {
    this.all = listed.map((element) => ({ observation, element, label: labelOf(element) || element.role }))
  }

  /** Adds the controls that the Explorer has found on this page before, and says so. Empty if there are none. */
  async addKnown(): Promise<string> {
    const shot = await shotOf(this.observation)
    this.known = shot ? await findKnownControls(await this.context.recordings.controls(), shot) : []
    return this.known.length > 0 ? `Found on this page before, and there again:\n${this.add(this.known)}` : ''
  }

  async explore(query: string, tier: ExplorerTier): Promise<string> {
    const shot = await shotOf(this.observation)
    if (!shot) return 'There is no screenshot to explore.'
    status(this.context, `Exploring: ${query}`)
    const known = this.known.filter(({ label }) => foldText(label) === foldText(query))
    const { candidates, message } =
      known.length === 1 ? { candidates: known } : await explore({ query, shot, tier, asker: this.context.asker })
    if (candidates.length === 0) return [message ?? 'Nothing was found.', this.similarTo(query)].join('\n').trim()
    // The query describes a candidate only if there is no other.
    const foundAs = candidates.length === 1 && !query.includes('|') ? query : undefined
    return [`Added to the list, best first:\n${this.add(candidates, foundAs)}`, message].join('\n').trim()
  }

  private add(candidates: Candidate[], foundAs?: string): string {
    const { observation, all } = this
    const { width, height } = observation.screen.size
    const lines = candidates.map(({ label, point, element }) => {
      const listed = all.findIndex((one) =>
        'element' in one ? one.element === element : !element && one.point === point,
      )
      const at = listed >= 0 ? listed : all.push({ observation, label, ...(element ? { element } : { point }) }) - 1
      // What has a label needs no other description.
      if (!element || !labelOf(element)) Object.assign(all[at] ?? {}, { foundAs: foundAs ?? label })
      const place = `${Math.round((100 * point.x) / width)}% across and ${Math.round((100 * point.y) / height)}% down`
      return `[${at + 1}] ${JSON.stringify(label)}, ${place}`
    })
    return lines.join('\n')
  }

  private similarTo(query: string): string {
    const similar = rankBySimilarity(query, this.all, (one) => ('element' in one ? [labelOf(one.element)] : []))
      .filter(({ score }) => score > SIMILAR.above)
      .slice(0, SIMILAR.most)
      .map(({ item }) => `[${this.all.indexOf(item) + 1}]`)
    return similar.length > 0 ? `These have similar labels, and may be something else: ${similar.join(', ')}.` : ''
  }
}
