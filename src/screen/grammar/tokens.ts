import { UsageError } from '../../core/errors.ts'
import { quotesIn } from '../quotes.ts'
import { isMask } from '../../core/secrets.ts'

interface Token {
  /** A `value` is a quoted text or a bare `{parameter}`. A `word` is in lower case, and may be a punctuation mark. */
  kind: 'value' | 'id' | 'regex' | 'word'
  text: string
}

const SMALL = 'zero one two three four five six seven eight nine ten'
const TEENS = 'eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'

const NUMBER_WORDS = new Map<string, number>([
  ...`${SMALL} ${TEENS}`.split(' ').map((word, index) => [word, index] as const),
  ...TENS.split(' ').map((word, index) => [word, 20 + 10 * index] as const),
])

const TOKEN = new RegExp(
  [
    /(?<parameter>\{[\p{L}_][\p{L}\p{N}_]*\})/u,
    /#(?<id>[\p{L}\p{N}_{}$.:/-]*[\p{L}\p{N}_}$/-])/u,
    // The hyphen of "double-tap" reads as a space.
    /(?<skipped>[\s\p{Cf}]+|(?<=\p{L})[-‐‑](?=\p{L}))/u,
    /\d+(?:\.\d+)?|\p{L}+(?:['’]\p{L}+)?|./u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
)

function unquotedTokens(text: string): Token[] {
  return [...text.matchAll(TOKEN)].flatMap((match): Token[] => {
    const { parameter, id, skipped } = match.groups ?? {}
    if (skipped) return []
    if (parameter) return [{ kind: 'value', text: parameter }]
    // In "Tap #3" the sign means "number".
    if (id && !/^\d+$/.test(id)) return [{ kind: 'id', text: id }]
    return [{ kind: 'word', text: match[0].normalize('NFKC').toLowerCase().replace('’', "'") }]
  })
}

function tokenize(sentence: string): Token[] {
  const tokens: Token[] = []
  let from = 0
  for (const { start, end, text, isRegex } of quotesIn(sentence)) {
    // A `secret()` in a template literal leaves its mask, whose marks are also quotes. It stands for the secret only whole.
    const quoted = sentence.slice(start, end)
    const value = isMask(quoted) ? quoted : text
    tokens.push(...unquotedTokens(sentence.slice(from, start)), { kind: isRegex ? 'regex' : 'value', text: value })
    from = end
  }
  return [...tokens, ...unquotedTokens(sentence.slice(from))]
}

/** A cursor over a sentence. Each method moves on only when it finds what it was asked for. */
export class Tokens {
  readonly #tokens: Token[]
  /** How many tokens have been taken. */
  position = 0
  /** Why a value that was read cannot be right. It is an error if the sentence turns out to be literal. */
  mistake?: string

  constructor(sentence: string) {
    this.#tokens = tokenize(sentence)
  }

  /** Takes the first of the phrases that comes next, and returns it. */
  take<Phrase extends string>(...phrases: readonly Phrase[]): Phrase | undefined {
    const isWordAt = (word: string, offset: number): boolean => {
      const token = this.#tokens[this.position + offset]
      return token?.kind === 'word' && token.text === word
    }
    const phrase = phrases.find((one) => one.split(' ').every(isWordAt))
    this.position += phrase?.split(' ').length ?? 0
    return phrase
  }

  /** A quoted text or a bare `{parameter}`, exactly as written. */
  value(): string | undefined {
    return this.#next(({ kind }) => kind === 'value')
  }

  /** A value that is not blank. */
  name(): string | undefined {
    return this.#next(({ kind, text }) => kind === 'value' && text.trim() !== '')
  }

  id(): string | undefined {
    return this.#next(({ kind }) => kind === 'id') ?? this.attempt(() => this.take('#') && this.name())
  }

  /** In digits or as one word, with no sign. */
  number(): number | undefined {
    const text = this.#next(
      ({ kind, text }) => kind === 'word' && (/^\d+(\.\d+)?$/.test(text) || NUMBER_WORDS.has(text)),
    )
    return text === undefined ? undefined : (NUMBER_WORDS.get(text) ?? Number(text))
  }

  signedNumber(): number | undefined {
    const sign = this.take('-', '−') ? -1 : 1
    const size = this.number()
    return size && sign * size
  }

  regex(): string | undefined {
    return this.#next(({ kind }) => kind === 'regex')
  }

  /** Runs a rule, and goes back to where it began if the rule finds nothing. */
  attempt<Result>(rule: () => Result | undefined): Result | undefined {
    const start = this.position
    const result = rule()
    if (result === undefined) this.position = start
    return result
  }

  /** Takes a closing full stop, if nothing follows it. @throws UsageError at the end of a sentence with a `mistake` */
  end(): boolean {
    const isEnd = this.attempt(() => {
      this.take('.', '!', '。')
      return this.position === this.#tokens.length || undefined
    })
    if (isEnd && this.mistake) throw new UsageError(this.mistake)
    return isEnd ?? false
  }

  #next(isWanted: (token: Token) => boolean): string | undefined {
    const token = this.#tokens[this.position]
    if (!token || !isWanted(token)) return undefined
    this.position++
    return token.text
  }
}
