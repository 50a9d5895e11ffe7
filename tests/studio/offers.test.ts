import { readdirSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { ACTION_SENTENCES } from '../../src/actions/action.ts'
import { CHECK_SENTENCES, evaluate } from '../../src/claims/predicate.ts'
import { fill } from '../../src/core/params.ts'
import { secret } from '../../src/core/secrets.ts'
import { parseCheck, parseTask } from '../../src/literal/parse.ts'
import { centreOf } from '../../src/screen/geometry.ts'
import { locate } from '../../src/screen/match.ts'
import { parseScreen } from '../../src/screen/parse.ts'
import { foldText } from '../../src/screen/text.ts'
import { completionsOf } from '../../src/studio/page/build/completion.ts'
import { elementViewsOf } from '../../src/studio/server/elements.ts'
import { sentenceFor } from '../../src/studio/server/gestures.ts'
import { offersFor } from '../../src/studio/server/offers.ts'
import { button, CARTS, input, node, screenOf, text } from '../screen/build.ts'
import { capturesDir, hasCaptures, readCapture } from '../support/captures.ts'

const sentences = (screen, element) => offersFor(screen, element).map(({ sentence }) => sentence)
const actionOf = (sentence) => fill(parseTask(sentence)[0].steps[0].action, {})
const row = (place) => [40, 300 + place * 200, 1040, 420 + place * 200]

describe('the sentences for an element', () => {
  test.each(Object.keys(CARTS))('name one of several by its row, in %s', (toolkit) => {
    const screen = screenOf(CARTS[toolkit](['Backpack', 'Socks']))
    const [, second] = screen.elements.filter((element) => element.text === 'Remove')
    expect(sentences(screen, second)[0]).toBe('Tap "Remove" next to "Socks"')
  })

  test('go by place only when nothing else tells twins apart', () => {
    const screen = screenOf(button('Add', row(0)), button('Add', row(1)), button('Add', row(2), { id: 'last' }))
    expect(screen.elements.slice(2).map((element) => sentences(screen, element)[0])).toEqual([
      'Tap the 2nd "Add"',
      'Tap #last',
    ])
  })

  test('offer no tap on a disabled button, and say that it is disabled', () => {
    const screen = screenOf(button('Pay', row(0), { enabled: false }))
    expect(sentences(screen, screen.elements[1])).toEqual(['"Pay" is visible', '"Pay" is disabled'])
  })

  test('never hold a secret', () => {
    secret('tulip-9000')
    const screen = screenOf(text('Code tulip-9000', row(0), { id: 'code' }), text('Code', row(1), { id: 'name' }))
    expect(JSON.stringify([elementViewsOf(screen), sentences(screen, screen.elements[1])])).not.toContain('tulip')
    expect(sentences(screen, screen.elements[2])).toContain('#name shows "Code"')
  })

  test('reach it whatever its label holds', () => {
    const piece = fc.constantFrom('"', "'", '“', '”', '{a}', ' then tap ', '\n', 'Go', 'לך', '#id', '\\', '*')
    fc.assert(
      fc.property(fc.array(piece, { minLength: 1, maxLength: 5 }), (pieces) => {
        const screen = screenOf(button(`A${pieces.join('')}z`, row(0)), button('Go', row(1)))
        const { target } = actionOf(sentences(screen, screen.elements[1])[0])
        expect(locate(screen, target, 'tap').element).toBe(screen.elements[1])
      }),
      { seed: 16, numRuns: 150 },
    )
  })

  test.runIf(hasCaptures)('name nearly every control of real screens, and each check holds', () => {
    const files = readdirSync(capturesDir, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.xml'))
      .sort()
    const offered = files
      .filter((_, index) => index % 6 === 0)
      .flatMap((file) => {
        const screen = parseScreen(readCapture(file))
        const named = elementViewsOf(screen).filter(({ isControl, label, id }) => isControl && (label || id))
        return named.map(({ index }) => {
          const offers = offersFor(screen, screen.elements[index])
          for (const { sentence } of offers.filter(({ kind }) => kind === 'assert')) {
            expect(evaluate(fill(parseCheck(sentence).predicate, {}), { screen, toasts: [] }).outcome).toBe('holds')
          }
          return offers.some(({ kind }) => kind === 'task')
        })
      })
    expect(offered.filter(Boolean).length / offered.length).toBeGreaterThan(0.9)
  })
})

describe('a gesture', () => {
  const screen = screenOf(
    input(row(0), { hint: 'Note' }),
    input(row(1), { hint: 'PIN', password: true }),
    node(
      'RecyclerView',
      [0, 800, 1080, 2200],
      { scrollable: true },
      button('Mail', [0, 800, 1080, 950]),
      button('News', [0, 950, 1080, 1100]),
    ),
  )
  const mail = centreOf(screen.elements[4].bounds)

  test.each([
    [{ is: 'longPress', at: mail }, 'Long press "Mail"'],
    [{ is: 'tap', at: { x: 540, y: 120 } }, 'Tap the point 50%, 5%'],
    [{ is: 'swipe', from: mail, to: { x: 540, y: 1500 } }, 'Scroll up'],
    [{ is: 'swipe', from: mail, to: { x: 100, y: mail.y } }, 'Swipe left on "Mail"'],
    [{ is: 'swipe', from: { x: 540, y: 24 }, to: { x: 540, y: 1200 } }, 'Swipe from 50%, 1% to 50%, 50%'],
    [{ is: 'type', text: 'say "{hi}"', into: 1 }, `Type 'say "{{hi}}"' into "Note"`],
    [{ is: 'type', text: '1234', into: 2 }, 'Type {pin} into "PIN"'],
  ])('%j becomes the literal sentence %s', (gesture, sentence) => {
    expect(sentenceFor(screen, gesture, () => 'pin')).toBe(sentence)
    expect(parseTask(sentence)).toBeDefined()
  })
})

test('every sentence that completion offers is literal', () => {
  const filled = (sentence) => sentence.replaceAll('"…"', '"de"').replace('…', 'a')
  expect(ACTION_SENTENCES.forms()).toEqual(expect.arrayContaining(['Scroll down', 'Press home', 'Turn "…" off']))
  expect(ACTION_SENTENCES.forms().filter((form) => !parseTask(filled(form)))).toEqual([])
  expect(CHECK_SENTENCES.forms().filter((form) => !parseCheck(filled(form)))).toEqual([])
})

test.each([
  ['ty', 'Type "'],
  ['Type "a" ', 'Type "a" into "'],
  ['Type "a" into "', 'Type "a" into "Email" '],
  ['Tap "Save", then ty', 'Tap "Save", then type "'],
  ['Tap #sa', 'Tap #save '],
  ['sav', 'Tap "Save"'],
  ['Type "Sa', undefined],
])('%s is completed to %s', (typed, completed) => {
  const elements = [
    { label: 'Save', id: 'save', role: 'button' },
    { label: 'Email', id: '', role: 'input' },
  ]
  const [first] = completionsOf(typed, { examples: ['Tap "…"', 'Type "…" into "…"'], plainest: 'Tap "…"', elements })
  expect(first && foldText(first.text)).toBe(completed && foldText(completed))
})
