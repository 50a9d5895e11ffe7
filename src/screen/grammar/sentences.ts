// One template gives the parsing of a literal sentence, its telling, and its line in a list of sentences.
import { type Slot, SLOTS } from './slots.ts'
import type { Tokens } from './tokens.ts'

type Fields = Record<string, unknown>

/** What an action or a predicate declares. */
export interface Wording {
  /**
   * Templates, such as `(Type|Input) <text> [into <target>]`. A value is told by the first that fits it.
   * - `(a|b c)`: one of these, told as the first. `(the|)` may be left out, and is told
   * - `[a|b]`: may be left out, and is told only for a slot in it that has a value
   * - `<field:slot>`, or `<field>` where the two have one name: one of `slots` or of `SLOTS`
   *
   * A pair gives a template and the fields that it stands for: `['<target> is checked', { state: 'on' }]`.
   */
  sentences?: (string | [template: string, fixed: Fields])[]
  slots?: Record<string, Slot>
}

type Part = { word: string } | { field: string; slot: Slot } | { options: Part[][]; isOptional: boolean }

function compile(template: string, slots: Record<string, Slot>): Part[] {
  const pieces: string[] = template.match(/<[^>]+>|[\p{L}']+|\S/gu) ?? []
  const readOptions = (): Part[][] => {
    const parts: Part[] = []
    for (let piece = pieces.shift(); piece && !')]'.includes(piece); piece = pieces.shift()) {
      if (piece === '|') return [parts, ...readOptions()]
      const [, field, name = field] = /^<(\w+)(?::(\w+))?>$/.exec(piece) ?? []
      const slot = slots[name ?? '']
      if (field && !slot) throw new Error(`The template "${template}" has an unknown slot: ${piece}`)
      if (field && slot) parts.push({ field, slot })
      else parts.push('(['.includes(piece) ? { options: readOptions(), isOptional: piece === '[' } : { word: piece })
    }
    return [parts]
  }
  return readOptions().flat()
}

/** Yields each reading of the parts, with the cursor at its end. */
function* readings([part, ...rest]: Part[], tokens: Tokens, fields: Fields): Generator<Fields> {
  if (!part) yield fields
  else if ('word' in part) {
    if (tokens.take(part.word.toLowerCase())) yield* readings(rest, tokens, fields)
  } else if ('slot' in part) {
    const value = part.slot.read(tokens)
    if (value !== undefined) yield* readings(rest, tokens, { ...fields, [part.field]: value })
  } else {
    const start = tokens.position
    for (const option of part.isOptional ? [...part.options, []] : part.options) {
      tokens.position = start
      yield* readings([...option, ...rest], tokens, fields)
    }
  }
}

function hasSlot(option: Part[]): boolean {
  return option.some((part) => 'slot' in part || ('options' in part && part.options.some(hasSlot)))
}

function append(all = '', text = ''): string {
  return all && /^[^,:%]/.test(text) ? `${all} ${text}` : all + text
}

/** Each choice of each slot, with and without the slots that may be left out. */
function formsOf(parts: Part[]): string[] {
  const waysOf = (part: Part): string[] => {
    if ('word' in part) return [part.word]
    if ('slot' in part) return part.slot.choices ?? [part.slot.example]
    return part.isOptional ? ['', ...part.options.filter(hasSlot).flatMap(formsOf)] : formsOf(part.options[0] ?? [])
  }
  return parts.reduce((heads, part) => heads.flatMap((head) => waysOf(part).map((way) => append(head, way))), [''])
}

/** Gives nothing if `fill` has no words for a slot that cannot be left out. */
function write(parts: Part[], fill: (field: string, slot: Slot) => string | undefined): string | undefined {
  const texts = parts.map((part) => {
    if ('word' in part) return part.word
    if ('slot' in part) return fill(part.field, part.slot)
    const told = part.options.filter((option) => !part.isOptional || hasSlot(option)).map((one) => write(one, fill))
    return told.find((text) => text !== undefined) ?? (part.isOptional ? '' : undefined)
  })
  if (texts.includes(undefined)) return undefined
  return texts.reduce(append, '')
}

/** The sentences of some kinds of `T`, which the field `tag` tells apart. */
export class Sentences<T extends object> {
  private readonly templates: { parts: Part[]; fixed: Fields }[]

  constructor(tag: keyof T, kinds: Readonly<Record<string, Wording>>) {
    this.templates = Object.entries(kinds).flatMap(([name, { sentences = [], slots }]) =>
      sentences.map((sentence) => {
        const [template, fixed] = typeof sentence === 'string' ? [sentence] : sentence
        return { parts: compile(template, { ...SLOTS, ...slots }), fixed: { [tag]: name, ...fixed } }
      }),
    )
  }

  /** Takes the longest sentence that comes next. */
  read(tokens: Tokens): T | undefined {
    const start = tokens.position
    let best: { fields?: Fields; end: number } = { end: start }
    for (const { parts, fixed } of this.templates) {
      tokens.position = start
      for (const fields of readings(parts, tokens, fixed)) {
        if (tokens.position > best.end) best = { fields, end: tokens.position }
      }
    }
    tokens.position = best.end
    return best.fields as T | undefined
  }

  tell(value: T): string | undefined {
    const fields = value as Fields
    return this.templates
      .filter(({ fixed }) => Object.entries(fixed).every(([field, wanted]) => fields[field] === wanted))
      .map(({ parts }) =>
        write(parts, (field, slot) => (fields[field] === undefined ? undefined : slot.tell(fields[field]))),
      )
      .find(Boolean)
  }

  /** The templates' own words, in lower case. */
  words(): string[] {
    const wordsIn = (parts: Part[]): string[] =>
      parts.flatMap((part) =>
        'word' in part ? part.word.toLowerCase() : 'options' in part ? part.options.flatMap(wordsIn) : [],
      )
    return this.templates.flatMap(({ parts }) => wordsIn(parts))
  }

  /** The sentences that completion offers, such as `Scroll down` and `Scroll down on "…"`. */
  forms(): string[] {
    return [...new Set(this.templates.flatMap(({ parts }) => formsOf(parts)))]
  }

  /** One sentence a template, such as `Type "…" into "…"`. */
  examples(): string[] {
    return [...new Set(this.templates.flatMap(({ parts }) => write(parts, (_, { example }) => example) ?? []))]
  }
}
