// The test has typed "Milk". The app may have added the row, or left the word in the field.
import { describe, expect, test } from 'vitest'
import { evaluate } from '../../src/claims/predicate.ts'
import { parseCheck, parseTask } from '../../src/literal/parse.ts'
import { locate } from '../../src/screen/match.ts'
import { record, replay } from './record.ts'
import { button, evidenceOf, input, node, screenOf, text, toolbar } from './screens.ts'

function list(names, field = {}) {
  const rows = names.map((name, index) => {
    const top = 600 + index * 300
    const edit = button('Edit', [40, top + 120, 400, top + 240], { id: `edit_${name}` })
    return node(
      'LinearLayout',
      [0, top, 1080, top + 300],
      { clickable: true },
      text(name, [40, top, 600, top + 90]),
      edit,
    )
  })
  return screenOf(
    toolbar('Shopping'),
    text('To buy', [40, 280, 1040, 340]),
    input([40, 380, 700, 500], { id: 'item', hint: 'New item', text: 'Milk', focused: true, ...field }),
    button('Add', [740, 380, 1040, 500]),
    rows,
    text('2 items', [40, 2000, 1040, 2100]),
  )
}
const judge = (check, screen) =>
  evaluate(typeof check === 'string' ? parseCheck(check).predicate : check, evidenceOf(screen))
const milk = { label: 'Milk' }

describe('a word that was only typed', () => {
  test.each([
    '"Milk" is below "To buy"',
    '"To buy" is above "Milk"',
    '"Milk" comes before "2 items"',
    '"Edit" below "Milk" is visible',
    '"Undo" below "Milk" is not visible',
    { is: 'under', target: milk, heading: { label: 'To buy' } },
    { is: 'atEdge', target: milk, within: { top: 50 } },
    { is: 'joined', parts: [milk], pattern: 'Milk' },
  ])('does not make %j hold', (check) => {
    expect(judge(check, list(['Tea'])).outcome).not.toBe('holds')
    expect(judge(check, list(['Tea', 'Milk'])).outcome).toBe('holds')
  })

  test('does not make its row enabled once the field has lost the focus', () => {
    expect(judge('"Milk" is enabled', list(['Tea'], { focused: false })).outcome).toBe('unclear')
  })

  test('is named as the cause', () => {
    expect(judge('"Milk" is below "To buy"', list(['Tea']))).toMatchObject({
      outcome: 'unclear',
      seen: expect.stringContaining('only typed into input "New item" #item'),
    })
  })

  test.each(['"Milk" has the focus', '"Milk" is not empty', '"New item" is below "To buy"', '#item is enabled'])(
    'still lets %s be checked of its field',
    (check) => expect(judge(check, list(['Tea'])).outcome).toBe('holds'),
  )

  test('is recorded with its field when the claim is about that field', async () => {
    const proposals = [{ is: 'under', at: ['#item'], label: 'Milk', others: [{ at: ['To buy'] }] }]
    const recorded = await record('the field under To buy has Milk', list(['Tea']), proposals)
    expect(replay(recorded, list(['Tea']))).toBe('holds')
    expect(replay(recorded, list(['Tea', 'Milk'], { text: '' }))).toBe('missing')
  })
})

test.each([
  ['Tap "Edit" below "Milk"', ['Tea'], {}, 'none'],
  ['Tap "Edit" below "Milk"', ['Tea', 'Milk'], {}, 'edit_Milk'],
  ['Tap the first "Edit" below "Milk"', ['Tea', 'Milk'], {}, 'edit_Milk'],
  ['Tap "Edit" below "Milk"', ['Tea'], { focused: false }, 'edit_Tea'],
  ['Tap "Edit" below "New item"', ['Tea'], {}, 'edit_Tea'],
  ['Tap "Add" right of "Milk"', ['Tea'], {}, 'Add'],
])('%s, with the rows %j and a field that is %j', (sentence, names, field, expected) => {
  const located = locate(list(names, field), parseTask(sentence)[0].steps[0].action.target, 'tap')
  expect(located.found === 'one' ? located.element.id || located.element.text : located.found).toBe(expected)
})
