// The Checker and its recording on a parsed screen, with a scripted model and no phone.
import { judgeClaim } from '../../src/agent/roles/checker/checker.ts'
import { recordableCheck } from '../../src/agent/roles/checker/record.ts'
import { doubtAbout } from '../../src/claims/doubt.ts'
import { evaluateAll } from '../../src/claims/predicate.ts'
import { brain, challenges, numberOf, passes } from '../support/brain.ts'
import { evidenceOf } from './screens.ts'

export const asEvidence = (source) => ('toasts' in source ? source : evidenceOf(source))

export function askerOf(answers) {
  const answer = brain(answers)
  const requests = []
  const ask = async ({ purpose, schema }, parts) => {
    requests.push({ purpose, text: parts.map(({ text }) => text).join('\n') })
    return schema.parse(answer(requests.at(-1)))
  }
  return { ask, requests }
}

export function judge(asker, claim, source, tools) {
  const evidence = asEvidence(source)
  const observation = { screen: evidence.screen, shot: async () => ({ missing: 'It is secure.' }) }
  return judgeClaim({ asker, ...tools }, claim, { observation, evidence })
}

/** Proposals name their elements by `at`: labels or `#ids`, or `[label, label of an earlier line]`. */
export function pointing(proposals, request) {
  const pointed = ({ at = [], others = [], ...rest }) => ({
    ...rest,
    elements: at.map((one) => (Array.isArray(one) ? numberOf(request, ...one) : numberOf(request, one))),
    ...(others.length > 0 && { others: others.map(pointed) }),
  })
  return proposals.map(pointed)
}

export const passesWith = (cited, proposals, more) => (request) =>
  passes(cited, pointing(proposals, request), more)(request)

/** What is stored for a claim, or `{ faults }`. */
export async function record(claim, source, proposals, { cited = ['Navigate up'], answer, tools, ...challenge } = {}) {
  const asker = askerOf({ check: passesWith(cited, proposals, answer), challenge: challenges(challenge) })
  const judgement = await judge(asker, claim, source, tools)
  return judgement.verdict === 'passed'
    ? recordableCheck(asker, claim, judgement, '')
    : { faults: [judgement.evidence] }
}

/** `holds`, `doubted`, or how it fails. */
export function replay(recorded, source) {
  const evidence = asEvidence(source)
  const { outcome } = evaluateAll(recorded.predicates, evidence)
  return outcome === 'holds' && doubtAbout(recorded.predicates, evidence, recorded) ? 'doubted' : outcome
}
