import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { actionSchema, describeAction } from '../../src/actions/action.ts'
import { evaluate } from '../../src/claims/predicate.ts'
import { UsageError } from '../../src/core/errors.ts'
import { fill, fillText } from '../../src/core/params.ts'
import { plainText } from '../../src/formats/markdown/text.ts'
import { parseCheck, parseTask } from '../../src/literal/parse.ts'
import { locate } from '../../src/screen/match.ts'
import { button, input, node, screenOf, text } from '../screen/build.ts'

const actionOf = (sentence) => parseTask(sentence)?.[0].steps[0].action
const row = (top, ...children) => node('LinearLayout', [0, top, 1080, top + 140], {}, children)
const screen = screenOf(
  text('Shipping', [40, 200, 400, 280]),
  button('Edit', [800, 300, 1040, 400], { id: 'edit_shipping' }),
  text('Billing', [40, 500, 400, 580]),
  button('Edit', [800, 600, 1040, 700], { id: 'edit_billing', enabled: false }),
  row(
    800,
    button('-', [40, 800, 180, 940], { id: 'less' }),
    text('Qty', [300, 830, 500, 910]),
    button('+', [600, 800, 740, 940], { id: 'more' }),
  ),
  row(
    1000,
    text('Gift', [300, 1030, 500, 1110]),
    node('CheckBox', [900, 1020, 1000, 1120], { id: 'gift', checkable: true, clickable: true, checked: true }),
  ),
  text('Order 12 (a+b)', [40, 1200, 700, 1280], { id: 'order' }),
  text('5,00\u00a0€', [40, 1300, 700, 1380], { id: 'price' }),
  input([40, 1500, 1040, 1620], { id: 'note', hint: 'Note', text: 'Oops 7' }),
)

function idOf(target, values = {}) {
  const located = locate(screen, fill(actionOf(`Tap ${target}`).target, values), 'tap')
  return located.found === 'one' ? located.element.id : located.found
}
const outcomeOf = (claim, toasts = []) => evaluate(parseCheck(claim).predicate, { screen, toasts }).outcome

