import type { Action } from '../../../actions/action.ts'
import { fillKnown, placeholdersOf, templated, textsInData, toTemplate, type Values } from '../../../core/params.ts'
import type { ValueReader } from '../../../plan/script.ts'
import type { Selector } from '../../../screen/selector.ts'
import { foldText } from '../../../screen/text.ts'
import { holdsSecret } from '../../../core/secrets.ts'

/** Where a model says that the values in its action come from. */
export interface Naming {
  /** The names whose values it chose the target by. */
  target: string[]
  /** The text or the link as it wrote it, with `{names}` in it. */
  written?: string
}

/** The values that one task knows by name: its sentence's parameters, and what it has read off the screen. */
export class NamedValues {
  /** Names whose values shaped the task in a way that no placeholder stands for. */
  readonly tied = new Set<string>()
  /** Why the task cannot be recorded, once it has used a value that a replay could not get. */
  unrepeatable?: string
  /** What the Operator has read since its last action. A value that cannot be found again has no reader. */
  readonly pending = new Map<string, ValueReader | undefined>()
  /** What the phone has shown during the task. */
  readonly shown = new Set<string>()
  /** The labels that the Operator read values from. */
  readonly sources = new Map<string, { label: string; pattern: string }>()
  private readonly read = new Map<string, string>()

  constructor(
    private readonly sentence: string,
    private readonly values: Values,
  ) {}

  /** `Remember` may add to them while the task runs. */
  get params(): Values {
    return pick(this.values, placeholdersOf(this.sentence))
  }

  get all(): Values {
    return { ...Object.fromEntries(this.read), ...this.params }
  }

  remember(name: string, value: string): void {
    this.read.set(name, value)
  }

  wasRead(name: string): boolean {
    return this.read.has(name)
  }

  /** For models: values filled in, secrets left as their placeholders. */
  show(template: string): string {
    return fillKnown(template, this.open())
  }

  /** Tells a model which of a goal's values are parameters. Empty if none is. */
  describe(template: string): string {
    const names = [...new Set(placeholdersOf(template))]
    if (names.length === 0) return ''
    return `As written, with its parameters: ${template}\n${this.legend(names)}`
  }

  describeRead(): string {
    return this.read.size > 0 ? `You have read:\n${this.legend([...this.read.keys()])}` : ''
  }

  /** A model's action as a recording stores it. Only what the model named becomes a placeholder. */
  write(action: Action, { target: named, written }: Naming = { target: [] }): Action {
    const { all } = this
    const typed = placeholdersOf(written ?? '').filter((name) => Object.hasOwn(all, name))
    // A secret can be stored in no other way.
    const secrets = Object.keys(all).filter((name) => holdsSecret(all[name] ?? ''))
    const { text: _text, url: _url, ...place }: Action & { text?: string; url?: string } = action
    const known = named.filter((name) => Object.hasOwn(all, name))
    const placed = known.filter((name) => {
      const places = countIn(place, all[name] ?? '')
      const hasTwin = known.some((other) => other !== name && all[other] === all[name])
      // In the button "2" of the row "Room 2", only one is the parameter.
      const isNumberTwice = places + Number(typed.includes(name)) > 1 && !/\p{L}/u.test(all[name] ?? '')
      const isPlaced = places > 0 && !hasTwin && !isNumberTwice
      if (!isPlaced && (places > 0 || !typed.includes(name))) this.tied.add(name)
      return isPlaced
    })
    const stored = { ...templated(action, pick(all, [...placed, ...secrets])), ...this.besideSource(action, placed) }
    if (written === undefined || !('text' in stored || 'url' in stored)) return stored
    return { ...stored, ['text' in stored ? 'text' : 'url']: this.writeText(written, secrets) }
  }

  /** Whether the value also stands in the sentence by itself, as the 2 of "Room 2 for {guests}" may. */
  isAlsoConstant(value: string): boolean {
    return countIn({ text: withoutPlaceholders(this.sentence) }, value) > 0
  }

  /** A target in the row of a label that was read from must not be bound to today's value. */
  private besideSource(action: Action, placed: string[]): { target: Selector } | undefined {
    const target = 'target' in action ? action.target : undefined
    const anchor = foldText(target?.nextTo?.label ?? '')
    // On a later screen, a bare value may be another's.
    const isSource = (name: string, label: string): boolean =>
      foldText(label) === anchor && (this.pending.has(name) || label !== this.all[name])
    const [name, source] = [...this.sources].find(([read, { label }]) => isSource(read, label)) ?? []
    if (!target || !source) return undefined
    const pattern = toTemplate(source.pattern, {}).replace(/<value>|<text>/, `{${name}}`)
    return { target: { ...templated(target, pick(this.all, placed)), nextTo: { pattern } } }
  }

  private writeText(written: string, secrets: string[]): string {
    const { all } = this
    // A value typed out in full may be the parameter, or only look like it.
    for (const [name, value] of Object.entries(all)) {
      const isTypedOut = countIn({ text: withoutPlaceholders(written) }, value) > 0
      if (isTypedOut && !secrets.includes(name) && !this.isAlsoConstant(value)) this.tied.add(name)
    }
    const isKnown = (piece: string): boolean => placeholdersOf(piece).some((name) => Object.hasOwn(all, name))
    return written
      .split(/((?<!\{)\{[^{}]+\})/)
      .map((piece) => (isKnown(piece) ? piece : toTemplate(fillKnown(piece, {}), pick(all, secrets))))
      .join('')
  }

  private open(): Values {
    return Object.fromEntries(Object.entries(this.all).filter(([, value]) => !holdsSecret(value)))
  }

  private legend(names: string[]): string {
    const shown = this.open()
    return names
      .map((name) => `- {${name}} is ${Object.hasOwn(shown, name) ? JSON.stringify(shown[name]) : 'a secret'}`)
      .join('\n')
  }
}

export function pick(values: Values, names: string[]): Values {
  return Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)))
}

/** How often the value stands whole in the texts of an action, a predicate or a mark. */
export function countIn(data: object, value: string): number {
  return textsInData(templated(data, { value })).flatMap(({ text }) => placeholdersOf(text)).length
}

export function withoutPlaceholders(template: string): string {
  return fillKnown(template, Object.fromEntries(placeholdersOf(template).map((name) => [name, ' '])))
}

/** Models write a name with its braces as often as without. */
export function withoutBraces(name: string): string {
  return name.replace(/^\{|\}$/g, '')
}
