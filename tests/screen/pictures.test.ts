import { randomBytes } from 'node:crypto'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { afterAll, describe, expect, test } from 'vitest'
import { framedForModel, isBlack, pictureForModel, pictureUnlessBlack } from '../../src/screen/pictures/render.ts'
import { cropTarget } from '../../src/screen/pictures/template.ts'
import { PictureStore } from '../../src/trace/picture-store.ts'
import { secret } from '../../src/core/secrets.ts'
import { capturesDir, hasCaptures } from '../support/captures.ts'
import {
  bytesOf,
  captured,
  colourIn,
  drawn,
  fill,
  greenIn,
  LANDSCAPE,
  node,
  rect,
  screenOf,
  toPng,
} from '../support/vision.ts'

const accentIn = (image) => colourIn(image, (red, green, blue) => red > 200 && green < 80 && blue < 120)

describe('pictures', () => {
  test.each([
    [1080, 2400],
    [2800, 1840],
    [320, 640],
  ])('a screenshot of %i by %i fits what a provider takes without resizing', async (width, height) => {
    const picture = await pictureForModel(await drawn('', { size: { width, height } }))
    expect(await sharp(bytesOf(picture)).metadata()).toMatchObject({ width: picture.width, height: picture.height })
    expect(Math.max(picture.width, picture.height)).toBeLessThanOrEqual(Math.min(1568, Math.max(width, height)))
    expect(Math.ceil(picture.width / 28) * Math.ceil(picture.height / 28)).toBeLessThanOrEqual(1568)
    expect(picture.width / picture.height).toBeCloseTo(width / height, 2)
  })

  test.each([0.5, 1, 2])('each kind of mark lands on its place in a screenshot at scale %d', async (scale) => {
    const shot = await drawn('', { scale })
    const arrow = { from: { x: 400, y: 1000 }, to: { x: 400, y: 820 } }
    for (const marks of [{ point: { x: 400, y: 900 } }, { boxes: [rect(350, 850, 100, 100)] }, { arrow }]) {
      const mark = await accentIn(await pictureUnlessBlack(shot, marks))
      expect(mark.x / mark.width).toBeCloseTo(400 / 540, 1.3)
      expect(mark.y / mark.height).toBeCloseTo(900 / 1200, 1.3)
    }
  })

  test('a tree that holds only a dialog does not stretch the marks', async () => {
    const { png } = await drawn('')
    const screen = {
      ...screenOf({ width: 300, height: 660 }),
      elements: [{ bounds: rect(100, 300, 200, 360), text: '', description: '', hint: '' }],
    }
    const mark = await accentIn(await pictureUnlessBlack({ png, screen }, { point: { x: 270, y: 600 } }))
    expect(mark.x / mark.width).toBeCloseTo(0.5, 2)
    expect(mark.y / mark.height).toBeCloseTo(0.5, 2)
  })

  test('numbered elements are tagged', async () => {
    const shot = await drawn('')
    const picture = await pictureForModel(shot, { numbered: [{ bounds: rect(200, 600, 100, 100) }] })
    const tag = await colourIn(bytesOf(picture), (red, green) => red > green + 100)
    expect(Math.hypot(tag.x - 225, tag.y - 625)).toBeLessThan(30)
  })

  test('even noise makes a report picture of under 100 KB', async () => {
    const size = { width: 450, height: 1000 }
    const png = await toPng(sharp(randomBytes(450 * 1000 * 3), { raw: { ...size, channels: 3 } }))
    expect((await pictureUnlessBlack({ png, screen: screenOf(size) })).length).toBeLessThan(100_000)
  })

  test('a secure window is black under its status bar, and a dark theme is not', async () => {
    const black = { background: '#000' }
    expect(await isBlack((await drawn(fill(rect(20, 10, 60, 20), '#fff'), black)).png)).toBe(true)
    expect(await isBlack((await drawn(fill(rect(260, 600, 20, 3), '#aaa'), black)).png)).toBe(false)
  })

  test.skipIf(!hasCaptures)('real screenshots make small report pictures, and the black one is known', async () => {
    for (const name of ['screens/personalappagent-amazon-home', 'screens/untergang-miui-launcher']) {
      const shot = await captured(name)
      expect((await pictureUnlessBlack(shot)).length).toBeLessThan(70_000)
      expect(await isBlack(shot.png)).toBe(false)
    }
    expect(await isBlack(readFileSync(join(capturesDir, 'screens/hrx-tablet-notification-shade.png')))).toBe(true)
  })
})

