import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { callsOf, testsOf } from './calls.ts'

describe('a spec', () => {
  test('as the manual shows it runs', async () => {
    const manual = readFileSync(new URL('../../docs/markdown-specs.md', import.meta.url), 'utf8')
    const [spec, shared] = Array.from(manual.matchAll(/```md\n([^]*?)```/g), ([, example]) => example)
    const root = mkdtempSync(join(tmpdir(), 'manual-'))
    onTestFinished(() => rmSync(root, { recursive: true }))
    writeFileSync(join(root, 'steps.md'), shared)

    const calls = await callsOf(spec, { file: join(root, 'checkout.spec.md'), root, env: { SHOP_PASSWORD: 'hunter2' } })

    expect(calls.map(([kind]) => kind)).toEqual(['task', 'task', 'task', 'verify', 'task', 'assert', 'assert'])
    expect(calls[1][2]).toEqual({ password: { secret: 'hunter2' } })
  })

  test('uses what an earlier step has remembered', async () => {
    expect(await callsOf('# T\n- Remember #total as {n}\n- assert: #total shows {n}')).toEqual([
      ['task', 'Remember #total as {n}'],
      ['assert', '#total shows {n}'],
    ])
  })

  test('has suites, tests, tasks and checks, and its prose is for people', async () => {
    const tests = await testsOf(`# Checkout
Verify that people can pay. Ask the team if in doubt.

## Coupons
### A coupon lowers the total
- Put two backpacks
  in the cart
  - verify: the cart holds two backpacks

  A note on this step.
- Tap "Apply"
  - assert.soft: "Saved" is visible
  - assert: the total is $53.98

> Prices are in dollars.

<!-- - assert: switched off -->
\`\`\`
assert: only an example
\`\`\`
## Gift cards
`)
    expect(tests).toEqual({
      'Checkout > Coupons > A coupon lowers the total': {
        tags: [],
        calls: [
          ['task', 'Put two backpacks in the cart'],
          ['verify', 'the cart holds two backpacks'],
          ['task', 'Tap "Apply"'],
          ['assert.soft', '"Saved" is visible'],
          ['assert', 'the total is $53.98'],
        ],
      },
      'Checkout > Gift cards': 'todo',
    })
  })

  test.each([
    'assert@end: A',
    'assert @end: A',
    '@end assert: A',
    'assert: A @end',
    'Assert (@end): A',
    'assert: @end A',
  ])('puts "%s" off until the end', async (line) => {
    expect(await callsOf(`# T\n- One\n  - ${line}\n  - verify@end: B\n- Two`)).toEqual([
      ['task', 'One'],
      ['task', 'Two'],
      ['assert', 'A'],
      ['verify', 'B', { repair: false }],
    ])
  })

  test('runs each "Before each" around a test first, the outermost leading', async () => {
    const tests = await testsOf(
      '# S\n## Inner\n### Before each:\n- Two\n### A\n- Three\n## Before Each\n- One\n## B\n- Four',
    )
    expect(tests['S > Inner > A'].calls.map(([, sentence]) => sentence)).toEqual(['One', 'Two', 'Three'])
    expect(tests['S > B'].calls.map(([, sentence]) => sentence)).toEqual(['One', 'Four'])
  })

  test('takes tags, retry, reset, parameters and secrets from its front matter', async () => {
    const spec = `---
tags: smoke, login
Retry: 2
reset: clear
params:
  pin: 007
  price: $1.50
  email: \${SHOP_USER}
secrets:
  password: $SHOP_PASSWORD
---
# T
- Sign in as {email} with {password} and {pin} for {price}, not {{braces}}`
    expect(await testsOf(spec, { env: { SHOP_USER: 'ada', SHOP_PASSWORD: 'hunter2' } })).toEqual({
      T: {
        tags: ['smoke', 'login'],
        retry: 2,
        meta: { androidReset: 'clear' },
        calls: [
          ['task', expect.any(String), { email: 'ada', password: { secret: 'hunter2' }, pin: '007', price: '$1.50' }],
        ],
      },
    })
    await expect(testsOf(spec, { env: { SHOP_USER: 'ada' } })).rejects.toThrow('SHOP_PASSWORD, which is not set')
  })

  test('makes a test of each row of a table', async () => {
    const table = '| code | total |\n|---|---|\n| `A_1` | $5 |\n| | |\n| a*b*\\|c | |\n'
    const tests = await testsOf(
      `# Coupon {code}\n- Use {code}\n- assert: it is {total}\n\n${table}\n# Plain\n- Use {code} for {total}\n## Examples\n${table}`,
    )
    expect(Object.keys(tests)).toEqual(['Coupon A_1', 'Coupon a*b*|c', 'Plain (A_1, $5)', 'Plain (a*b*|c, )'])
    expect(tests['Coupon A_1'].calls).toEqual([
      ['task', 'Use {code}', { code: 'A_1' }],
      ['assert', 'it is {total}', { total: '$5' }],
    ])
  })

  test.each([
    ['Type "a*b*c_d_ <b>&amp; `x`" into "Note"', 'Type "a*b*c_d_ <b>&amp; `x`" into "Note"'],
    ['Type "two  spaces" into `#note`', 'Type "two  spaces" into #note'],
    ['Work out 2*3*4 and **then** _stop_', 'Work out 2*3*4 and then stop'],
    ['Type "verify: me <!-- too -->"', 'Type "verify: me <!-- too -->"'],
    ['Type »a <!-- b -->« into ‚Note‘ <!-- "c -->', 'Type »a <!-- b -->« into ‚Note‘'],
    ['task: Verify your email address', 'Verify your email address'],
    ['Check the box', 'Check the box'],
    ['Type 「*a*」 into "Note"', 'Type 「*a*」 into "Note"'],
    ['Checkout: pay by card', 'Checkout: pay by card'],
    ['Open [the offer](https://example.com/offer)', 'Open the offer'],
  ])('reads the task %s', async (item, sentence) => {
    expect(await callsOf(`# T\n- ${item}`)).toEqual([['task', sentence]])
  })

  test.each([
    'Open system updates',
    'Archive the shopping lists',
    'Go to Settings -> System updates',
    'If a banner is shown, close it',
    'Scroll until the last row is visible',
    'In the cart, remove what is sold out',
    'The total should be $5',
  ])('does not take "%s" for a check with no keyword', async (item) => {
    expect(await callsOf(`# T\n- ${item}`)).toEqual([['task', item]])
  })
})