describe('a target', () => {
  test.each([
    ['text matching /^Order \\d+/', 'order'],
    ['text matching /^order/', 'none'],
    ['text matching /^order/i', 'order'],
    ['text matching /^5,00 €$/', 'price'],
    ['text matching /["\'/]|\\p{Sc}/', 'price'],
    ['text matching /Edit/', 'several'],
    ['id matching /_shipping$/', 'edit_shipping'],
    ['id matching /app:id\\/more/', 'more'],
    ['#order with text matching /12/', 'order'],
    ['#edit_billing with text "Edit"', 'edit_billing'],
    ['#edit_billing with text "Save"', 'none'],
    ['"Edit" with id matching /bill/', 'edit_billing'],
    ['"Edit" below "Shipping"', 'edit_shipping'],
    ['"Edit" below "Billing"', 'edit_billing'],
    ['"Edit" above "Qty"', 'edit_billing'],
    ['"Edit" above "Shipping"', 'none'],
    ['"Edit" below "Nowhere"', 'none'],
    ['"Edit" below "Shipping" above "Billing"', 'edit_shipping'],
    ['"Edit" below ("Edit" above "Billing")', 'edit_billing'],
    ['"+" right of "Qty"', 'more'],
    ['"+" to the left of "Qty"', 'none'],
    ['"+" right of "Gift"', 'none'],
    ['the first "Edit"', 'edit_shipping'],
    ['the last "Edit"', 'edit_billing'],
    ['the 2nd last "Edit"', 'edit_shipping'],
    ['"Save" or "+"', 'more'],
    ['"+" or "-"', 'more'],
    ['"Save" or "Send"', 'none'],
    ['"Edit" that is enabled', 'edit_shipping'],
    ['the "Edit" button that is not enabled', 'edit_billing'],
    ['#gift that is checked', 'gift'],
    ['#gift that is unchecked', 'none'],
    ['"Edit" that is off', 'none'],
    ['"Note" that is not empty', 'note'],
  ])('%s is %s', (target, id) => {
    expect(idOf(target)).toBe(id)
  })

  test('takes a parameter in a pattern as plain text', () => {
    expect(idOf('text matching /\\({sum}\\)$/', { sum: 'a+b' })).toBe('order')
    expect(idOf('text matching /^{any}$/', { any: '.*' })).toBe('none')
    expect(fillText('text matching /\\p{L}\\d{2}/', {})).toBe('text matching /\\p{L}\\d{2}/')
  })

  test('keeps its pattern in Markdown', () => {
    const sentence = 'Tap text matching /a*b*\\[\\*_x_\\]/'
    expect(plainText(`**${sentence}** now`)).toBe(`${sentence} now`)
  })

  test('cannot hang on a pattern that backtracks', () => {
    const long = screenOf(text(`${'a'.repeat(5000)}!`, [0, 200, 900, 300]))
    expect(locate(long, actionOf('Tap text matching /^(a+)+$/').target, 'tap').found).toBe('none')
  })

  test.each([
    ['Tap text matching /(a/', /The pattern \/\(a\/ is not valid: .*missing closing \)/],
    ['Tap text matching /[a/, then tap "B"', /The pattern \/\[a\/ is not valid/],
    ['Tap text matching /abc', /between two slashes/],
    ['Tap id matching /a/x', /"x" is no flag/],
    ['Tap text matching /a(?=b)/', /Look-ahead/],
    ['Tap the point 150%, 20%', /The point 150%, 20% is off the screen/],
    ['Tap the point -5, 20', /off the screen/],
  ])('in %s is refused', (sentence, message) => {
    expect(() => parseTask(sentence)).toThrow(UsageError)
    expect(() => parseTask(sentence)).toThrow(message)
  })

  test.each(['Tap "Pay" with "Visa"', 'Tap the point 50%, 80', 'Tap "A" or not', 'Tap "A" that is red'])(
    'in %s is free',
    (sentence) => expect(parseTask(sentence)).toBeUndefined(),
  )

  test('is told in words that parse back to it, and can be stored', () => {
    const name = fc.oneof(
      fc.record({ label: fc.constantFrom('A', 'or', 'that is on') }),
      fc.record({ textMatching: fc.constantFrom('/a, then "b"/i', '/[/]\\//') }),
      fc.record({ idMatching: fc.constant('/^x/'), label: fc.constant('B') }, { requiredKeys: ['idMatching'] }),
    )
    const { target } = fc.letrec((tie) => ({
      target: fc.oneof(
        { maxDepth: 2 },
        name,
        fc
          .tuple(
            name,
            fc.record(
              {
                nth: fc.constantFrom(1, 12, -1, -2),
                states: fc.subarray(['enabled', 'off', 'not focused'], { minLength: 1 }),
                below: tie('target'),
                leftOf: tie('target'),
                or: tie('target'),
              },
              { requiredKeys: [] },
            ),
          )
          .map((parts) => Object.assign({}, ...parts)),
      ),
    }))
    const roundTrip = fc.property(target, (one) => {
      const action = { do: 'tap', target: one }
      expect(actionSchema.parse(actionOf(describeAction(action)))).toEqual(action)
    })
    fc.assert(roundTrip, { seed: 7, numRuns: 200 })
  })
})

describe('a check on such a target', () => {
  test.each([
    ['text matching /^Order/ is visible', 'holds'],
    ['text matching /^Order/ is not visible', 'differs'],
    ['text matching /^Invoice/ is not visible', 'holds'],
    ['text matching /Oops \\d/ is visible', 'unclear'],
    ['"Save" or "Qty" is visible', 'holds'],
    ['"Save" or "Oops 7" is visible', 'unclear'],
    ['"Save" or "Qty" is not visible', 'differs'],
    ['"Save" or "Order" is not visible', 'unclear'],
    ['"Save" or "Send" is not visible', 'holds'],
    ['"Edit" below "Billing" is disabled', 'holds'],
    ['"Edit" below "Qty" is not visible', 'holds'],
    ['"Edit" below "Nowhere" is not visible', 'unclear'],
  ])('%s: %s', (claim, outcome) => {
    expect(outcomeOf(claim)).toBe(outcome)
  })

  test('is refuted by a toast that matches', () => {
    expect(outcomeOf('text matching /fail/ is not visible', ['Upload failed'])).toBe('differs')
  })

  test('is never about a point', () => {
    expect(parseCheck('the point 50%, 50% is not visible')).toBeUndefined()
  })
})
