import { escapeRegExp, placeholdersOf, fillText, type Values } from '../../core/params.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { secretHoldersOn, secretPartsOn } from '../../screen/secrets.ts'
import { foldText, quote, textsOf } from '../../screen/text.ts'
import type { Problem, StepRecord } from '../../trace/record.ts'
import { addSecret, holdsSecret, maskForModel, redact } from '../../core/secrets.ts'

/** Masking anything shorter would mangle every message. */
const SHORTEST_PASSWORD = 3
const LONE_CHARACTER = /"[^"\s,:]"|(?<=\| )[^\s|](?= \||$)/gu

/**
 * What one attempt must keep out of what it writes, besides the known secrets: the pieces of a secret that a screen
 * has split up, and a task's plain parameters until it is clear that they are not passwords.
 */
export class Masking {
  /** Some screen has shown a secret, or a filled password field. */
  hasMetSecret = false
  private values: Values = {}
  private task = ''
  /** The names of the parameters that are written as `{name}` for now. */
  private withheld = new Set<string>()
  /** The pieces that this step has seen, and the mask of their secret. */
  private readonly pieces = new Map<string, string>()
  private screen?: Screen

  /** A step begins, on the screen that was read last. */
  begin(values: Values = {}, task = ''): void {
    this.values = values
    this.task = task
    const mayBePassword = (value = ''): boolean => value.trim().length >= SHORTEST_PASSWORD && !holdsSecret(value)
    this.withheld = new Set(placeholdersOf(task).filter((name) => mayBePassword(values[name])))
    this.pieces.clear()
    if (this.screen) this.see(this.screen)
  }

  see(screen: Screen): void {
    this.screen = screen
    const passwordFields = screen.elements.filter(({ password }) => password)
    for (const [name, value] of Object.entries(this.values)) {
      if (passwordFields.some((field) => isNamed(field, name))) inferSecret(value)
    }
    if (this.withheld.size > 0) this.release(textsOf(screen).join('\n'))
    for (const [{ text, description }, mask] of secretPartsOn(screen)) {
      this.pieces.set(text || description, mask.replace(/ part .*›/, '›'))
    }
    this.hasMetSecret ||= passwordFields.some(({ text }) => text !== '') || secretHoldersOn(screen).length > 0
  }

  /** Call it before the text is sent or written. What the user gave for a password field is a secret from then on. */
  beforeTyping(text: string, field: Element | undefined): void {
    if (!field) return
    if (!field.password) return this.release(text)
    const values = Object.values(this.values)
    const isGiven = values.includes(text) || this.task.includes(text)
    for (const value of isGiven ? [text] : values.filter((one) => text.includes(one))) inferSecret(value)
  }

  /** The parameters in this text are on the screen, or are looked for there, so they are no passwords. */
  release(text: string): void {
    const folded = foldText(text)
    for (const name of this.withheld) if (folded.includes(foldText(this.values[name] ?? ''))) this.withheld.delete(name)
  }

  isPiece(text: string): boolean {
    return this.pieces.has(text)
  }

  /** The sentence with those of its parameters filled in that may be written. */
  fill(sentence: string): string {
    const shown = Object.entries(this.values).map(([name, value]) => [
      name,
      this.isWithheld(name) ? `{${name}}` : value,
    ])
    return redact(fillText(sentence, Object.fromEntries(shown)))
  }

  write(text: string): string {
    let written = redact(text)
    for (const name of this.withheld) {
      const value = this.values[name] ?? ''
      const forms = [value, quote(value).slice(1, -1)].map(escapeRegExp).join('|')
      written = written.replace(new RegExp(`(?<![\\p{L}\\p{N}{‹])(?:${forms})(?![\\p{L}\\p{N}])`, 'gu'), `{${name}}`)
    }
    return this.withoutPieces(written)
  }

  withoutPieces(text: string): string {
    let written = text
    for (const [piece, mask] of this.pieces) {
      // A keypad's other keys go too, or the gaps among them would spell the secret.
      if (piece.length === 1) written = written.replace(LONE_CHARACTER, `"${mask}"`)
      else written = written.replaceAll(quote(piece), `"${mask}"`)
    }
    return written
  }

  /** Masks all that a step says, in place. */
  writeStep(step: StepRecord): void {
    this.writeFields(step, ['sentence', 'evidence', 'plan', 'needsModel'])
    if (step.problem) this.writeProblem(step.problem)
    for (const event of step.events) this.writeFields(event, ['title', 'detail', 'screenText'])
    for (const call of step.calls ?? []) this.writeFields(call, ['answer'])
    for (const check of step.checks) this.writeStep(check)
  }

  writeProblem(problem: Problem): void {
    // With one mask for every spelling, what was expected would read the same as what was seen.
    problem.expected &&= maskForModel(problem.expected)
    this.writeFields(problem, ['message', 'expected', 'seen', 'stack', 'hint'])
  }

  private writeFields<Field extends string>(data: { [name in Field]?: string }, fields: Field[]): void {
    for (const field of fields) {
      const text = data[field]
      if (text) data[field] = this.write(text)
    }
  }

  private isWithheld(name: string): boolean {
    return this.withheld.has(name) && !holdsSecret(this.values[name] ?? '')
  }
}

function inferSecret(value: string): void {
  if (value.trim().length >= SHORTEST_PASSWORD) addSecret({ value, isInferred: true })
}

/** The field's id or label is the name, or ends in it, as `login_pin` does in `pin`. */
function isNamed({ id, hint, description }: Element, name: string): boolean {
  const wordsOf = (label: string): string =>
    ` ${foldText(label.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').replace(/[^\p{L}\p{N}]+/gu, ' '))}`
  return [id, hint, description].some((label) => label !== '' && wordsOf(label).endsWith(wordsOf(name)))
}
