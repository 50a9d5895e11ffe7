import { listTexts, type Observed, observed, subjectOf } from '../../../claims/reading/observed.ts'
import { ofOtherCaption, readValues, unlessHidden } from '../../../claims/reading/subjects.ts'
import { Deadline } from '../../../core/deadline.ts'
import { describeSelector } from '../../../screen/describe.ts'
import { findAll } from '../../../screen/find.ts'
import { joinedTextOf } from '../../../screen/runs.ts'
import type { Screen } from '../../../screen/screen.ts'
import { alternativesOf, type Selector } from '../../../screen/selector.ts'
import { ownTextOf } from '../../../screen/text.ts'
import { areNested } from '../../../screen/tree.ts'
import { type Context, withoutPopups } from '../../context.ts'
import { Halt, unclear } from '../../halt.ts'
import { Ordinals } from './ordinals.ts'

/** The text that a target shows, once two reads in a row agree on it. @throws Halt */
export async function readText(context: Context, target: Selector, timeout: number): Promise<string> {
  const { perception } = context
  const deadline = new Deadline(timeout)
  const ordinals = new Ordinals(context, target, { fromStart: true })
  let earlier: Observed | undefined
  for (let next = await perception.loaded(timeout); ; next = await perception.read()) {
    const observation = await withoutPopups(context, next, (now) => findAll(now, target).length > 0)
    await perception.lookCloser(observation, textOn(observation.screen, target).cited)
    const reading = textOn(observation.screen, target)
    const { outcome, seen } = reading
    if (outcome === 'holds' && earlier?.outcome === 'holds' && earlier.seen === seen) {
      const hasScrolled = await deadline.excluding(() => ordinals.reach())
      if (typeof hasScrolled === 'string') throw unclear('The target is not sure.', { seen: hasScrolled })
      earlier = undefined
      if (hasScrolled) continue
      await ordinals.putBack()
      return seen
    }
    if (earlier && deadline.hasPassed()) {
      throw new Halt('broken', {
        reason: outcome === 'missing' ? 'target-missing' : 'unclear-evidence',
        message: `The text of ${describeSelector(target)} could not be read.`,
        seen: outcome === 'holds' ? 'it keeps changing' : seen,
      })
    }
    earlier = reading
  }
}

/** When it `holds`, `seen` is the text. A label names a caption, whose text is its value. */
function textOn(screen: Screen, selector: Selector): Observed {
  if (selector.inFlow) return ownTextOn(screen, selector)
  const target = alternativesOf(selector).find((one) => findAll(screen, one).length > 0) ?? selector
  const read = readValues(screen, target)
  if ('outcome' in read) return read
  const { subject } = read
  const values = read.values.filter(({ element }) => target.label !== undefined || areNested(element, subject))
  if ([subject, ...values.map(({ element }) => element)].some(({ password }) => password))
    return observed('unclear', 'it is a password field, which hides its text')
  const own = ownTextOf(subject) || (joinedTextOf(subject) ?? '')
  const isOwn = values.length === 0 || (target.label === undefined && subject.role !== 'input' && own !== '')
  const texts = isOwn ? [own] : [...new Set(values.map(({ text }) => text))]
  const [text = ''] = texts
  if (texts.length > 1) return observed('unclear', `it has several values, ${listTexts(texts)}; name one by its id`)
  if (text.normalize('NFKC').trim() === '...') return observed('unclear', 'its value is still to come')
  const cited = isOwn ? [subject] : values.map(({ element }) => element)
  return (!isOwn && ofOtherCaption(values[0], cited)) || unlessHidden(screen, observed('holds', text, cited))
}

/** A flow copies what the element itself says, even if that is a caption. */
function ownTextOn(screen: Screen, target: Selector): Observed {
  const subject = subjectOf(screen, target, 'read')
  if ('outcome' in subject) return subject
  return unlessHidden(screen, observed('holds', subject.text || subject.hint || subject.description, [subject]))
}
