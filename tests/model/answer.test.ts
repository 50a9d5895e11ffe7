import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { parseAnswer } from '../../src/model/answer.ts'

describe('reading an answer', () => {
  const object = fc.dictionary(fc.string(), fc.oneof(fc.jsonValue(), fc.constant('```json\n{}\n```')))

  test('finds the same JSON however a model wraps it', () => {
    const wrap = fc.constantFrom(
      (json) => `\uFEFF${json}\r\n`,
      (json) => `\`\`\`json\r\n${json}\r\n\`\`\``,
      (json) => `\`\`\`json ${json} \`\`\``,
      (json) => `Element [3] has {braces}.\n\`\`\`\n${json}\n\`\`\`\nDone {now}.`,
      (json) => `<think>{"ok": false}?</think>\n${json}`,
    )
    const property = fc.property(object, wrap, (value, wrapped) => {
      const json = JSON.stringify(value, null, 1)
      expect(parseAnswer(wrapped(json), {})).toEqual(JSON.parse(json))
    })
    fc.assert(property, { seed: 1, numRuns: 200 })
  })

  test('never takes part of an answer for the whole', () => {
    const fence = fc.constantFrom('', '```json\n')
    const property = fc.property(fc.oneof(object, fc.array(object)), fence, fc.nat(), (value, opening, cut) => {
      const json = JSON.stringify(value)
      expect(() => parseAnswer(opening + json.slice(0, cut % json.length), {})).toThrow(SyntaxError)
    })
    fc.assert(property, { seed: 2, numRuns: 300, examples: [[[{ a: 1 }, { a: 2 }], '```json\n', 9]] })
  })

  test('does not take a quotation for an answer', () => {
    expect(() => parseAnswer('The screen says {"ok": true}', {})).toThrow(SyntaxError)
  })

  test('does not choose between two answers', () => {
    expect(() => parseAnswer('```\n{"ok":true}\n```\nor\n```\n{"ok":false}\n```', {})).toThrow(SyntaxError)
  })

  test('reads a choice in any capitals, and leaves other text as it is', () => {
    const status = z.enum(['In stock', 'Sold out']).meta({ id: 'Status' })
    const schema = z.object({
      rows: z.array(z.object({ status, name: z.string(), either: z.union([status, z.string()]) })),
      action: z.discriminatedUnion('do', [
        z.object({ do: z.literal('longPress') }),
        z.object({ do: z.literal('tap') }),
      ]),
      unit: z.enum(['mW', 'MW']),
    })
    const row = { status: 'Sold Out', name: 'Sold Out', either: 'Sold Out' }
    const text = JSON.stringify({ rows: [row], action: { do: 'longpress' }, unit: 'mw' })
    expect(parseAnswer(text, schema.toJSONSchema())).toEqual({
      rows: [{ ...row, status: 'Sold out' }],
      action: { do: 'longPress' },
      unit: 'mw',
    })
  })

  test('reads null as absent only where null is no value', () => {
    const schema = z.object({ note: z.string().optional(), total: z.number().nullish(), ok: z.boolean() })
    const answer = parseAnswer('{"note":null,"total":null,"ok":null}', schema.toJSONSchema())
    expect(answer).toStrictEqual({ total: null, ok: null })
  })
})
