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
    ...more,
  })
export const passes = (cited, predicates = [], more = {}) => verdict('passed', cited, { predicates, ...more })
export const fails = (cited, more) => verdict('failed', cited, more)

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
    planReview: { objection: '' },
    restate: { predicates: [] },
  }
  return (request) => {
    const given = left[request.purpose] ?? defaults[request.purpose]
    const answer = Array.isArray(given) ? given.shift() : given
    if (answer === undefined) throw new Error(`The script has no more answers for "${request.purpose}".`)
    return typeof answer === 'function' ? answer(request) : answer
  }
}
