import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { describeAction } from '../../src/actions/action.ts'
import { checkSentence, parseCheck, parseTask } from '../../src/literal/parse.ts'
import { fill } from '../../src/core/params.ts'
import { describePredicate } from '../../src/claims/predicate.ts'
import { UsageError } from '../../src/core/errors.ts'

const SEEDED = { seed: 4, numRuns: 300 }
const tap = (target) => ({ do: 'tap', target: typeof target === 'string' ? { label: target } : target })
const actionsOf = (sentence) => parseTask(sentence)?.flatMap(({ steps }) => steps.map(({ action }) => action))

describe('a task', () => {
  test.each([
    ['Tap "OK"', tap('OK')],
    ['TAP “OK”.', tap('OK')],
    ["tap 'OK'", tap('OK')],
    ['Tap “OK"', tap('OK')],
    ['\ufeff  Click\u00a0on the\u202f"OK" button. ', tap('OK')],
    ['Press "Back"', tap('Back')],
    ["Tap 'Don't allow'", tap("Don't allow")],
    ['Tap ‘Don’t allow’', tap('Don’t allow')],
    ["Tap 'Kids' shoes'", tap("Kids' shoes")],
    ["Tap 'Settings' next to 'Ada'", tap({ label: 'Settings', nextTo: { label: 'Ada' } })],
    ['Tap “Say "hi"”', tap('Say "hi"')],
    ['Tap "A, then B"', tap('A, then B')],
    ['Tap "Next."', tap('Next.')],
    ['Tap {product}', tap('{product}')],
    ['Tap #apply.', tap({ id: 'apply' })],
    ['Tap #com.example.shop:id/Apply_now', tap({ id: 'com.example.shop:id/Apply_now' })],
    ['Tap #row-{n}', tap({ id: 'row-{n}' })],
    ['Tap #"sign in"', tap({ id: 'sign in' })],
    ['Tap the text containing "left"', tap({ containing: 'left' })],
    ['Tap the 12th "Add"', tap({ label: 'Add', nth: 12 })],
    ['Tap "Remove" in the "Cap" row', tap({ label: 'Remove', nextTo: { label: 'Cap' } })],
    [
      'Tap the second "Add" next to "Cap" in #cart',
      tap({ label: 'Add', nth: 2, nextTo: { label: 'Cap' }, inside: { id: 'cart' } }),
    ],
    ['Tap "A" in "B" in "C"', tap({ label: 'A', inside: { label: 'B', inside: { label: 'C' } } })],
    ['Double-tap "Map"', { do: 'doubleTap', target: { label: 'Map' } }],
    ['Long press on "Note"', { do: 'longPress', target: { label: 'Note' } }],
    ['Type {email} in the "Email" field', { do: 'type', text: '{email}', target: { label: 'Email' } }],
    ['Type " a  b "', { do: 'type', text: ' a  b ' }],
    [
      `Type "你好 🙂 50%s \\n \n 'a' & $b" into "Note"`,
      { do: 'type', text: "你好 🙂 50%s \\n \n 'a' & $b", target: { label: 'Note' } },
    ],
    ['Clear "Email"', { do: 'clear', target: { label: 'Email' } }],
    ['Turn "Wi-Fi" off', { do: 'turn', target: { label: 'Wi-Fi' }, on: false }],
    ['Turn on the "Wi-Fi" switch', { do: 'turn', target: { label: 'Wi-Fi' }, on: true }],
    ['Scroll down to "About"', { do: 'scrollTo', target: { label: 'About' } }],
    ['Scroll down', { do: 'scroll', direction: 'down' }],
    ['Swipe left on #card', { do: 'swipe', direction: 'left', target: { id: 'card' } }],
    ['Press the Back button', { do: 'press', key: 'back' }],
    ['Hide keyboard', { do: 'hideKeyboard' }],
    ['Restart the app', { do: 'restart' }],
    ['Clear the app’s data', { do: 'clearData' }],
    ['Launch "com.example; reboot"', { do: 'launch', package: 'com.example; reboot' }],
    ['Open the link "shop://a?b=$(id)"', { do: 'openLink', url: 'shop://a?b=$(id)' }],
    ['Take a screenshot "cart"', { do: 'screenshot', name: 'cart' }],
  ])('%j is one action', (sentence, action) => {
    expect(parseTask(sentence)).toEqual([{ steps: [{ action }] }])
  })

  test.each([', then', ' and then', ', and then', ' then', ' and', ',', '. Then', ';'])('joins with %j', (joint) => {
    expect(actionsOf(`Tap "A"${joint} tap "B".`)).toEqual([tap('A'), tap('B')])
  })

  test('an If governs the actions up to the end of its sentence', () => {
    expect(parseTask('Tap "A", then if "Skip" is visible, tap "Skip", then tap "B". Tap "C"')).toEqual([
      { steps: [{ action: tap('A') }] },
      { when: { is: 'visible', target: { label: 'Skip' } }, steps: [{ action: tap('Skip') }, { action: tap('B') }] },
      { steps: [{ action: tap('C') }] },
    ])
  })

  test('a loop governs the conditions and waits in its sentence', () => {
    const visible = (label) => ({ is: 'visible', target: { label } })
    const sentence =
      'Repeat twice: tap "A", if "B" is visible, wait until "C" is visible within 2 s, then tap "D". Tap "E"'
    const conditional = [
      { until: { predicate: visible('C'), timeout: 2000 }, steps: [] },
      { steps: [{ action: tap('D') }] },
    ]
    expect(parseTask(sentence)).toEqual([
      { times: 2, steps: [{ action: tap('A') }], inner: [{ when: visible('B'), steps: [], inner: conditional }] },
      { steps: [{ action: tap('E') }] },
    ])
  })

  test('a waiting time belongs to the action before it', () => {
    expect(parseTask('Tap "A" within 30 seconds, then tap "B"')).toEqual([
      { steps: [{ action: tap('A'), timeout: 30_000 }, { action: tap('B') }] },
    ])
  })

  test.each([
    'Tap Save',
    'Tap "A" twice',
    'Repeat 1.5 times: tap "A"',
    'While "A" is visible',
    'Wait until it has loaded',
    'Remember #total as "total"',
    'Tap "A" and "B"',
    'Tap "A", then pay',
    'Do not tap "A"',
    'Tap "A',
    'Tap ""',
    'Tap {{name}}',
    'Tap #3',
    'Tap the 0th "Add"',
    'Tap "A" if it is there',
    'Tap "A", then',
    'Type "say "hi"" into "Note"',
    'Type "a" into',
    'Enter "Settings"',
    'Clear the "Shopping" list',
    'Turn "Wi-Fi"',
    'Launch "Settings"',
    'Open the link "Terms"',
    'If "A" is visible',
    'If "A" is visible, tap "A", otherwise tap "B"',
    'Tap "A" within a while',
    '"A" is visible',
  ])('%j is free', (sentence) => {
    expect(parseTask(sentence)).toBeUndefined()
  })

  test('a parameter stays text', () => {
    const [action] = actionsOf('Type {note} into "Note"')
    expect(fill(action, { note: '", then tap "Delete' }).text).toBe('", then tap "Delete')
  })
})

