import type { PhoneFacts } from '../../claims/evidence.ts'
import { KINDS, type Predicate } from '../../claims/predicate.ts'
import { isSamePage } from '../../screen/mark.ts'
import type { Screen } from '../../screen/screen.ts'
import type { Context } from '../context.ts'

/** What the predicates need to know of the phone itself. */
export async function phoneFactsFor(
  { device, app, validator }: Context,
  predicates: Predicate[],
  screen: Screen,
): Promise<Partial<PhoneFacts>> {
  const facts: Partial<PhoneFacts> = {}
  for (const name of new Set(predicates.flatMap(({ is }) => KINDS[is].fact ?? []))) {
    Object.assign(facts, { [name]: await device.fact(name) })
  }
  // On a page where we hid the keyboard, its being hidden says nothing about the app.
  const { hidKeyboardOn } = validator
  if (facts.keyboard === false && hidKeyboardOn && isSamePage(hidKeyboardOn, screen)) delete facts.keyboard
  // Another app's notification proves nothing about ours, and may be a private message.
  facts.notifications &&= facts.notifications.filter((posted) => posted.package === app.package)
  return facts
}
