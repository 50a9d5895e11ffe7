// Scripts for the scripted model. Like a real model, they see only the request: they pick elements off its numbered list.

/** The number of the last-listed screen's first line that has all of `words`. With `after`, the search starts at that line. */
export function numberOf(request, words, after) {
  const lines = request.text.slice(request.text.lastIndexOf('<screen>')).split('\n')
  const has = (line, wanted) => [wanted].flat().every((word) => line.includes(/^[#"]/.test(word) ? word : `"${word}"`))
  const start = after ? lines.findIndex((line) => has(line, after)) : 0
  const line =
    start >= 0 && lines.slice(start).find((candidate) => /^\s*\[\d+\]/.test(candidate) && has(candidate, words))
  if (!line) throw new Error(`The script found no ${words} in:\n${lines.join('\n')}`)
  return Number(/\[(\d+)\]/.exec(line)[1])
}

/** Each of these makes one turn of the Operator. */
export const act =
  (action, more = {}) =>
  (request) => ({
    explanation: 'Scripted.',
    isLast: false,
    action: typeof action === 'function' ? action(request) : action,
    ...more,
  })
export const tap = (words, { after, ...more } = {}) =>
  act((request) => ({ do: 'tap', target: numberOf(request, words, after) }), more)
export const type = (words, text, more) =>
  act((request) => ({ do: 'type', target: numberOf(request, words), text }), more)
export const done = (more) => act({ do: 'done' }, more)
export const last = (turn) => async (request) => ({ ...(await turn(request)), isLast: true })

/** A verdict of the Checker, on a claim or in a review, that cites the lines with these labels or `#ids`. */
const verdict =
  (result, cited, more = {}) =>
  (request) => ({
    about: 'presence',
    evidence: `Scripted: ${result}, by ${cited.join(', ')}.`,
    citations: cited.map((words) => ({ element: numberOf(request, words), text: '' })),
    verdict: result,
    predicates: [],
    selfContained: true,
    ...more,
  })
export const passes = (cited, predicates = [], more = {}) => verdict('passed', cited, { predicates, ...more })
export const fails = (cited, more) => verdict('failed', cited, more)

/** A challenge with these edits, each a list of `[do, label or #id, text, other]`. */
export const challenges =
  ({ breaking = [], harmless = [], ...more } = {}) =>
  (request) => {
    const stepOf = ([name, words, text = '', other]) => ({
      do: name,
      element: words ? numberOf(request, words) : 0,
      other: other ? numberOf(request, other) : 0,
      text,
    })
    const editOf = (steps) => ({ why: 'Scripted', steps: steps.map(stepOf) })
    return {
      cues: [],
      ...more,
      breaking: [blankScreen(request), ...breaking.map(editOf)],
      harmless: harmless.map(editOf),
    }
  }

/** The one edit that makes any claim false. */
function blankScreen({ text }) {
  const numbers = [...text.slice(text.lastIndexOf('<screen>')).matchAll(/^\s*\[(\d+)\]/gm)].map(([, number]) =>
    Number(number),
  )
  return {
    why: 'The screen is blank',
    steps: [...numbers.map((element) => ({ do: 'remove', element })), { do: 'setToast' }],
  }
}

/**
 * Answers by purpose, as in `brain({ act: [tap('Cart')], review: passes(['Total']) })`.
 * A list is used up in order; anything else answers every time.
 */
export function brain(answers) {
  const left = Object.fromEntries(
    Object.entries(answers).map(([purpose, given]) => [purpose, Array.isArray(given) ? [...given] : given]),
  )
  const defaults = {
    plan: { plan: '- [ ] Reach the goal' },
    popup: { concernsStep: false, reportsProblem: false, titleTellsKind: false },
    secondOpinion: { servesGoal: true },
    planReview: { objection: '' },
    challenge: challenges(),
    restate: { predicates: [] },
  }
  return (request) => {
    const given = left[request.purpose] ?? defaults[request.purpose]
    const answer = Array.isArray(given) ? given.shift() : given
    if (answer === undefined) throw new Error(`The script has no more answers for "${request.purpose}".`)
    return typeof answer === 'function' ? answer(request) : answer
  }
}