describe('a mistake names its line', () => {
  test.each([
    ['# T\n- Go\n- asert: a', 3, '"asert" is not a keyword'],
    ['# T\n- Go\n  Verfiy: a', 3, '"Verfiy" is not a keyword'],
    ['# T\n- Go\n- **Expected result:** a', 3, '"Expected result" is not a keyword'],
    ['# T\n- Go\n- assert; a', 3, '"assert" is not a keyword'],
    ['# T\n- Go\n- assert@edn: a', 3, '"assert" is not a keyword'],
    ['# T\n- Go\n- Assert the total is 5', 3, 'reads like a check'],
    ['# T\n- Go\n  assert the total is 5', 3, 'reads like a check'],
    ['# T\n- Go\n- Check that it worked', 3, 'reads like a check'],
    ['# T\n- Go\n- "Done" is visible', 3, 'reads like a check'],
    ['# T\n- When I pay\n- Then "Done" is visible', 3, 'reads like a check'],
    ['# T\n- Tap "Clear" -> "Empty" is visible', 2, 'reads like a check'],
    ['# T\n- Go\n\n**Expected**\n- An empty cart', 4, '"Expected" is not a keyword'],
    ['# T\n## Steps\n- Go\n## Expected result\nAn empty cart', 4, 'a test of its own'],
    ['# T\n| Step | Expected |\n|-|-|\n| Go | An empty cart |', 2, 'no list of steps'],
    ['# T\n- Use {a}\n| a |\n|-|\n| 1 |', 4, 'after a blank line'],
    ['# T\n- Go\n\n  | total |\n  |-|\n  | 1 |', 4, 'at the left edge'],
    ['# T\n- Go\n- Tap text matching /(a/', 3, 'The pattern /(a/ is not valid'],
    ['# T\n- Go\n- assert: id matching /a{2,1}/ is visible', 3, 'is not valid'],
    ['# T\n- Swipe from 110%, 50% to 10%, 50%', 2, 'off the screen'],
    ['# T\n- Type {n}\n- Remember #total as {n}', 2, '{n} has no value'],
    ['# T\n- Go, assert: a', 2, 'in the middle of a line'],
    ['# T\n- verify: a assert: b', 2, 'second step'],
    ['# T\n- assert:\n  - a', 2, 'needs a sentence'],
    ['# T\n- assert: the cart holds\n  - a backpack', 3, 'indented under a check'],
    ['# T\n- Go\n- ~~assert: a~~', 3, 'struck-out'],
    ['# T\n- Go\n\n> assert: a', 4, 'in a quotation'],
    ['# T\n| a | b |\n|-|-|\n| Go | assert: a |', 4, 'in a table'],
    ['# T\n- Go\n\nTap "OK"', 4, 'not a list item'],
    ['# T\n- Go\n\nassert: a\n---', 4, 'makes this a heading'],
    ['# T\n- Go\n# assert: a', 3, 'This check is a heading'],
    ['# T\n- Go\n```\n- assert: a', 3, 'never closed'],
    ['# T\n- Go\n<!--\n- assert: a', 3, 'never closed'],
    ['assert: a\n# T\n- Go', 1, 'outside any test'],
    ['# S\n- assert: a\n## T\n- Go', 2, 'so it is a suite'],
    ['# S\n## Before each\n- Go', 2, 'no test beside'],
    ['# Befor each\n- Go\n# T\n- Go', 1, 'would run as a test'],
    ['# T\n- Go\n# T\n- Go', 3, 'named "T"'],
    ['Just words.', 1, 'has no test'],
    ['# T\n- Go as {who}', 2, '{who} has no value'],
    ['# T\n- Use {a}\n\n| a | total |\n|-|-|\n| 1 | 2 |', 4, 'uses the column "total"'],
    ['# T\n- Use {a}\n\n| a |\n|-|\n| 1 | 2 |', 6, 'has 2 cells'],
    ['# T\n- Use {a}\n\n| a |\n|-|', 4, 'has no examples'],
    ['# T\n- [Sign in](./steps.md#sign-in)', 2, 'write "do: [Sign in]'],
    ['# T\n- do: sign in', 2, 'needs a link'],
    ['\n---\nreset: none\nretyr: 2\n---\n# T\n- Go', 4, 'no key "retyr"'],
    ['---\nretry: twice\n---\n# T\n- Go', 2, 'a whole number'],
    ['---\ntags: [a\n---\n# T\n- Go', 2, 'not valid YAML'],
    ['# S\n\n---\nretry: 2\n---\n## T\n- Go', 4, 'front matter goes at the very top'],
    ['# T\n- Caf\u{FFFD}', 2, 'not UTF-8'],
  ])('%j', async (spec, line, message) => {
    const error = await testsOf(spec).catch((thrown) => thrown)
    expect(error.message).toContain(`shop.spec.md:${line}: `)
    expect(error.message).toContain(message)
  })

  test('past the limits too', async () => {
    await expect(testsOf(`# T\n- ${'a'.repeat(5000)}`)).rejects.toThrow('shop.spec.md:2: A line may have 4000')
    await expect(testsOf('- Go\n'.repeat(50_000))).rejects.toThrow('A spec may have 200000')
  })

  test('and never repeats a secret that was written into the front matter', async () => {
    const error = await testsOf('---\nsecrets:\n  password: hunter2\n---\n# T\n- Go').catch((thrown) => thrown)
    expect(error.message).toContain('a secret itself never goes in a spec')
    expect(error.message).not.toContain('hunter2')
  })
})

