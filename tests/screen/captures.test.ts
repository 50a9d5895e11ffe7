import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { hasContent } from '../../src/screen/change.ts'
import { describeElement } from '../../src/screen/describe.ts'
import { exposureOf } from '../../src/screen/exposure.ts'
import { holdsPoint } from '../../src/screen/geometry.ts'
import { elementAt, tapPoint } from '../../src/screen/hit.ts'
import { identify } from '../../src/screen/identify.ts'
import { listElements } from '../../src/screen/listing.ts'
import { isOnScreen, markScreen } from '../../src/screen/mark.ts'
import { locate } from '../../src/screen/match.ts'
import { namesOf, withoutCounts } from '../../src/screen/names.ts'
import { parseScreen } from '../../src/screen/parse.ts'
import { ownerOf, rowOf } from '../../src/screen/rows.ts'
import { foldText, labelOf, labelsOf } from '../../src/screen/text.ts'
import { isWithin } from '../../src/screen/tree.ts'
import { capturesDir, hasCaptures, readCapture } from '../support/captures.ts'
import { copyOf, movedCopyOf } from './build.ts'

const readJson = (path) => JSON.parse(readCapture(path))
const targetsOn = (screen) => screen.elements.filter((one) => one.clickable && exposureOf(screen, one) !== 'covered')

function elementFor(screen, { bounds, class: className }) {
  const found = screen.elements.filter(
    (one) => one.className === className && Object.values(one.bounds).join() === bounds.join(),
  )
  return found.find(({ clickable }) => clickable) ?? found[0]
}

/** The control that a replayed tap would reach, if it is sent at all. */
function tapped(screen, selector) {
  const { element } = locate(screen, selector, 'tap')
  const point = element && tapPoint(screen, element).point
  return point && { element, point, hit: elementAt(screen, point) }
}

describe.skipIf(!hasCaptures)('page sources of real devices', () => {
  let screens
  let pairs

  beforeAll(() => {
    screens = new Map(readJson('index.json').map(({ xml }) => [xml, parseScreen(readCapture(xml))]))
    pairs = readdirSync(join(capturesDir, 'pairs')).map((name) => {
      const { a, b, mappings } = readJson(`pairs/${name}`)
      return { name, mappings, a: screens.get(join('pairs', a.xml)), b: screens.get(join('pairs', b.xml)) }
    })
  })

  test('the element list is within 6 KB for 95%, and every text can be cited', () => {
    const lists = [...screens].map(([path, screen]) => ({ path, screen, ...listElements(screen) }))
    expect(lists.filter(({ text }) => Buffer.byteLength(text) <= 6000).length / lists.length).toBeGreaterThan(0.95)
    for (const { path, screen, elements } of lists) {
      const citable = new Set(elements.flatMap((one) => [...labelsOf(one), labelOf(one)]).map(foldText))
      const uncited = screen.elements.filter(
        (one) => labelOf(one) && labelsOf(one)[0] && !citable.has(foldText(labelsOf(one)[0])),
      )
      expect(uncited.map(describeElement), path).toEqual([])
    }
  })

  test('97% of taps replay on the same screen and on moved copies, and none lands elsewhere', () => {
    let targets = 0
    let replayed = 0
    for (const [path, screen] of screens) {
      const moves = [{}, { down: 137 }, { scale: 2 / 3 }, { scale: 4 / 3, down: 40 }]
      const versions = moves.map((move) => movedCopyOf(screen, move))
      for (const target of targetsOn(screen)) {
        targets++
        const selector = identify(screen, target, 'tap')
        if (!selector) continue
        const where = `${path}: ${JSON.stringify(selector)}`
        const taps = versions.map(({ screen: version, copies }) => {
          const tap = tapped(version, selector)
          if (!tap) return false
          const copy = copies.get(target)
          expect(holdsPoint(copy.bounds, tap.point) && isWithin(ownerOf(tap.hit) ?? tap.element, copy), where).toBe(
            true,
          )
          return true
        })
        if (taps.every(Boolean)) replayed++
        for (const removed of new Set([target, rowOf(target)])) {
          expect(locate(copyOf(screen, { removed: [removed] }).screen, selector, 'tap').found, where).not.toBe('one')
        }
      }
    }
    expect(replayed / targets).toBeGreaterThanOrEqual(0.97)
  })

  test('every tap that a person or an agent made can be recorded and replayed', () => {
    for (const flow of readdirSync(join(capturesDir, 'flows'))) {
      for (const { xml, action, target } of readJson(`flows/${flow}/flow.json`).steps) {
        if (action?.type !== 'tap' || !target) continue
        const screen = screens.get(`flows/${flow}/${xml}`)
        const element = elementFor(screen, target)
        if (element.role === 'list') continue
        const tap = tapped(screen, identify(screen, element, 'tap'))
        expect(holdsPoint(element.bounds, tap.point), `${flow}/${xml}`).toBe(true)
      }
    }
  })

  test('on another capture of the same screen, a target is its counterpart or is not found', () => {
    let targets = 0
    let found = 0
    for (const { name, a, b, mappings } of pairs) {
      for (const mapping of mappings) {
        const { element } = locate(b, identify(a, elementFor(a, mapping.a), 'tap'), 'tap')
        expect(element === elementFor(b, mapping.b), `${name}: ${mapping.what}`).toBe(true)
      }
      for (const [from, to] of [
        [a, b],
        [b, a],
      ]) {
        for (const target of targetsOn(from)) {
          const selector = identify(from, target, 'tap')
          const element = selector && locate(to, selector, 'tap').element
          targets++
          if (!element) continue
          found++
          const [recordedName, foundName] = [target, element].map((one) => withoutCounts(namesOf(one)[0] ?? ''))
          const isNamedAlike = recordedName === foundName || (recordedName === '' && target.id === element.id)
          expect(isNamedAlike, `${name}: ${describeElement(target)} became ${describeElement(element)}`).toBe(true)
        }
      }
    }
    // The rest are products, news and apps that the other capture does not show.
    expect(found / targets).toBeGreaterThan(0.6)
  })

  test('a mark fits its own screen, and the other capture of it unless the app was redesigned', () => {
    for (const [path, screen] of screens)
      expect(isOnScreen(movedCopyOf(screen, { scale: 2 / 3 }).screen, markScreen(screen)), path).toBe(true)
    let before
    for (const [path, screen] of screens) {
      expect(isOnScreen(screen, markScreen(screen, before)), `${path}, after the screen before it`).toBe(true)
      before = screen
    }
    const unrecognised = pairs.filter(({ a, b }) => !isOnScreen(b, markScreen(a)) || !isOnScreen(a, markScreen(b)))
    expect(unrecognised.map(({ name }) => name)).toEqual(['chrome-new-tab.json'])
  })

  test('screens that were still loading have no content, and settings and clocks have', () => {
    for (const [path, screen] of screens) {
      if (/loading|single-node/.test(path)) expect(hasContent(screen), path).toBe(false)
      if (/settings|clock|permission|dialog|compose|flutter/.test(path)) expect(hasContent(screen), path).toBe(true)
    }
  })
})
