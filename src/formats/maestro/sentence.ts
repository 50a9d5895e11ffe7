import { placeholdersOf, toTemplate } from '../../core/params.ts'
import { parseCheck, parseTask } from '../../literal/parse.ts'
import { quotesIn } from '../../screen/quotes.ts'
import { filled, interpolated, type CodeLine, literal, object, scriptValue } from './code.ts'
import { CompileError } from './problem.ts'
import { hasUnreadScript, piecesOf, plainOf } from './template.ts'
import { number, ordinal, orientation, permission, point } from './words.ts'

const QUOTE_MARKS = ['""', '“”', '«»']
/** Longer text is passed as a parameter, which keeps a sentence within its limit. */
const LONGEST_QUOTE = 200
/** Stands for an expression in a sentence's words. No text from a flow has it: control characters go into parameters. */
const SLOT = '\0'
const WORDS = { number, ordinal, point, orientation, permission }
const SAMPLES = { number: '1', ordinal: 'first', point: '1, 1', orientation: 'portrait', permission: 'Grant' }

/** One literal sentence in the making. Its methods give the words for a value, and keep what the call needs for it. */
export class SentenceBuilder {
  private readonly params = new Map<string, string>()
  private readonly slots: { code: string; sample: string }[] = []

  /** @param provesAbsence then a script that went wrong must fail the check, as no screen shows what it gives */
  constructor(private readonly provesAbsence = false) {}

  /** Text from the flow, which may hold `${…}`: in quotes where it can be, else as a parameter. */
  text(template: string): string {
    if (this.provesAbsence && hasUnreadScript(template))
      throw new CompileError('Maestro does not run a ${…} with a $ in it, so this could never fail. Write it as \\x24')
    const pieces = piecesOf(template)
    const [only] = pieces
    if (pieces.length === 1 && typeof only === 'object') return this.script(only.script)
    const plain = pieces.filter((piece) => typeof piece === 'string').join(' ')
    const isAwkward =
      plain.length > LONGEST_QUOTE ||
      /\p{Cc}/u.test(plain) ||
      (pieces.length > 1 ? /[{}]/.test(plain) : placeholdersOf(plain).length > 0 || plain.includes('{{'))
    const marks = QUOTE_MARKS.find(([open, close]) => quotesIn(`${open}${plain}${close}`)[0]?.text === plain)
    if (isAwkward || !marks) return this.param('text', filled(template, this.evaluator))
    const inner = pieces.map((piece) => (typeof piece === 'string' ? piece : this.script(piece.script)))
    return `${marks[0]}${inner.join('')}${marks[1]}`
  }

  /** The value of an expression, as text. */
  param(wanted: string, code: string): string {
    let name = wanted
    for (let count = 2; (this.params.get(name) ?? code) !== code; count++) name = `${wanted}${count}`
    this.params.set(name, code)
    return `{${name}}`
  }

  /** A value that becomes grammar, and so is checked: now, or when the flow runs if a script gives it. */
  words(kind: keyof typeof SAMPLES, template: string): string {
    const plain = plainOf(template)
    if (plain !== undefined) return String(WORDS[kind](plain))
    const slot = { code: `${kind}(${filled(template)})`, sample: SAMPLES[kind] }
    return `${SLOT}${this.slots.push(slot) - 1}${SLOT}`
  }

  /** In ms. */
  duration(template: string): string {
    if (plainOf(template) === undefined) return `${this.words('number', template)} ms`
    const ms = Math.max(0, number(template))
    return ms % 1000 === 0 ? `${ms / 1000} ${ms === 1000 ? 'second' : 'seconds'}` : `${ms} ms`
  }

  task(words: string): CodeLine[] {
    return [{ code: `await ${this.call('mobile.task', words, parseTask)}` }]
  }

  assert(words: string): CodeLine[] {
    return [{ code: `await ${this.call('assert', words, parseCheck)}` }]
  }

  /** A free claim, which a model judges. */
  claim(template: string): CodeLine[] {
    const parts = piecesOf(template.replace(/\p{Cc}+/gu, ' ').trim())
    const words = parts.map((part) => (typeof part === 'string' ? toTemplate(part, {}) : this.script(part.script)))
    return [{ code: `await ${this.call('assert', words.join(''), (claim) => claim !== '')}` }]
  }

  sees(words: string, timeout?: number): string {
    return `await ${this.call('mobile.sees', words, parseCheck, timeout)}`
  }

  read(target: string): string {
    return `await ${this.call('mobile.read', target, (words) => parseCheck(`${words} is visible`))}`
  }

  /** @param parse must know the sentence, or a model would be asked what the flow means */
  private call(callee: string, words: string, parse: (sentence: string) => unknown, timeout?: number): string {
    const parts = words.split(SLOT).map((part, index) => (index % 2 === 1 && this.slots[Number(part)]) || part)
    const sample = parts.map((part) => (typeof part === 'string' ? part : part.sample)).join('')
    if (!parse(sample)) throw new CompileError(`there is no literal sentence for it, such as ${literal(sample)}`)
    const params = this.params.size > 0 && object(Object.fromEntries(this.params))
    const options = object({ params, timeout: timeout?.toString() })
    return `${callee}(${interpolated(parts)}${options === '{}' ? '' : `, ${options}`})`
  }

  private script(script: string): string {
    const name = /^(?:\w+\.)*([A-Za-z]\w*)$/.exec(script)?.[1] ?? 'value'
    return this.param(name, scriptValue(script, this.evaluator))
  }

  private get evaluator(): string {
    return this.provesAbsence ? 'js.defined' : 'js'
  }
}

/** An expression for a number that may be written with `${…}`. */
export function numberCode(template: string): string {
  const plain = plainOf(template)
  return plain === undefined ? `number(${filled(template)})` : String(number(plain))
}