describe('shared steps', () => {
  const root = mkdtempSync(join(tmpdir(), 'vitest-android-shared-'))
  const where = { root, file: join(root, 'shop.spec.md'), env: { OTHER: 'hunter2' } }
  writeFileSync(
    join(root, 'my steps.md'),
    `---\nparams:\n  email: ada\n---
# Steps
## Sign in!
- Type {email}
- do: [](#finish)
## Finish
- Tap "Go"
- assert@end: still signed in
## Round
- do: [](#and-round)
## And round
- do: [](#round)
## Typo
`,
  )
  writeFileSync(join(root, 'typo.md'), '- Go\n- asert: a')
  afterAll(() => rmSync(root, { recursive: true }))

  test.each(['[Sign in](./my%20steps.md#sign-in)', '[Sign in](<my steps.md#Sign-In>).'])(
    'run in place: %s',
    async (link) => {
      expect(await callsOf(`# T\n- **Do:** ${link}\n- Shop`, where)).toEqual([
        ['task', 'Type {email}', { email: 'ada' }],
        ['task', 'Tap "Go"'],
        ['task', 'Shop'],
        ['assert', 'still signed in'],
      ])
    },
  )

  test.each(['»bo«', '« bo »', '‚bo‘', '『bo』', '＂bo＂'])('take a value in the quotes of %s', async (value) => {
    const [call] = await callsOf(`# T\n- do: [](my%20steps.md#sign-in) with email=${value}`, where)
    expect(call).toEqual(['task', 'Type {email}', { email: 'bo' }])
  })

  test('take values, and a secret stays one', async () => {
    const link = '- do: [](my%20steps.md#sign-in) with'
    const calls = await callsOf(
      `---\nsecrets:\n  other: $OTHER\n---\n# T\n${link} email="bo"\n${link} email={other}`,
      where,
    )
    expect(calls.flatMap(([, , params]) => params ?? [])).toEqual([{ email: 'bo' }, { email: { secret: 'hunter2' } }])
  })

  test.each([
    ['[](my%20steps.md#round)', 'my steps.md:15: These shared steps go round in a circle: Round → And round → Round.'],
    ['[](#t)', 'shop.spec.md:2: These shared steps go round in a circle: T → T.'],
    ['[](my%20steps.md#nope)', 'shop.spec.md:2: "my%20steps.md#nope" names no heading'],
    ['[](my%20steps.md)', 'names several headings'],
    ['[](my%20steps.md#sign-in) with emial="bo"', 'have no {emial}'],
    ['[](my%20steps.md#sign-in) and then pay', 'Only values may follow'],
    ['gone.md', 'shop.spec.md:2: Cannot read'],
    ['typo.md', 'typo.md:2: "asert"'],
  ])('refuse %s', async (link, message) => {
    await expect(testsOf(`# T\n- do: ${link}`, where)).rejects.toThrow(message)
  })

  test('that multiply are refused before they fill the memory', async () => {
    const levels = Array.from({ length: 40 }, (_, level) => `# L${level}\n- do: #l${level + 1}\n- do: #l${level + 1}`)
    await expect(testsOf(`${levels.join('\n')}\n# L40\n- Go`)).rejects.toThrow('may have 1000 steps')
  })
})
