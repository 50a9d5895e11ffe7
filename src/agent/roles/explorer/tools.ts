import { ModelError, type Part, type Pointing } from '../../../model/model.ts'
import { describeElement } from '../../../screen/describe.ts'
import { clamp, type Rect, sizeOf } from '../../../screen/geometry.ts'
import { elementAt } from '../../../screen/hit.ts'
import { type ReadText, readText } from '../../../screen/pictures/ocr.ts'
import { framedForModel, pictureForModel, type Shot } from '../../../screen/pictures/render.ts'
import { type Asker, text } from '../asker.ts'
import { detect } from './detector.ts'
import { type Finding, findingAt, findingOfText, isSame, shorten, withNew } from './findings.ts'
import { applyOperation, type Processed } from './image-processor.ts'
import { explainPointing, type Crop, readPoint, writePoint } from './pointing.ts'
import type { ExplorerTurn } from './question.ts'
import { searchText } from './text-search.ts'

type Tools = Pick<ExplorerTurn, 'search' | 'hitTest' | 'detect' | 'zoom' | 'process' | 'readText'>

/** What one use of a tool turned up, or why it could not run. */
type Result = { use: string; found: Finding[] } | { use: string; fault: string }

export const USES_AT_MOST = 6
const READ_PHRASES_AT_MOST = 50
const ZOOM = { least: 1, most: 4 }

/** The Explorer's tools, and what they have found so far on one screen. */
export class ExplorerTools {
  /** Finding n is at n - 1. It only grows, so a number keeps its meaning from turn to turn. */
  findings: Finding[] = []
  private readonly log: string[] = []
  private readonly pointing: Pointing
  /** What the last turn's zoom and operations made of the screenshot, if it had any. */
  private processed?: Processed

  /** @param read The text that OCR found on the whole screen. */
  constructor(
    private readonly shot: Shot,
    private readonly whole: Crop,
    private readonly read: ReadText[],
    private readonly asker: Asker,
  ) {
    this.pointing = asker.pointing('operator')
  }

  note(line: string): void {
    this.log.push(line)
  }

  /** Runs the tools side by side. */
  async run(tools: Tools): Promise<void> {
    const { screen } = this.shot
    this.processed = await this.process(tools)
    const frame = this.processed ? await this.enlarge(this.processed) : this.whole
    const pending = [
      ...tools.detect.slice(0, USES_AT_MOST).map((description) => this.detect(description, frame)),
      ...(tools.readText ? [this.readText(this.processed)] : []),
    ]
    const search = (words: string): Result => ({
      use: `search ${quote(words)}`,
      found: searchText(screen, this.read, words),
    })
    const atOnce = [
      ...tools.search.slice(0, USES_AT_MOST).map(search),
      ...tools.hitTest.slice(0, USES_AT_MOST).map(({ point }) => this.hitTest(point)),
    ]
    for (const result of [...atOnce, ...(await Promise.all(pending))]) this.record(result)
  }

  /** What the model is shown. */
  async report(): Promise<Part[]> {
    const numbered = this.findings
    const parts: Part[] = [
      await pictureForModel(this.shot, { numbered }),
      text(
        explainPointing(this.whole, this.pointing),
        `So far:\n${this.log.join('\n')}`,
        `Findings:\n${numbered.map((finding, at) => `[${at + 1}] ${this.describe(finding)}`).join('\n') || 'none'}`,
      ),
    ]
    if (!this.processed) return parts
    const { picture } = await this.enlarge(this.processed, numbered)
    return [
      ...parts,
      text('Your zoomed or processed picture follows. Points still refer to the first picture.'),
      picture,
    ]
  }

  private async process({ zoom, process = [] }: Tools): Promise<Processed | undefined> {
    let picture: Processed = { shot: this.shot, region: this.regionOf(zoom?.[0]) }
    for (const step of process.slice(0, USES_AT_MOST)) {
      const result = await applyOperation(picture, step, (numbers) => readPoint(numbers, this.whole, this.pointing))
      if ('fault' in result) {
        this.note(`${step.do}: ${result.fault}`)
        continue
      }
      picture = result.picture
      if (result.found) this.record({ use: `${step.do} ${quote(step.colour)}`, found: result.found })
      else this.note(`${step.do}: done`)
    }
    return picture.region || picture.shot !== this.shot ? picture : undefined
  }

  private record(result: Result): void {
    if ('fault' in result) return this.note(`${result.use}: ${result.fault}`)
    const { screen } = this.shot
    this.findings = withNew(this.findings, result.found, screen)
    const numbers = result.found.map((found) => this.findings.findIndex((known) => isSame(known, found, screen)) + 1)
    this.note(`${result.use}: ${[...new Set(numbers)].map((number) => `[${number}]`).join(' ') || 'nothing'}`)
  }

  private describe({ label, point, source }: Finding): string {
    const node = elementAt(this.shot.screen, point)
    const place = writePoint(point, this.whole, this.pointing)
    return `${quote(label)} at ${place}, from ${source}; on ${node ? shorten(describeElement(node)) : 'no node'}`
  }

  private hitTest(numbers: number[]): Result {
    const use = `hitTest [${numbers.slice(0, 4).join(', ')}]`
    const point = readPoint(numbers, this.whole, this.pointing)
    if (!point) return { use, fault: 'not a point of the picture' }
    return { use, found: [findingAt(this.shot.screen, point, 'your point', 'hit test')] }
  }

  private async detect(description: string, frame: Crop): Promise<Result> {
    const use = `detect ${quote(description)}`
    if (!this.asker.has('locator')) return { use, fault: 'there is no detector, so use hitTest' }
    try {
      return { use, found: await detect(description, frame, this.shot.screen, this.asker) }
    } catch (error) {
      // The other tools can do without the detector, but the user must hear of a bad key or model name.
      const isPassing = error instanceof ModelError && (error.kind === 'unavailable' || error.kind === 'bad-answer')
      if (!isPassing) throw error
      return { use, fault: 'the detector gave no answer, so use hitTest' }
    }
  }

  private async readText(picture?: Processed): Promise<Result> {
    const phrases = picture ? await readText(picture.shot, picture.region) : this.read
    const found = phrases.slice(0, READ_PHRASES_AT_MOST).map((phrase) => findingOfText(this.shot.screen, phrase))
    const isCut = phrases.length > found.length
    return { use: isCut ? 'readText (the top part only: zoom for the rest)' : 'readText', found }
  }

  /** The part of the screen around the point, pushed inside the screen. */
  private regionOf(zoom: { point: number[]; factor: number } | undefined): Rect | undefined {
    if (!zoom) return undefined
    const centre = readPoint(zoom.point, this.whole, this.pointing)
    this.note(`zoom [${zoom.point.slice(0, 4).join(', ')}]${centre ? '' : ': not a point of the picture'}`)
    if (!centre) return undefined
    const display = this.whole.region
    const factor = clamp(zoom.factor, ZOOM.least, ZOOM.most)
    const width = sizeOf(display).width / factor
    const height = sizeOf(display).height / factor
    const left = Math.max(0, Math.min(centre.x - width / 2, display.right - width))
    const top = Math.max(0, Math.min(centre.y - height / 2, display.bottom - height))
    return { left, top, right: left + width, bottom: top + height }
  }

  private enlarge({ shot, region }: Processed, numbered: Finding[] = []): Promise<Crop> {
    return framedForModel(shot, { region, marks: { numbered }, magnify: ZOOM.most })
  }
}

function quote(words: string): string {
  return JSON.stringify(shorten(words))
}
