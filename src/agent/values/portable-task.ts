import { mapTexts, placeholdersOf, templated, type Values } from '../../plan/params.ts'
import type { ScreenMark, ScriptStep } from '../../plan/script.ts'
import type { TaskEntry } from '../../recording/entry.ts'
import { countIn, type NamedValues, pick, withoutPlaceholders } from './named-values.ts'

type Body = Omit<TaskEntry, 'kind' | 'sentence'>

/**
 * A task's entry as it is stored, or why it cannot be. Its actions and its effect come with the placeholders that
 * models named in them. The actions' names also stand for their values in the marks of its screens, unless such a value could be another's.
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
  // What only an expectation or the rest of the sentence uses has not shaped these steps.
  const shaping = body.goal === undefined ? Object.keys(named.params) : placeholdersOf(body.goal)
  const tied = [
    ...named.tied,
    // "Add {n}" became two taps.
    ...shaping.filter((name) => !carried.includes(name)),
    ...carried.filter((name) => isSpelledOut(valueFor(name)) && !isConstant(valueFor(name))),
  ]
  const unread = tied.find((name) => named.wasRead(name)) ?? firstUnread(body, named.params)
  if (named.unrepeatable) return named.unrepeatable
  if (unread) return `It used a value from the screen, {${unread}}, in a way that a replay could not repeat.`

  const clear = carried.filter((name) => !isAmbiguous(name))
  const params = pick(named.params, clear)
  const markOf = (mark?: ScreenMark): ScreenMark | undefined => {
    const lasting = mark?.anchors.filter((anchor) => read.every((name) => countIn(anchor, valueFor(name)) === 0))
    return mark && templated({ ...mark, anchors: lasting ?? [] }, params)
  }
  const steps = body.steps.map(({ action, screen, reads = [], ...step }): ScriptStep => {
    const used = reads.filter(({ name }) => read.includes(name))
    return { ...step, action, screen: markOf(screen), reads: used.length > 0 ? templated(used, params) : undefined }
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
  const names = new Set<string>()
  mapTexts(data, (text) => {
    for (const name of placeholdersOf(text)) names.add(name)
    return text
  })
  return [...names]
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
