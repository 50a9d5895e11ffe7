import fc from 'fast-check'
import { expect, test } from 'vitest'
import { callsOf, compileSpec, testsOf } from './calls.ts'

const RUNS = { seed: 6, numRuns: 300 }

const step = fc.oneof(
  fc.tuple(
    fc.constant('task'),
    fc.constantFrom('Put two backpacks in the cart', 'Tap “Apply”', 'Type "a*b*" into #code', '购买背包'),
  ),
  fc.tuple(
    fc.constantFrom('verify', 'assert'),
    fc.constantFrom('the total is $53.98', '"Saved: 2" is visible', '#total shows "5"'),
  ),
)

const style = fc.record({
  bullet: fc.constantFrom(
    '- ',
    '* ',
    '+ ',
    '1. ',
    '12) ',
    '• ',
    '– ',
    '-\t',
    '-\u00a0',
    '- [ ] ',
    '- [x] ',
    '(1) ',
    '-',
    '1.',
  ),
  indent: fc.constantFrom('', ' ', '  ', '    ', '\t', '        ', '\u00a0\u00a0', '\u3000'),
  keyword: fc.constantFrom(
    (word) => `${word}: `,
    (word) => `${word}:`,
    (word) => `${word.toUpperCase()} : `,
    (word) => `**${word[0].toUpperCase()}${word.slice(1)}:** `,
    (word) => `__${word}__: `,
    (word) => `\`${word}:\` `,
    (word) => `${word}：`,
    (word) => `${word.slice(0, 2)}\u200b${word.slice(2)}: `,
    (word) => `**${word}：**`,
    (word) => `${word}\u00a0: `,
  ),
  heading: fc.constantFrom(
    '## Test',
    '##Test',
    '\x1b[1m## Test\x1b[0m',
    '## Test ##',
    'Test\n----',
    '## **Test**',
    '##\u00a0Test',
  ),
  gap: fc.constantFrom('\n', '\n\n', '  \n'),
  newline: fc.constantFrom('\n', '\r\n', '\r'),
  start: fc.constantFrom('', '\uFEFF', '\n\n'),
})

test('a spec reads the same however it is typed', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 6 }), style, async (steps, how) => {
      const items = steps.map(([kind, text]) =>
        kind === 'task' ? how.bullet + text : how.indent + how.bullet + how.keyword(kind) + text,
      )
      const spec = `${how.start}---\nretry: 1\n---\n${[how.heading, ...items].join(how.gap)}`.replaceAll(
        '\n',
        how.newline,
      )
      expect(await testsOf(spec)).toEqual({ Test: { tags: [], retry: 1, calls: steps } })
    }),
    { ...RUNS, numRuns: 600 },
  )
})

test('a keyword with one slip is refused, never taken for a task', async () => {
  const slip = fc
    .tuple(
      fc.constantFrom('verify', 'assert'),
      fc.nat(5),
      fc.constantFrom('', 'x', 'é'),
      fc.constantFrom(':', '：', ' :', ''),
    )
    .map(([word, at, letters, colon]) => word.slice(0, at) + letters + word.slice(at + 1) + colon)
  await fc.assert(
    fc.asyncProperty(slip, async (word) => {
      await expect(testsOf(`# T\n- Go\n- ${word} it is so`)).rejects.toThrow('shop.spec.md:3: ')
    }),
    RUNS,
  )
})

test('among any other lines, a check either runs or the spec is refused', async () => {
  const line = fc.constantFrom(
    '',
    '# A',
    '## B',
    '- Go',
    '  - Go',
    '      deep',
    'words',
    '> quote',
    '---',
    '===',
    '| a |',
    '|-|',
    '<div>',
    '</div>',
    '[a]: b',
    '[^1]: b',
    '1. Go',
    '-',
  )
  const check = fc
    .constantFrom('- ', '  - ', '', '  ', '        - ', '> ', '| ')
    .map((start) => `${start}assert: marked`)
  await fc.assert(
    fc.asyncProperty(
      fc.array(line, { maxLength: 5 }),
      check,
      fc.array(line, { maxLength: 3 }),
      async (before, marked, after) => {
        const tests = await testsOf(['# T', ...before, marked, ...after].join('\n')).catch((error) => {
          expect(error.message).toMatch(/^shop\.spec\.md:\d+: /)
        })
        if (tests) expect(JSON.stringify(tests)).toContain('["assert","marked')
      },
    ),
    { ...RUNS, numRuns: 1000 },
  )
})

test('quoted text stays data in the generated code', async () => {
  const piece = fc.constantFrom(
    "'",
    '`',
    '${process.exit()}',
    '\\n',
    '*/',
    '//# sourceMappingURL=x',
    'vi.mock(',
    '</script>',
    '\u2028',
    '); throw 1; (',
    '$&',
    'a',
  )
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 5 }), async (pieces) => {
      const sentence = `Type "${pieces.join('')}"`
      const spec = `# ${sentence}\n- ${sentence}`
      expect(await callsOf(spec)).toEqual([['task', sentence]])
      expect(compileSpec(spec, '/a.spec.md', '/').code).not.toMatch(/vi\.mock|\/\/#/)
    }),
    RUNS,
  )
})
