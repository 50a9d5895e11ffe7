import { Browser } from '../../fixtures/web/browser.ts'
import { game2048, littleJs } from '../../fixtures/web/sites.ts'
import { ORIGIN, type Site } from '../../fixtures/web/site.ts'
import { readLines } from '../../src/screen/pictures/read-lines.ts'
import type { Screen } from '../../src/screen/screen.ts'
import type { PartResult } from '../figure.ts'

const VIEWPORT = { width: 360, height: 800, scale: 3 }
const SIZE = { width: 1080, height: 2400 }
const DRAW_MS = 1000

/** What OCR adds to a read of a page that has no tree, from the screenshot to the texts. */
export async function ocr(): Promise<PartResult> {
  const sites = [littleJs('uiSystem'), littleJs('timers'), littleJs('slidingPuzzle'), game2048()]
  const [first, ...others] = await screenshotsOf(await Promise.all(sites))
  if (!first) throw new Error('There is no screenshot to read.')
  const cold = await msToRead(first)
  const warm: number[] = []
  for (const png of others) warm.push(await msToRead(png))
  return {
    figures: [
      {
        key: 'ocrReadMs',
        label: 'What OCR adds to a read of a new page, at worst',
        value: Math.max(...warm),
        unit: 'ms',
        target: { atMost: 1500 },
      },
      {
        key: 'ocrFirstReadMs',
        label: '  to the first, which starts the engine',
        value: cold,
        unit: 'ms',
        target: { atMost: 1500 },
      },
      { key: 'ocrSameReadMs', label: '  to a read of the same page', value: await msToRead(first), unit: 'ms' },
    ],
  }
}

async function screenshotsOf(sites: Site[]): Promise<Buffer[]> {
  const browser = await Browser.start()
  try {
    const screenshots: Buffer[] = []
    for (const site of sites) {
      const { page, cdp } = await browser.open(site, VIEWPORT, { clear: true })
      await page.goto(ORIGIN + site.start)
      await page.waitForTimeout(DRAW_MS)
      screenshots.push(Buffer.from((await cdp.send('Page.captureScreenshot')).data, 'base64'))
    }
    return screenshots
  } finally {
    await browser.stop()
  }
}

async function msToRead(png: Buffer): Promise<number> {
  const screen: Screen = { package: '', size: SIZE, elements: [], cutOff: false }
  const start = performance.now()
  const lines = await readLines({ png, screen }, { left: 0, top: 0, right: SIZE.width, bottom: SIZE.height })
  if (!lines.some(({ isSure }) => isSure)) throw new Error('OCR read nothing, so its time says nothing.')
  return performance.now() - start
}
