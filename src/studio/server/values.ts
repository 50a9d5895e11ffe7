import { UsageError } from '../../core/errors.ts'
import { escapeRegExp, fill, placeholdersOf } from '../../core/params.ts'
import { addSecret, holdsSecret, isPlainWord, knownSecrets, Secret } from '../../core/secrets.ts'
import { PARAM_NAME } from '../../formats/markdown/front-matter.ts'
import type { Draft } from '../../host/standalone/draft.ts'
import { rememberedIn } from '../../literal/expectations.ts'
import { parseTask } from '../../literal/parse.ts'
import { stepsIn } from '../../plan/script.ts'
import { locate } from '../../screen/match.ts'
import { quotesIn } from '../../screen/quotes.ts'
import type { Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import type { DraftView, DraftSentence } from '../protocol.ts'

export type StoredValues = Pick<Draft, 'params' | 'secrets'>

/** The `{parameters}` of the steps. A secret's text lives in this process alone; a spec reads it from the environment. */
export class ParamStore {
  private readonly texts: Map<string, string>
  private readonly secrets: Map<string, { variable: string; text?: string; isInferred?: boolean }>
  /** The names that `Remember` has given, whose values the agent has. */
  private readonly remembered = new Set<string>()

  constructor({ params, secrets }: StoredValues, env: NodeJS.ProcessEnv) {
    this.texts = new Map(Object.entries(params))
    this.secrets = new Map(Object.entries(secrets).map(([name, variable]) => [name, { variable, text: env[variable] }]))
  }

  view(): DraftView['values'] {
    return [
      ...[...this.texts].map(([name, text]) => ({ name, text, isSet: true })),
      ...[...this.secrets].map(([name, { variable, text }]) => ({ name, variable, isSet: Boolean(text) })),
    ]
  }

  /** With `steps`, only those that they use. */
  stored(steps?: DraftSentence[]): StoredValues {
    const used = steps?.flatMap(({ sentence }) => placeholdersOf(sentence))
    const isUsed = ([name]: [string, unknown]): boolean => used?.includes(name) ?? true
    return {
      params: Object.fromEntries([...this.texts].filter(isUsed)),
      secrets: Object.fromEntries([...this.secrets].filter(isUsed).map(([name, { variable }]) => [name, variable])),
    }
  }

  /** For a test runner that Studio starts. */
  env(): Record<string, string> {
    return Object.fromEntries(
      [...this.secrets.values()].flatMap(({ variable, text }) => (text ? [[variable, text]] : [])),
    )
  }

  paramsFor(sentence: string): Record<string, string | Secret> {
    for (const name of rememberedIn(sentence)) this.remembered.add(name)
    const names = placeholdersOf(sentence).filter((name) => !this.remembered.has(name))
    const pairs = names.map((name) => {
      const { text: hidden, isInferred = false } = this.secrets.get(name) ?? {}
      const value = hidden ? new Secret(addSecret({ value: hidden, isInferred })) : this.texts.get(name)
      if (value === undefined) throw new UsageError(`{${name}} has no value yet. Give it one under Values.`)
      return [name, value] as const
    })
    return Object.fromEntries(pairs)
  }

  /** With no text, removes it. */
  set(name: string, text: string | undefined, isSecret: boolean): void {
    if (!PARAM_NAME.test(name)) throw new UsageError('A name is one word, such as email.')
    if (isSecret && text?.trim() === '') throw new UsageError('A secret needs some text.')
    const variable = this.secrets.get(name)?.variable ?? this.variableFor(name)
    this.remembered.delete(name)
    this.texts.delete(name)
    this.secrets.delete(name)
    if (text === undefined) return
    if (isSecret) this.secrets.set(name, { variable, text })
    else this.texts.set(name, text)
  }

  /** The name of the secret that holds this password, which is added if there is none. */
  secretFor(text: string): string {
    const [known] = [...this.secrets].find(([, secret]) => secret.text === text) ?? []
    if (known) return known
    let name = 'password'
    for (let count = 2; this.secrets.has(name) || this.texts.has(name); count++) name = `password${count}`
    // Inferred, so that after the password "wrong" the app's "Wrong password" can still be read and checked.
    this.secrets.set(name, { variable: this.variableFor(name), text, isInferred: true })
    return name
  }

  /**
   * The task with a `{secret}` in place of each password that it spells out: what it types into a password field of
   * this screen, and what has turned out to be a password before.
   */
  withoutPasswords(sentence: string, screen?: Screen): string {
    const passwords = knownSecrets()
    for (const [name, text] of this.texts) {
      if (passwords.some(({ value }) => value === text)) this.set(name, text, true)
    }
    const clauses = parseTask(sentence)
    const actions = clauses && stepsIn(clauses).map(({ action }) => action)
    if (!actions) {
      return passwords.reduce((text, { value }) => {
        const whole = new RegExp(`(?<![\\p{L}\\p{N}{])${escapeRegExp(value)}(?![\\p{L}\\p{N}}])`, 'gu')
        return text.replace(whole, () => `{${this.secretFor(value)}}`)
      }, sentence)
    }
    const typed = actions.flatMap((action) => {
      if (action.do !== 'type' || placeholdersOf(action.text).length > 0 || action.text.trim() === '') return []
      // An everyday word that was once a password may also be searched for.
      const isKnown = holdsSecret(action.text, (known) => !isPlainWord(known))
      const isHidden = screen
        ? isPasswordField(screen, action.target)
        : passwords.some(({ value }) => value === action.text)
      return isKnown || isHidden ? [action.text] : []
    })
    return quotesIn(sentence)
      .filter(({ text }) => typed.includes(text))
      .reduceRight(
        (text, quote) => `${text.slice(0, quote.start)}{${this.secretFor(quote.text)}}${text.slice(quote.end)}`,
        sentence,
      )
  }

  private variableFor(name: string): string {
    const taken = [...this.secrets.values()].map(({ variable }) => variable)
    const stem = `APP_${/^\w+$/.test(name) ? name.toUpperCase() : 'SECRET'}`
    let variable = stem
    for (let count = 2; taken.includes(variable); count++) variable = `${stem}_${count}`
    return variable
  }
}

function isPasswordField(screen: Screen, target: Selector | undefined): boolean {
  if (!target) return screen.elements.some(({ focused, password }) => focused && password)
  if (placeholdersOf(JSON.stringify(target)).length > 0) return false
  const located = locate(screen, fill(target, {}), 'type')
  return located.found === 'one' && located.element.password
}