describe('a check', () => {
  const target = { label: 'X' }

  test.each([
    ['"X" is visible', { is: 'visible', target }],
    ['The “X” button isn’t visible.', { is: 'notVisible', target }],
    ['"X" is no longer shown', { is: 'notVisible', target }],
    ['"X" is checked', { is: 'state', target, state: 'on' }],
    ['"X" is not checked', { is: 'state', target, state: 'off' }],
    ['"X" is turned off', { is: 'state', target, state: 'off' }],
    ['"X" should be disabled', { is: 'state', target, state: 'disabled' }],
    ['the "X" tab is selected', { is: 'state', target, state: 'selected' }],
    ['"X" shows {total}', { is: 'shows', target, text: '{total}' }],
    ['"X" shows ""', { is: 'shows', target, text: '' }],
    ['the screen contains "is not visible"', { is: 'screenContains', text: 'is not visible' }],
    ["the screen doesn't contain 'X'", { is: 'screenLacks', text: 'X' }],
    ['A toast says "Saved"', { is: 'toast', text: 'Saved' }],
  ])('%j is literal', (sentence, predicate) => {
    expect(parseCheck(sentence)).toEqual({ predicate })
  })

  test.each([
    ['30 seconds', 30_000],
    ['1.5s', 1500],
    ['500 ms', 500],
    ['a minute', 60_000],
    ['two minutes.', 120_000],
  ])('waits within %s', (time, timeout) => {
    expect(parseCheck(`"X" is visible within ${time}`).timeout).toBe(timeout)
  })

  test.each([
    '"X" is visible and red',
    '"X" is on the left',
    '"X" is not selected',
    '"X" is visible?',
    'the "Cart" screen is visible',
    'the screen contains ""',
    '"X" is visible within 30',
    'the total is $5',
  ])('%j is free', (sentence) => {
    expect(parseCheck(sentence)).toBeUndefined()
  })
})

