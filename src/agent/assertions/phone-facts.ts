import type { PhoneFacts } from '../../claims/evidence.ts'
import { KINDS, type Predicate } from '../../claims/predicate.ts'
import type { Context } from '../context.ts'

/** What the predicates need to know of the phone itself. */
export async function phoneFactsFor(
  { device, app, validator, perception }: Context,
  predicates: Predicate[],
): Promise<Partial<PhoneFacts>> {
  const facts: Partial<PhoneFacts> = {}
  for (const name of new Set(predicates.flatMap(({ is }) => KINDS[is].fact ?? []))) {
    Object.assign(facts, { [name]: await device.fact(name) })
  }
  // If an earlier check hid the keyboard, its being hidden says nothing about the app.
  if (facts.keyboard === false && validator.hidKeyboardAfter === perception.disturbedAt) delete facts.keyboard
  // Another app's notification proves nothing about ours, and may be a private message.
  facts.notifications &&= facts.notifications.filter((posted) => posted.package === app.package)
  return facts
}
