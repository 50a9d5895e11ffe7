import { beforeAll, describe, expect, test } from 'vitest'
import { exposureOf } from '../../src/screen/exposure.ts'
import { parseScreen } from '../../src/screen/parse.ts'
import { evaluate } from '../../src/claims/predicate.ts'
import { stitch } from '../../src/claims/reading/stitch.ts'
import { foldText } from '../../src/screen/text.ts'
import { hasCaptures, readCapture } from '../support/captures.ts'
import { evidenceOf } from './screens.ts'

describe.skipIf(!hasCaptures)('on real captures', () => {
  let captures
  const outcomeOf = (predicate, screen) => evaluate(predicate, evidenceOf(screen)).outcome

  beforeAll(() => {
    captures = JSON.parse(readCapture('index.json')).map(({ xml }) => ({
      name: xml,
      screen: parseScreen(readCapture(xml)),
    }))
  })

  test('no text that is in the tree is ever absent, and each one that shows is visible', () => {
    const wrong = captures.flatMap(({ name, screen }) => {
      const texts = screen.elements
        .filter(({ text, role }) => foldText(text) !== '' && role !== 'webview')
        .filter((_, index) => index % 5 === 0)
      return texts.flatMap((element) => {
        const target = { label: element.text }
        const absences = [
          { is: 'notVisible', target },
          { is: 'screenLacks', text: element.text },
        ]
        const isAbsent = absences.some((predicate) => outcomeOf(predicate, screen) === 'holds')
        const shows = element.role !== 'input' && exposureOf(screen, element) === 'visible'
        const isMissed = shows && outcomeOf({ is: 'visible', target }, screen) !== 'holds'
        return isAbsent || isMissed ? [`${name}: ${element.text}`] : []
      })
    })
    expect(wrong).toEqual([])
  }, 30_000)

  test("a settings row shows its own summary and no other row's", () => {
    const rows = captures.flatMap(({ name, screen }) => {
      const summaries = screen.elements.filter(({ resourceId }) => resourceId === 'android:id/summary')
      return summaries.flatMap((summary) => {
        const title = summary.parent.children.find(({ resourceId }) => resourceId === 'android:id/title')
        if (!title) return []
        const shows = ({ text }) => outcomeOf({ is: 'shows', target: { label: title.text }, text }, screen)
        const borrowed = summaries.filter((other) => other.text !== summary.text && shows(other) === 'holds')
        return [{ name, title: title.text, outcome: shows(summary), borrowed: borrowed.length }]
      })
    })
    expect(rows.length).toBeGreaterThan(50)
    // That row has both a summary and a value.
    expect(rows.filter(({ outcome, borrowed }) => outcome !== 'holds' || borrowed > 0)).toMatchObject([
      { title: 'Reading mode', outcome: 'unclear', borrowed: 0 },
    ])
  }, 30_000)

  test('the views of a scrolled web page line up, whichever of them are used', () => {
    const scrolledBy = (...steps) => {
      const pages = steps.map((step) => parseScreen(readCapture(`flows/amazon-add-tshirt-demo/${step}.xml`)))
      return stitch(pages)?.views.at(-1).scrolled
    }
    expect(scrolledBy('08', '09', '10', '11')).toBeGreaterThan(1000)
    expect(scrolledBy('08', '09', '10', '11')).toBe(scrolledBy('08', '11'))
    expect(scrolledBy('01', '11')).toBeUndefined()
  })

  test("a switch's state is read through its row's title", () => {
    const switches = captures
      .filter(({ name }) => name.includes('settings'))
      .flatMap(({ screen }) =>
        screen.elements.filter(({ text }) => text === 'Airplane mode').map((title) => ({ screen, title })),
      )
    const states = switches.map(({ screen, title }) => {
      const isKept = (state) => outcomeOf({ is: 'state', target: { label: title.text }, state }, screen) === 'holds'
      return ['on', 'off'].filter(isKept).join()
    })
    expect(new Set(states)).toEqual(new Set(['on', 'off']))
  })
})
