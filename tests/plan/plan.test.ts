import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { applyEdits, completeAll, EDITS } from '../../src/plan/edits.ts'
import { parsePlan, renderPlan } from '../../src/plan/grammar.ts'
import { Ledger } from '../../src/plan/ledger.ts'
import { fill, fillText, templated, toTemplate } from '../../src/core/params.ts'
import { isComplete } from '../../src/plan/plan.ts'

const seeded = { seed: 20261225, numRuns: 200 }

const MARKDOWN = `Here is the plan:
- [x] Sign in
  - verify: the account page shows the name
- [/] Pay
  - [ ] Open the cart
  - assert: a receipt is shown
  - verify@end: the cart is empty
- [ ] [Loop:continuous] Watch for new orders
- assert: no error is shown`

describe('the plan grammar', () => {
  test('reads milestones, sub-steps and the timing of checks, and skips prose', () => {
    const { milestones, checks } = parsePlan(MARKDOWN)
    expect(milestones.map(({ id, status, children }) => [id, status, children.length])).toEqual([
      ['1', 'done', 0],
      ['2', 'active', 1],
      ['3', 'pending', 0],
    ])
    expect(checks.map(({ kind, milestone }) => [kind, milestone])).toEqual([
      ['verify', '1'],
      ['assert', '2'],
      ['verify', undefined],
      ['assert', undefined],
    ])
  })

  test('hides no milestone or check behind another spelling', () => {
    const plan = parsePlan('* [X] One\r\n\t* **Assert:** it worked\r\n1. [ ] Two\r\n   - [ ] verify : it lasts')
    expect(plan.milestones.map(({ text }) => text)).toEqual(['One', 'Two'])
    expect(plan.checks.map(({ kind, claim }) => `${kind} ${claim}`)).toEqual(['assert it worked', 'verify it lasts'])
  })

  test('reads back what it renders, whatever it was given', () => {
    const line = fc.tuple(
      fc.constantFrom('', '  '),
      fc.constantFrom('- [ ] ', '- [x] ', '- verify: ', '- assert@end: ', ''),
      fc.string(),
    )
    fc.assert(
      fc.property(fc.array(line), (lines) => {
        const rendered = renderPlan(parsePlan(lines.map((parts) => parts.join('')).join('\n')))
        expect(renderPlan(parsePlan(rendered))).toBe(rendered)
      }),
      seeded,
    )
  })
})

describe("the Operator's edits", () => {
  test('never drop, reword or re-time a check', () => {
    const edit = fc.record({
      edit: fc.constantFrom(...EDITS),
      id: fc.constantFrom('', '1', '2', '2.1', '3', 'c1', 'c2'),
      text: fc.string(),
    })
    fc.assert(
      fc.property(fc.array(edit), fc.boolean(), (edits, isReleased) => {
        const { plan } = applyEdits(parsePlan(MARKDOWN), edits, isReleased)
        expect(plan.checks).toEqual(parsePlan(MARKDOWN).checks)
        expect(plan.milestones.map(({ id }) => id)).toEqual(expect.arrayContaining(['1', '2']))
      }),
      seeded,
    )
  })

  test('cannot complete every milestone while a sub-step is open', () => {
    const { plan, refusals } = applyEdits(
      parsePlan('- [ ] Pay\n  - [ ] Open the cart'),
      [{ edit: 'complete', id: '1' }],
      false,
    )
    expect(isComplete(plan)).toBe(false)
    expect(refusals[0]).toContain('a sub-step is still open')
  })

  test.each([{ edit: 'complete' }, { edit: 'drop' }, { edit: 'reword', text: 'Watch once' }])(
    'cannot $edit a continuous loop until it is released',
    (edit) => {
      const edits = [{ ...edit, id: '3' }]
      expect(applyEdits(parsePlan(MARKDOWN), edits, false).refusals).toHaveLength(1)
      expect(applyEdits(parsePlan(MARKDOWN), edits, true).refusals).toEqual([])
    },
  )

  test('cannot finish a plan around a continuous loop', () => {
    expect(isComplete(completeAll(parsePlan(MARKDOWN), false).plan)).toBe(false)
    expect(isComplete(completeAll(parsePlan(MARKDOWN), true).plan)).toBe(true)
  })
})

test.each([
  ['assert', [], 'unchecked'],
  ['assert', ['failed', 'passed'], 'failed'],
  ['assert', ['passed', 'failed'], 'failed'],
  ['verify', ['failed', 'passed'], 'passed'],
  ['verify', ['failed', 'inconclusive'], 'failed'],
  ['verify', ['passed', 'inconclusive'], 'inconclusive'],
])('the ledger: %s judged %j stands as %s', (kind, verdicts, standing) => {
  const ledger = new Ledger()
  const check = { id: 'c1', kind, claim: 'it works' }
  for (const verdict of verdicts) ledger.add(check, { verdict, evidence: verdict })
  expect(ledger.resultFor(check).verdict).toBe(standing)
})

describe('parameters', () => {
  test('are filled in once, so a value stays text', () => {
    expect(fillText('{a} and {{b}}', { a: '{b} $&', b: 'no' })).toBe('{b} $& and {b}')
  })

  test('that are missing name the cure', () => {
    expect(() => fillText('Hello {nmae}', { name: 'Ada' })).toThrow(/\{nmae\} has no value \(given: name\)/)
  })

  test('become placeholders only where they stand whole', () => {
    expect(toTemplate('2 of 12 at $2.50', { n: '2' })).toBe('{n} of 12 at $2.50')
    expect(templated({ id: 'email_field', label: 'email' }, { kind: 'email' })).toEqual({
      id: 'email_field',
      label: '{kind}',
    })
  })

  test('survive being templated and filled', () => {
    const text = fc.array(fc.constantFrom('{', '}', 'a', 'b', ' ', '2', '{a}', 'Ada')).map((parts) => parts.join(''))
    fc.assert(
      fc.property(text, text, (label, value) => {
        expect(fill(templated({ label }, { a: value }), { a: value })).toEqual({ label })
      }),
      { ...seeded, numRuns: 2000 },
    )
  })
})