describe('secrets', () => {
  secret('opal-lantern-77')
  const field = rect(101, 501, 299, 61)
  const green = fill(field, '#0f0')
  const holder = node(field, 'text="opal-lantern-77" focused="true"', 'android.widget.EditText')

  test.each([0.5, 1, 2])('are masked in every picture of a screenshot at scale %d', async (scale) => {
    const shot = await drawn(green, { nodes: [holder], scale })
    const zoom = await framedForModel(shot, { region: rect(300, 480, 135, 120), magnify: 4 })
    expect(await greenIn(bytesOf(await pictureForModel(shot)))).toBeUndefined()
    expect(await greenIn(await pictureUnlessBlack(shot))).toBeUndefined()
    expect(await greenIn(bytesOf(zoom.picture))).toBeUndefined()
  })

  test('other text is not masked', async () => {
    const shot = await drawn(green, { nodes: [node(field, 'text="ada"')] })
    expect(await greenIn(await pictureUnlessBlack(shot))).toBeDefined()
  })

  test('a target that touches one is not stored', async () => {
    const around = rect(60, 470, 100, 70)
    expect(await cropTarget(await drawn(green), around)).toBeDefined()
    expect(await cropTarget(await drawn(green, { nodes: [holder] }), around)).toBeUndefined()
  })

  test('are masked in the suggestions of the keyboard, in a toast, and after the phone has turned', async () => {
    const { png, screen } = await drawn(fill(rect(100, 900, 200, 40), '#0f0'), { nodes: [holder] })
    for (const changed of [
      { ...screen, keyboard: rect(0, 880, 540, 320) },
      { ...screenOf(screen.size), toast: `Sent to opal-lantern-77` },
      screenOf(LANDSCAPE, [node(rect(0, 0, 50, 50), 'text="opal-lantern-77"')]),
    ]) {
      expect(await greenIn(await pictureUnlessBlack({ png, screen: changed }))).toBeUndefined()
    }
  })
})

describe('a picture store', () => {
  const root = mkdtempSync(join(tmpdir(), 'pictures-'))
  afterAll(() => rmSync(root, { recursive: true }))

  test('gives a path at once, and has the marked picture there after a flush', async () => {
    const pictureStore = new PictureStore(join(root, 'new', 'folder'))
    const shot = await drawn('')
    const pictures = [pictureStore.add(shot, { point: { x: 100, y: 100 } }), pictureStore.add(shot)]
    expect(existsSync(pictures[0].path)).toBe(false)
    await pictureStore.flush()
    expect(await accentIn(pictures[0].path)).toBeDefined()
    expect(await accentIn(pictures[1].path)).toBeUndefined()
  })

  test('says why a picture is missing, and goes on', async () => {
    const pictureStore = new PictureStore(root)
    const shot = await drawn('')
    writeFileSync(join(root, 'file'), '')
    const blocked = new PictureStore(join(root, 'file'))
    const pictures = [
      pictureStore.add({ missing: 'The device gave none.' }),
      pictureStore.add(await drawn('', { background: '#000' })),
      pictureStore.add({ ...shot, png: shot.png.subarray(0, 200) }),
      blocked.add(shot),
      pictureStore.add(shot),
    ]
    await Promise.all([pictureStore.flush(), blocked.flush()])
    expect(pictures).toStrictEqual([
      { missing: 'The device gave none.' },
      { missing: expect.stringContaining('black') },
      { missing: expect.stringContaining('could not be saved') },
      { missing: expect.stringContaining('could not be saved') },
      { path: expect.stringMatching(/\.jpg$/) },
    ])
  })

  test('that falls behind gives up its oldest pictures, not its newest', async () => {
    const pictureStore = new PictureStore(root)
    const shot = await drawn('', { scale: 0.2 })
    const heavy = { ...shot, png: Buffer.concat([shot.png, Buffer.alloc(10 * 2 ** 20)]) }
    const pictures = Array.from({ length: 12 }, () => pictureStore.add(heavy))
    await pictureStore.flush()
    expect(pictures[1]).toStrictEqual({ missing: expect.stringContaining('faster') })
    expect(existsSync(pictures.at(-1).path)).toBe(true)
  })
})