describe('any sentence', () => {
  const text = fc.oneof(
    fc
      .string({ unit: 'grapheme', minLength: 1 })
      .filter((value) => value.trim() && JSON.stringify(value) === `"${value}"`),
    fc.constantFrom('A, then tap B', "it's", 'is not visible', '“curly”', '#id', 'within 3 seconds'),
  )
  const simple = fc.oneof(
    fc.record({ label: text }),
    fc.record({ containing: text }),
    fc.record({ id: fc.stringMatching(/^[a-zA-Z0-9_./: -]{0,8}[a-z]$/) }),
  )
  const target = fc
    .tuple(
      simple,
      fc.record({ nth: fc.integer({ min: 1, max: 120 }), nextTo: simple, inside: simple }, { requiredKeys: [] }),
    )
    .map(([name, rest]) => ({ ...name, ...rest }))
  const direction = fc.constantFrom('up', 'down', 'left', 'right')
  const action = fc.oneof(
    fc.record({ do: fc.constantFrom('tap', 'doubleTap', 'longPress', 'clear', 'scrollTo'), target }),
    fc.record({ do: fc.constant('type'), text, target }, { requiredKeys: ['do', 'text'] }),
    fc.record({ do: fc.constant('turn'), target, on: fc.boolean() }),
    fc.record({ do: fc.constantFrom('scroll', 'swipe'), direction, target }, { requiredKeys: ['do', 'direction'] }),
    fc.record({ do: fc.constant('press'), key: fc.constantFrom('back', 'home', 'enter', 'recents') }),
    fc.record({ do: fc.constantFrom('hideKeyboard', 'restart', 'clearData') }),
    fc.record({ do: fc.constant('launch'), package: fc.domain() }),
    fc.record({ do: fc.constant('openLink'), url: fc.webUrl() }),
    fc.record({ do: fc.constant('screenshot'), name: text }),
  )

  test('that describes actions parses back to them', () => {
    const roundTrip = fc.property(fc.array(action, { minLength: 1, maxLength: 3 }), (actions) => {
      expect(actionsOf(actions.map(describeAction).join(', then '))).toEqual(actions)
    })
    fc.assert(roundTrip, SEEDED)
  })

  test('that describes a check parses back to it', () => {
    const predicate = fc.oneof(
      fc.record({ is: fc.constantFrom('visible', 'notVisible'), target }),
      fc.record({
        is: fc.constant('state'),
        target,
        state: fc.constantFrom('on', 'off', 'enabled', 'disabled', 'selected'),
      }),
      fc.record({ is: fc.constant('shows'), target, text }),
      fc.record({ is: fc.constantFrom('screenContains', 'screenLacks', 'toast'), text }),
    )
    const roundTrip = fc.property(predicate, (one) => {
      expect(parseCheck(describePredicate(one))).toEqual({ predicate: one })
    })
    fc.assert(roundTrip, SEEDED)
  })

  test('with a word that the grammar lacks is free', () => {
    const spoiled = fc.property(action, fc.constantFrom('never', 'twice', 'unless'), (one, word) => {
      expect(parseTask(`${describeAction(one)} ${word}`)).toBeUndefined()
      expect(parseTask(`${word} ${describeAction(one)}`)).toBeUndefined()
    })
    fc.assert(spoiled, SEEDED)
  })

  test('is refused when it is not text, is blank or is too long', () => {
    expect(() => checkSentence(undefined)).toThrow(/but got undefined/)
    expect(() => checkSentence(' \u00a0\u200b')).toThrow(/blank/)
    expect(() => checkSentence('a'.repeat(4001))).toThrow(/4001 characters, and the limit is 4000/)
    expect(() => parseTask('a'.repeat(4001))).toThrow(UsageError)
    expect(() => checkSentence('a'.repeat(4000))).not.toThrow()
  })
})
