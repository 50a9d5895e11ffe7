import { disconnect, hang, httpError, rawText, type SeenRequest } from '../../fixtures/scripted-model.ts'
import type { Case, ModelFault } from './plan.ts'

const FAULTS: Record<ModelFault, () => unknown> = {
  429: () => httpError(429),
  500: () => httpError(500),
  hang,
  disconnect,
  nonsense: () => rawText('Certainly! The test has passed.'),
}

/** A script for the model that shops by what each request shows, and fails as the asking test's plan says. */
export function shopper(
  cases: Case[],
  onFault: (test: string, fault: ModelFault) => void,
): (request: SeenRequest) => unknown {
  const asked = new Map<string, number>()
  return (request) => {
    const name = /errand \d+/.exec(request.text)?.[0] ?? ''
    const fault = cases.find((each) => each.name === name)?.modelFault
    const earlier = asked.get(name) ?? 0
    asked.set(name, earlier + 1)
    if (!fault || earlier < fault.after || earlier >= fault.after + fault.times) return answer(request)
    onFault(name, fault.kind)
    return FAULTS[fault.kind]()
  }
}

function answer({ purpose, text }: SeenRequest): unknown {
  if (purpose === 'plan') return { plan: '- [ ] Reach the goal' }
  if (purpose === 'planReview') return { objection: '' }
  if (purpose === 'restate') return { predicates: [] }

  const product = /Put one (.+?) in the cart/.exec(text)?.[1] ?? ''
  const lines = text.slice(text.lastIndexOf('<screen>')).split('\n')
  const numberOf = (label: string): number | undefined => {
    const line = lines.find((each) => /^\s*\[\d+\]/.test(each) && each.includes(`"${label}"`))
    return line === undefined ? undefined : Number(/\d+/.exec(line))
  }
  if (purpose === 'challenge') {
    const steps = [{ do: 'setText', element: numberOf('Qty: 1'), text: 'Qty: 2' }]
    return { breaking: [{ why: 'Another quantity', steps }], harmless: [], cues: [] }
  }
  if (purpose === 'act') {
    const hasAdded = text.includes('Tap "Add to cart"')
    const next = hasAdded ? 'Cart' : numberOf('Add to cart') ? 'Add to cart' : product
    const target = numberOf(next)
    const action = target ? { do: 'tap', target } : { do: 'giveUp', reason: `There is no "${next}".` }
    return { explanation: 'Scripted.', isLast: hasAdded, action }
  }
  const quantity = numberOf('Qty: 1')
  return {
    about: 'presence',
    evidence: 'Scripted.',
    selfContained: true,
    citations: [{ element: quantity ?? numberOf('Your cart is empty') ?? 1, text: '' }],
    verdict: quantity ? 'passed' : 'failed',
    predicates: quantity ? [{ is: 'shows', id: 'quantity', nextTo: product, value: 'Qty: 1' }] : [],
  }
}
