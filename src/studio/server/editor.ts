import { UsageError } from '../../core/errors.ts'
import { readKeyword } from '../../formats/markdown/keywords.ts'
import { checkSentence, parseCheck } from '../../literal/parse.ts'
import { isSameRect, type Rect } from '../../screen/geometry.ts'
import { elementAt } from '../../screen/hit.ts'
import { outcomeOf } from '../../trace/explain.ts'
import type { Gesture, DraftSentence } from '../protocol.ts'
import { sentenceFor } from './gestures.ts'
import type { Phones } from './phones.ts'
import type { Player } from './player.ts'
import type { ListedStep, StepList } from './step-list.ts'

/** Turns what the user types and does by hand into steps. With `keep`, one that passes joins the list. */
export class Editor {
  /** The last gesture, if it was a tap on a field. */
  private tapOnField?: { step: ListedStep; bounds: Rect }

  constructor(
    private readonly list: StepList,
    private readonly player: Player,
    private readonly phones: Phones,
  ) {}

  try({ keep, ...typed }: DraftSentence & { keep: boolean }): Promise<boolean> {
    const step = this.list.create(this.understand(typed))
    return this.player.try(this.phones.current, step, () => keep && this.list.add(step))
  }

  gesture({ read, gesture, keep }: { read: number; gesture: Gesture; keep: boolean }): Promise<boolean> {
    const { list, tapOnField } = this
    const phone = this.phones.current
    const screen = phone.mirror.screenOf(read)
    if (!screen) throw new UsageError('The screen has changed since. Try again.')
    const sentence = sentenceFor(screen, gesture, (text) => list.values.secretFor(text))
    const step = list.create({ kind: 'task', sentence })
    const touched = gesture.is === 'tap' ? elementAt(screen, gesture.at) : undefined
    this.tapOnField = touched?.role === 'input' ? { step, bounds: touched.bounds } : undefined

    // Typing into a field taps it too, unless that tap opened another page.
    const field = gesture.is === 'type' && sentence.includes(' into ') ? screen.elements[gesture.into ?? -1] : undefined
    const needless = field && tapOnField && isSameRect(field.bounds, tapOnField.bounds) ? tapOnField.step : undefined
    return this.player.try(
      phone,
      step,
      () => keep && list.add(step, list.steps.at(-1) === needless ? needless : undefined),
    )
  }

  /** One step on the screen as it is, or all from a fresh start of the app. */
  async run(only?: number): Promise<boolean> {
    const phone = this.phones.current
    if (only !== undefined) return this.player.try(phone, this.list.get(only))
    const { steps } = this.list
    const { status, error } = await this.player.play(phone, steps, 'Run all steps')
    const hasRedStep = steps.some(({ record }) => record && outcomeOf(record) !== 'passed')
    if (status === 'failed' && !hasRedStep) throw new UsageError(error ?? 'The steps did not pass.')
    return status === 'completed'
  }

  add(typed: DraftSentence): void {
    this.list.add(this.list.create(this.understand(typed)))
  }

  edit(id: number, typed: DraftSentence): void {
    this.list.edit(id, this.understand(typed))
  }

  /** A line is read as in a Markdown spec, and a literal check is never taken for a task. */
  private understand(typed: DraftSentence): DraftSentence {
    const line = typed.sentence.replace(/\s*\n\s*/g, ' ').replace(/^[-*] /, '')
    const marked = readKeyword(line)
    if (marked && (marked.keyword === 'do' || marked.keyword === 'assert.soft' || marked.atEnd)) {
      throw new UsageError('Studio takes tasks, "assert:" and "verify:". Add other kinds of step to the saved spec.')
    }
    const sentence = marked?.rest ?? line
    checkSentence(sentence)
    const chosen = (marked?.keyword as DraftSentence['kind'] | undefined) ?? typed.kind
    const kind = chosen === 'task' && parseCheck(sentence) ? 'assert' : chosen
    const screen = this.phones.shown?.mirror.screen
    return { kind, sentence: kind === 'task' ? this.list.values.withoutPasswords(sentence, screen) : sentence }
  }
}
