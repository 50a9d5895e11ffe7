import sharp from 'sharp'
import { expect, test } from 'vitest'
import { exposureOf, noteSight, worthALook } from '../../src/screen/exposure.ts'
import { tapPoint } from '../../src/screen/hit.ts'
import { sightsIn } from '../../src/screen/pictures/sight.ts'
import { node, screenOf, text } from './build.ts'

const [INTRO, ROW, DIALOG] = [
  [60, 300, 700, 360],
  [300, 1000, 780, 1060],
  [140, 900, 940, 1400],
]
const rect = ([left, top, right, bottom], fill) =>
  `<rect x="${left}" y="${top}" width="${right - left}" height="${bottom - top}" fill="${fill}"/>`
/** Strokes stand in for a script that OCR cannot read. */
const writing = ([left, top, right, bottom]) =>
  Array.from({ length: (right - left) / 40 }, (_, at) =>
    rect([left + at * 40 + 10, top + 10, left + at * 40 + 16, bottom - 10], '#111'),
  ).join('')
const WHOLE = [0, 0, 1080, 2400]
const PAGE = rect(WHOLE, '#fff') + writing(INTRO) + writing(ROW)

async function lookAt(drawing, titleBox) {
  const dialog = node('Dialog', DIALOG, {}, text('確認', titleBox))
  const screen = screenOf(node('WebView', WHOLE, {}, text('はじめに', INTRO), text('注文の履歴', ROW), dialog))
  const png = await sharp(Buffer.from(`<svg width="1080" height="2400">${drawing}</svg>`))
    .png()
    .toBuffer()
  const texts = screen.elements.filter(({ role }) => role === 'text')
  for (const [element, sight] of await sightsIn({ png, screen }, worthALook(screen, texts))) noteSight(element, sight)
  const seen = texts.filter((element) => exposureOf(screen, element) === 'visible').map((element) => element.text)
  return { seen, isIntroTapped: 'point' in tapPoint(screen, texts[0]) }
}

test.each([
  ['on a free spot', [300, 1200, 780, 1260]],
  ["on the page's text", ROW],
])("a web dialog's title %s is seen only when it is drawn, and then the page behind it is not", async (_, box) => {
  const open = await lookAt(PAGE + rect(WHOLE, '#0008') + rect(DIALOG, '#fff') + writing(box), box)
  expect(open).toEqual({ seen: ['確認'], isIntroTapped: false })
  const closed = await lookAt(PAGE, box)
  expect(closed.seen).toContain('はじめに')
  expect(closed).toEqual({ seen: expect.not.arrayContaining(['確認']), isIntroTapped: true })
})

test("a secure screen's black picture hides nothing, and settles no doubt", async () => {
  const { seen } = await lookAt(rect(WHOLE, '#000'), ROW)
  expect(seen).toContain('はじめに')
  expect(seen).not.toContain('注文の履歴')
})
