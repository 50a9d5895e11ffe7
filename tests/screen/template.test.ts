import fc from 'fast-check'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { centreOf, distance, sizeOf } from '../../src/screen/geometry.ts'
import { cropTarget, findPicture, looksTheSame } from '../../src/screen/pictures/template.ts'
import { hasCaptures } from '../support/captures.ts'
import { captured, drawn, fill, LANDSCAPE, rect, screenOf, toPng } from '../support/vision.ts'

const PLUS = 'M25 40H55M40 25V55'
const MINUS = 'M25 40H55'
const TARGET = rect(100, 300, 80, 80)

function button(x, y, sign = PLUS, colour = '#1565c0') {
  const face = `<circle cx="40" cy="40" r="34" fill="${colour}"/><path d="${sign}" stroke="#fff" stroke-width="5"/>`
  return `<g transform="translate(${x} ${y})">${face}</g>`
}

describe('a stored picture', async () => {
  const picture = await cropTarget(await drawn(button(100, 300) + button(220, 300, MINUS)), TARGET)

  test('is found wherever it has moved, at any scale, beside a look-alike', async () => {
    const places = fc.record({
      x: fc.integer({ min: 0, max: 460 }),
      y: fc.integer({ min: 400, max: 1120 }),
      scale: fc.constantFrom(0.6, 1, 1.35),
    })
    await fc.assert(
      fc.asyncProperty(places, async ({ x, y, scale }) => {
        const found = await findPicture(await drawn(button(x, y) + button(100, 300, MINUS), { scale }), picture)
        expect(distance(centreOf(found), { x: x + 40, y: y + 40 })).toBeLessThan(3)
      }),
      { seed: 7, numRuns: 8 },
    )
  })

  test.each([
    ['gone', ''],
    ['replaced by a look-alike', button(100, 300, MINUS)],
    ['greyed out', button(100, 300, PLUS, '#78909c')],
    ['behind a scrim', button(100, 300) + fill(rect(0, 0, 540, 1200), '#0005')],
    ['there twice', button(100, 300) + button(333, 777)],
  ])('is not found when it is %s', async (_, shapes) => {
    expect(await findPicture(await drawn(shapes), picture)).toBeUndefined()
  })

  test('is not found when the recording has been damaged', async () => {
    const shot = await drawn(button(100, 300))
    for (const damage of [{ png: picture.png.slice(0, 60) }, { width: 0 }, { width: 1e-4 }]) {
      expect(await findPicture(shot, { ...picture, ...damage })).toBeUndefined()
    }
  })

  test.each([
    ['a blank', '', TARGET],
    ['a bare edge', fill(rect(0, 340, 540, 100), '#000'), TARGET],
    ['one of two', button(100, 300) + button(100, 500), TARGET],
    ['a box off the screen', button(100, 300), rect(600, 300, 80, 80)],
  ])('is not made of %s', async (_, shapes, bounds) => {
    expect(await cropTarget(await drawn(shapes), bounds)).toBeUndefined()
  })
})

test('one faint stroke on a large target is enough to tell it from another', async () => {
  const card = rect(20, 400, 490, 160)
  const showing = (digit) =>
    drawn(`${fill(rect(25, 405, 480, 150), '#123')}<path d="${digit}" fill="none" stroke="#789" stroke-width="2"/>`)
  const six = await showing('M70 470H60V486H70V478H60')
  const picture = await cropTarget(six, card)
  expect(await findPicture(six, picture)).toBeDefined()
  expect(await findPicture(await showing('M70 478V470H60V486H70V478H60'), picture)).toBeUndefined()
})

describe.skipIf(!hasCaptures)('on real screenshots', () => {
  const boundsOf = ({ screen }, label) =>
    screen.elements.find(({ text, description }) => text === label || description === label).bounds
  const cut = (png, bounds) => toPng(sharp(png).extract({ left: bounds.left, top: bounds.top, ...sizeOf(bounds) }))
  const pasted = async (shot, from, { left, top }) => ({
    ...shot,
    png: await toPng(sharp(shot.png).composite([{ input: await cut(shot.png, from), left, top }])),
  })

  test.each([
    ['flows/clock-timer/03', '8', '6'],
    ['flows/amazon-add-tshirt-demo/05', 'Long Sleeve', 'Short Sleeve'],
  ])('%s: %j survives a smaller screen and a shift, and %j never passes for it', async (name, label, lookAlike) => {
    const shot = await captured(name)
    const bounds = boundsOf(shot, label)
    const picture = await cropTarget(shot, bounds)
    expect(picture.png.length).toBeLessThan(5000)

    const { data: png, info } = await sharp(shot.png)
      .resize(720)
      .extend({ top: 31 })
      .png({ compressionLevel: 1 })
      .toBuffer({ resolveWithObject: true })
    const { x, y } = centreOf(bounds)
    const scale = 720 / shot.screen.size.width
    const found = await findPicture({ png, screen: screenOf(info) }, picture)
    expect(distance(centreOf(found), { x: x * scale, y: y * scale + 31 })).toBeLessThan(4)

    expect(await findPicture(await pasted(shot, boundsOf(shot, lookAlike), bounds), picture)).toBeUndefined()
    expect(await findPicture(await pasted(shot, bounds, { left: 53, top: 101 }), picture)).toBeUndefined()
  })

  test('an icon is found in a later capture, and not in another app', async () => {
    const [before, after, other] = await Promise.all(
      ['flows/clock-timer/03', 'screens/hohl-clock-timer-10m', 'screens/hohl-pixel-launcher'].map(captured),
    )
    const picture = await cropTarget(before, boundsOf(before, 'Stopwatch'))
    const found = await findPicture(after, picture)
    expect(distance(centreOf(found), centreOf(boundsOf(after, 'Stopwatch')))).toBeLessThan(4)
    expect(await findPicture(other, picture)).toBeUndefined()
  })
})

test('two screenshots look the same until a spot below the status bar changes', async () => {
  const shot = await drawn(button(100, 300))
  const changed = await drawn(button(100, 300, MINUS))
  expect(await looksTheSame(shot, await drawn(button(100, 300) + fill(rect(20, 10, 50, 20), '#000')))).toBe(true)
  expect(await looksTheSame(shot, changed)).toBe(false)
  expect(await looksTheSame(shot, changed, TARGET)).toBe(false)
  expect(await looksTheSame(shot, changed, rect(200, 300, 80, 80))).toBe(true)
  expect(await looksTheSame(shot, shot, rect(900, 300, 80, 80))).toBe(false)
  expect(await looksTheSame(await drawn(''), await drawn('', { size: LANDSCAPE }))).toBe(false)
})
