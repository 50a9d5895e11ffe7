import { UsageError } from '../../core/errors.ts'
import { splitExpectations } from '../../literal/expectations.ts'
import { parseCheck, parseTask } from '../../literal/parse.ts'
import { maskQuotes, quotesIn } from '../../screen/quotes.ts'
import { announcesChecks, checkLikeIn, holdsBareCheck, mayBeCheck, misspeltLabel, readKeyword } from './keywords.ts'
import type { MarkdownLine } from './lines.ts'
import { type Place, SpecError } from '../place.ts'
import { firstLink, plainText } from './text.ts'

export interface Sentence {
  kind: 'task' | 'verify' | 'assert' | 'assert.soft'
  text: string
  /** Judged when the test's other steps are done. */
  atEnd: boolean
  place: Place
}

export interface SharedSteps {
  kind: 'do'
  url: string
  /** From `with name="value"`. */
  values: Map<string, string>
  place: Place
}

export type Step = Sentence | SharedSteps

const DO_EXAMPLE = 'do: [Sign in](./steps.md#sign-in)'
// For a text whose quotes are masked, whatever their marks were.
const VALUE = /(?<name>[\p{L}_][\p{L}\p{N}_]*)\s*[=:]\s*(?:"_*"|(?<parameter>\{[^{}\s]+\}))/gu

/** The steps among the lines under one heading. The rest is prose. */
export function stepsOf(lines: MarkdownLine[]): Step[] {
  const steps: Step[] = []
  let checkDepth = Number.POSITIVE_INFINITY
  for (const line of lines) {
    const step = validStepOf(line)
    if (!step) continue
    const isCheck = step.kind !== 'task' && step.kind !== 'do'
    if (!isCheck && line.depth > checkDepth && !readKeyword(plainText(line.markdown))) {
      throw new SpecError(
        line.place,
        'This item is indented under a check. Begin it with "assert:" or "verify:", or move it left.',
      )
    }
    if (line.depth <= checkDepth)
      checkDepth = isCheck && line.isItem && line.depth > 0 ? line.depth : Number.POSITIVE_INFINITY
    steps.push(step)
  }
  return steps
}

/** A literal sentence with a bad value, such as a broken pattern, is refused before any test runs. */
function validStepOf(line: MarkdownLine): Step | undefined {
  try {
    const step = stepOf(line)
    if (step?.kind === 'task' && isBareHead(step.text)) {
      const example = `${step.text.replace(/[\s,:]*$/, '')}: tap "Next"`
      throw new UsageError(
        `A condition or a loop governs only its own line. Put its actions there, as in '${example}'.`,
      )
    }
    if (step?.kind === 'task') splitExpectations(step.text).forEach(({ goal }) => parseTask(goal))
    else if (step && step.kind !== 'do') parseCheck(step.text)
    return step
  } catch (error) {
    throw error instanceof UsageError ? new SpecError(line.place, error.message) : error
  }
}

/** Such as `Repeat 3 times:`, whose actions were put in the items below it. Those would run once, whatever it says. */
function isBareHead(text: string): boolean {
  const head = text.replace(/[\s,:]*$/, '')
  const last = parseTask(`${head}: go back`)?.at(-1)
  return (last?.when ?? last?.times ?? last?.whileTrue) !== undefined
}

function stepOf(line: MarkdownLine): Step | undefined {
  const { place } = line
  const text = plainText(line.markdown)
  const marked = readKeyword(text)
  if (!marked) {
    refuseNearMiss(text, line)
    return line.isItem && text !== '' ? { kind: 'task', text, atEnd: false, place } : undefined
  }
  const { keyword, atEnd, rest } = marked
  if (rest === '' && keyword !== 'do')
    throw new SpecError(place, `"${keyword}:" needs a sentence after it, on the same line.`)
  if (atEnd && (keyword === 'task' || keyword === 'do'))
    throw new SpecError(place, 'Only a check can be put off with @end.')
  if (checkLikeIn(rest))
    throw new SpecError(place, 'This line holds a second step. Give each check a list item of its own.')
  return keyword === 'do' ? sharedStepsOf(line, rest) : { kind: keyword, text: rest, atEnd, place }
}

function refuseNearMiss(text: string, { place, isItem, markdown }: MarkdownLine): void {
  const refuse = (message: string): never => {
    throw new SpecError(place, message)
  }
  const orTask = isItem ? ' If it is something to do, begin it with "task:".' : ''
  const label = misspeltLabel(text) ?? (announcesChecks(text) && text)
  if (isItem && /^~~.+~~$/.test(text))
    refuse('A struck-out step is still a step. Delete it, or put it in <!-- a comment -->.')
  if (label) refuse(`"${label}" is not a keyword here. Begin a check with "assert:" or "verify:".${orTask}`)
  if (checkLikeIn(text)) refuse('A check in the middle of a line would never run. Give it a list item of its own.')
  if (!isItem) {
    if (parseTask(text) ?? parseCheck(text))
      refuse('This reads like a step, but is not a list item. Begin it with "- ".')
    return
  }
  if (mayBeCheck(text) || holdsBareCheck(text) || parseCheck(text) || /(?<!\S)@end\b/i.test(maskQuotes(text))) {
    refuse(`This reads like a check. Begin it with "assert:" or "verify:", colon included.${orTask}`)
  }
  if (/^(?!\w+:\/\/).*\.md(#|$)|^#/.test(firstLink(markdown)?.url ?? ''))
    refuse(`To run shared steps, write "${DO_EXAMPLE}".`)
}

function sharedStepsOf({ markdown, place }: MarkdownLine, rest: string): SharedSteps {
  const [, path, afterPath = ''] = /^(\S*\.md(?:#\S+)?|#\S+)(\s.*)?$/.exec(rest) ?? []
  const link = firstLink(markdown) ?? (path ? { url: path, after: afterPath } : undefined)
  if (!link) throw new SpecError(place, `"do:" needs a link to shared steps, as in "${DO_EXAMPLE}".`)

  const masked = maskQuotes(link.after)
  const quotes = quotesIn(link.after)
  const values = new Map<string, string>()
  for (const { groups: { name = '', parameter } = {}, index } of masked.matchAll(VALUE)) {
    values.set(name, parameter ?? quotes.find(({ start }) => start > index)?.text ?? '')
  }
  const leftover = masked.replace(VALUE, '')
  if (leftover.replace(/\b(?:with|and)\b|[\s,.*_]/gi, '') !== '') {
    throw new SpecError(place, `Only values may follow the link, as in '${DO_EXAMPLE} with email="ada@example.com"'.`)
  }
  return { kind: 'do', url: link.url, values, place }
}
