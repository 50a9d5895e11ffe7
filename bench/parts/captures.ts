import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import sharp from 'sharp'
import type { CapturedScreen } from '../../fixtures/index.ts'
import { tapPoint } from '../../src/screen/hit.ts'
import { locate } from '../../src/screen/match.ts'
import { parseScreen } from '../../src/screen/parse.ts'
import { pictureUnlessBlack } from '../../src/screen/pictures/render.ts'
import { isEnabled, ownerOf } from '../../src/screen/rows.ts'
import { type Figure, median, type PartResult } from '../figure.ts'
import { pageSourceFigures } from '../page-source.ts'
import { LATENCY, measuredBy, REPO, withProject } from '../project.ts'

const CAPTURES = process.env.CAPTURES_DIR ?? resolve(REPO, '../shared/captures')
const TAPS = 40
const BASE_64 = 4 / 3

interface Capture {
  xml: string
  image?: string | null
  bytes: number
}

/** Our own time and memory on screens captured from real devices, which are not part of the repository. */
export async function captures(): Promise<PartResult> {
  const index = join(CAPTURES, 'index.json')
  if (!existsSync(index)) throw new Error('Set CAPTURES_DIR to a folder of real captures.')
  const all = (JSON.parse(await readFile(index, 'utf8')) as Capture[]).toSorted((a, b) => a.bytes - b.bytes)
  const largest = await readFile(join(CAPTURES, all.at(-1)?.xml ?? ''), 'utf8')
  return { figures: [...(await ownWork(all)), ...(await pictureSizes(all)), ...pageSourceFigures(largest)] }
}

async function ownWork(bySize: Capture[]): Promise<Figure[]> {
  // Two screens take turns, so that each tap changes the screen as it would in an app.
  const pair = await firstTwoPlayable(bySize.slice(Math.floor(bySize.length / 2)))
  const turns = Array.from({ length: TAPS / 2 }, () => pair).flat()
  const screens = [...turns, ...pair].map(({ screen }) => screen)
  return withProject(
    {
      android: { app: {} },
      async beforeTest(phone) {
        phone.set({ latency: { source: LATENCY.source } })
        await phone.play(screens)
      },
    },
    async (project) => {
      await writeFile(join(project.root, 'sentences.json'), JSON.stringify(turns.map(({ sentence }) => sentence)))
      await project.runGreen([{ file: 'capture.spec.ts' }])
      const [test] = await project.runGreen([{ file: 'capture.spec.ts' }])
      const sourceKb = median(screens.map(({ source }) => Buffer.byteLength(source))) / 1000
      return [
        {
          key: 'ownWorkMs',
          label: "Our own work a replayed action, on the worker's thread",
          value: measuredBy(test, 'threadMs'),
          unit: 'ms',
          target: { atMost: 30 },
        },
        {
          key: 'ownCpuMs',
          label: '  processor time, with the threads that draw pictures',
          value: measuredBy(test, 'cpuMs'),
          unit: 'ms',
        },
        { key: 'medianCaptureKb', label: '  the page source of these median captures', value: sourceKb, unit: 'KB' },
      ]
    },
  )
}

async function firstTwoPlayable(candidates: Capture[]): Promise<{ screen: CapturedScreen; sentence: string }[]> {
  const found = new Map<string, { screen: CapturedScreen; sentence: string }>()
  for (const { xml, image } of candidates) {
    const source = await readFile(join(CAPTURES, xml), 'utf8')
    const label = tappableLabelIn(source)
    if (!image || !label) continue
    const screen = parseScreen(source)
    const target = { bounds: [0, 0, screen.size.width, screen.size.height] }
    const screenshot = await readFile(join(CAPTURES, image))
    found.set(screen.package, {
      screen: { source, screenshot, action: { type: 'tap' }, target },
      sentence: `Tap "${label}"`,
    })
    if (found.size === 2) return [...found.values()]
  }
  throw new Error('The captures do not have two screens of median size with a picture and something to tap.')
}

function tappableLabelIn(source: string): string | undefined {
  const screen = parseScreen(source)
  return screen.elements.find((element) => {
    if (!/^[\w ]+$/.test(element.text) || !ownerOf(element) || !isEnabled(element)) return false
    return locate(screen, { label: element.text }, 'tap').found === 'one' && 'point' in tapPoint(screen, element)
  })?.text
}

/** The virtual phone's flat colours make smaller pictures than a real app's photographs do. */
async function pictureSizes(all: Capture[]): Promise<Figure[]> {
  const sizes: number[] = []
  for (const { xml, image } of all) {
    if (!image) continue
    const png = await sharp(join(CAPTURES, image)).png({ compressionLevel: 0 }).toBuffer()
    const jpeg = await pictureUnlessBlack({ png, screen: parseScreen(await readFile(join(CAPTURES, xml), 'utf8')) })
    if (jpeg) sizes.push((jpeg.length * BASE_64) / 1000)
  }
  return [
    {
      key: 'realPictureKb',
      label: 'A real screenshot as the report holds it, median',
      value: median(sizes),
      unit: 'KB',
    },
    {
      key: 'largestRealPictureKb',
      label: `  largest of ${sizes.length}`,
      value: Math.max(...sizes),
      unit: 'KB',
      target: { atMost: 100 },
    },
  ]
}
