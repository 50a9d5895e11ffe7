// Tells the phrases of a task apart: which ask for an action, and which state what should be so.
// Every function here takes text whose quotes are masked.

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`

const CLAIM_VERB = new RegExp(
  `\\b${anyOf(`
    is are was were has have had does did can cannot will should must \\w+n['’]t (?:it|there)['’]s you\\s+see
    shows? says reads displays contains? includes holds lists equals? matches appears? disappears? exists? remains?
    stays? becomes? opens closes loads works changes updates increases decreases drops goes gets starts stops
    succeeds fails happens turns looks appeared disappeared opened changed became went increased decreased
  `)}\\b`,
  'i',
)

// A verb after one of these belongs to a side clause: "check the box that is next to Terms".
const SIDE_CLAUSE = new RegExp(
  `\\b${anyOf('that which who whose where when whenever if once until unless after before while as so because you')}\\b`,
  'i',
)

const ACTION_VERB = new RegExp(
  `^${anyOf(`
    tap click press touch double long type enter input fill clear turn switch toggle scroll swipe drag hide launch
    restart relaunch open close dismiss go return navigate select choose pick add put remove delete save submit send
    sign log logout search find set change edit create take wait pay buy place apply check uncheck confirm verify
    cancel continue proceed finish accept allow deny enable disable refresh reload try repeat leave use do make
  `)}\\b`,
  'i',
)

// Any other verb gives itself away by its object: "archive the mail".
const VERB_WITH_OBJECT = /^(?<word>\p{L}+)\s+(?:the|an?|it|them|my|this)\b/iu
const NOT_A_VERB = new RegExp(
  `^(?:\\p{L}*(?:[^s]s|ed|ing|ly)|${anyOf(`
    not also all both even just still now only then that in on at to of for from with without by under over above below
    beside near behind inside after before about like than or but nor half twice if when while be
  `)})$`,
  'iu',
)

const DEMONSTRATED = /^(?:\S+$|(?:box|checkbox|option|order|item|one|e-?mail|address|number|payment|choice)\b)/i
const MODAL = /\b(?:should|shouldn['’]t|must|(?:is|are)\s+expected\s+to)\b/i

/** Whether a phrase has a main verb of the kind that claims have. */
export function statesSomething(phrase: string): boolean {
  const verb = CLAIM_VERB.exec(phrase)
  return verb !== null && !SIDE_CLAUSE.test(phrase.slice(0, verb.index))
}

/** Whether a phrase reads as an order. "Search results are shown" only begins like one. */
export function ordersSomething(phrase: string): boolean {
  if (statesSomething(phrase)) return false
  const word = VERB_WITH_OBJECT.exec(phrase)?.groups?.word
  return ACTION_VERB.test(phrase) || (word !== undefined && !NOT_A_VERB.test(word))
}

/** Whether a claim tells what must be done first: "… after you tap Apply", "tapping Apply lowers the total". */
export function namesTrigger(claim: string): boolean {
  return /\b(?:(?:after|when|once)\s+(?:you|we|I)\s|(?:tapping|clicking|pressing|typing|entering|swiping)\s)/i.test(
    claim,
  )
}

/** Where the claim starts in a phrase such as "check that …"; undefined when the phrase expects nothing. */
export function claimStart(phrase: string): number | undefined {
  const opener =
    /^(?:(?:please|also|now)\s+)?(?:double[-\s])?(?<verb>check|verify|confirm|validate|see|observe|assert|ensure|make\s+(?:sure|certain)|expect(?:ed(?:\s+result)?(?=\s*:))?)\b\s*(?<link>:|to\s+see\s+(?:that|if|whether)\b|(?:that|if|whether)\b)?\s*/i.exec(
      phrase,
    )
  if (!opener) return isShouldClaim(phrase) ? 0 : undefined
  const { verb = '', link = '' } = opener.groups ?? {}
  const rest = phrase.slice(opener[0].length)
  return rest !== '' && opensClaim(verb.toLowerCase(), link.toLowerCase(), rest) ? opener[0].length : undefined
}

function opensClaim(verb: string, link: string, rest: string): boolean {
  if (/^(?:assert|expect)/.test(verb)) return true
  // "Make sure to save" and "make sure you tap Save" ask for an action.
  if (/^(?:ensure|make)/.test(verb)) return !/^(?:not\s+)?to\b/i.test(rest) && !isOrderToReader(rest)
  if (link === 'that') return CLAIM_VERB.test(rest) || !DEMONSTRATED.test(rest)
  if (link !== '' || /^no\s/i.test(rest)) return true
  return !/^(?:out|in|off|for|what|how)\b/i.test(rest) && statesSomething(rest)
}

function isOrderToReader(phrase: string): boolean {
  const reader = /^(?:you|we|I)\s+(?:(?:should|must)\s+)?(?:(?:then|now|also|first|not|don['’]t|do\s+not)\s+)?/i.exec(
    phrase,
  )
  return reader !== null && ACTION_VERB.test(phrase.slice(reader[0].length))
}

/** "The total should be $5", but not "pick the item that should go" nor "you should tap Save". */
function isShouldClaim(phrase: string): boolean {
  const modal = MODAL.exec(phrase)
  if (!modal || isOrderToReader(phrase)) return false
  const subject = phrase.slice(0, modal.index).trim()
  if (/^(?:you|that)$/i.test(subject)) return true
  // In "choose a password, it must be long" the rule is part of the order.
  if (/^it$/i.test(subject) && /must/i.test(modal[0])) return false
  // "Search results should …" has a subject; "search the list should …" has none.
  const holdsAction = ACTION_VERB.test(subject) && /[\s(](?:the|an?|it)\b|["{#]/i.test(subject)
  return !holdsAction && !SIDE_CLAUSE.test(subject)
}
