import { mapTexts, placeholdersOf, templated, textsInData, type Values } from '../../../core/params.ts'
import type { ScreenMark, ScriptStep, ValueReader } from '../../../plan/script.ts'
import type { TaskEntry } from '../../../recording/entry.ts'
import { portableMark, wholeNames } from './portable-mark.ts'
import { countIn, type NamedValues, pick, withoutPlaceholders } from './named-values.ts'

type Body = Omit<TaskEntry, 'kind' | 'sentence'>

/**
 * A task's entry as it is stored, or why it cannot be. Its actions and its effect come with the placeholders that
 * models named in them.
 * An action's name also stands for a label of a mark or a reader that is its whole value, unless that could be another's.
 */
export function portableTask(body: Body, named: NamedValues): Body | string {
  const actions = body.steps.map(({ action }) => action)
  const carried = namesIn(actions)
  const effect = body.effect ?? []
  const read = namesIn([actions, effect]).filter((name) => named.wasRead(name))
  const constants = mapTexts(actions, withoutPlaceholders)
  const { all } = named
  const valueFor = (name: string): string => all[name] ?? ''
  const isConstant = (value: string): boolean => countIn(constants, value) > 0 || named.isAlsoConstant(value)
  const isSpelledOut = (value: string): boolean => countIn(mapTexts(effect, withoutPlaceholders), value) > 0
  const isAmbiguous = (name: string): boolean => {
    const value = valueFor(name)
    const hasTwin = Object.keys(all).some((other) => other !== name && all[other] === value)
    return hasTwin || isConstant(value)
  }
  const isClear = (name: string): boolean => !isAmbiguous(name) && /\p{L}/u.test(valueFor(name))
  const names = pick(named.params, carried.filter(isClear))
  const readersOf = ({ reads = [] }: ScriptStep): ValueReader[] =>
    wholeNames(
      reads.filter(({ name }) => read.includes(name)),
      names,
    )
  const inReaders = mapTexts(body.steps.flatMap(readersOf), withoutPlaceholders)
  // What only an expectation or the rest of the sentence uses has not shaped these steps.
  const shaping = body.goal === undefined ? Object.keys(named.params) : placeholdersOf(body.goal)
  const tied = [
    ...named.tied,
    // "Add {n}" became two taps.
    ...shaping.filter((name) => !carried.includes(name)),
    ...carried.filter((name) => isSpelledOut(valueFor(name)) && !isConstant(valueFor(name))),
    // The code beside "Room 2" may be that of room {n}, or not.
    ...carried.filter((name) => !named.wasRead(name) && countIn(inReaders, valueFor(name)) > 0),
  ]
  const unread = tied.find((name) => named.wasRead(name)) ?? firstUnread(body, named.params)
  if (named.unrepeatable) return named.unrepeatable
  if (unread) return `It used a value from the screen, {${unread}}, in a way that a replay could not repeat.`

  const markOf = (mark?: ScreenMark): ScreenMark | undefined => {
    const lasting = mark?.anchors.filter((anchor) => read.every((name) => countIn(anchor, valueFor(name)) === 0))
    return mark && portableMark({ ...mark, anchors: lasting ?? [] }, pick(named.params, carried), names)
  }
  const steps = body.steps.map((step): ScriptStep => {
    const reads = readersOf(step)
    return { ...step, screen: markOf(step.screen), reads: reads.length > 0 ? reads : undefined }
  })
  const only = tied.length > 0 ? pick(named.params, tied) : undefined
  return {
    ...templated({ ...body, steps: [], effect: [] }, {}),
    steps,
    effect: body.effect,
    screen: markOf(body.screen),
    only,
  }
}

function namesIn(data: object): string[] {
  return [...new Set(textsInData(data).flatMap(({ text }) => placeholdersOf(text)))]
}

/** A name that an action or the effect uses, and that neither a parameter nor an earlier step gives. */
function firstUnread({ steps, effect = [] }: Body, params: Values): string | undefined {
  const known = new Set(Object.keys(params))
  for (const { action, reads = [] } of steps) {
    for (const { name } of reads) known.add(name)
    const unknown = namesIn(action).find((name) => !known.has(name))
    if (unknown) return unknown
  }
  return namesIn(effect).find((name) => !known.has(name))
}
