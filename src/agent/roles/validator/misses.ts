import { distance } from 'fastest-levenshtein'
import type { ScreenMark } from '../../../plan/script.ts'
import { describeElement, describeSelector } from '../../../screen/describe.ts'
import { markScreen } from '../../../screen/mark.ts'
import type { Located } from '../../../screen/match.ts'
import type { Screen } from '../../../screen/screen.ts'
import type { Selector } from '../../../screen/selector.ts'
import { foldText, quote } from '../../../screen/text.ts'
import type { Problem } from '../../../trace/record.ts'

const MOST_CANDIDATES = 8

function describeMark({ package: appPackage, anchors }: ScreenMark): string {
  return anchors.length > 0 ? `${appPackage} with ${anchors.map(describeSelector).join(', ')}` : appPackage
}

export function misplaced(screen: Screen, mark: ScreenMark): Problem {
  return {
    reason: 'wrong-screen',
    message: 'This is not the screen that the step was recorded on.',
    expected: describeMark(mark),
    seen: describeMark(markScreen(screen)),
  }
}

/** A label or an id that is a slip of the pen away. It is only ever a hint. */
function didYouMean(target: Selector, { nearest, rowGone }: Located & { found: 'none' }): string | undefined {
  const { label, id } = (rowGone && target.nextTo) || target
  const wanted = foldText(label ?? (id ? `#${id}` : ''))
  const edits = (option: string): number => distance(foldText(option), wanted)
  const [best] = nearest.toSorted((a, b) => edits(a) - edits(b))
  if (!wanted || !best || edits(best) === 0 || edits(best) > Math.max(1, wanted.length / 3)) return undefined
  return `Did you mean ${label === undefined ? best : quote(best)}?`
}

export function notFound(target: Selector, located: Located): Problem {
  const expected = describeSelector(target)
  if (located.found === 'none') {
    const nearest = located.nearest.map((label) => `"${label}"`).join(', ')
    const found = {
      expected,
      seen: nearest ? `nearest: ${nearest}` : 'nothing like it',
      hint: didYouMean(target, located),
    }
    if (!located.rowGone) return { reason: 'target-missing', message: 'The target is not on the screen.', ...found }
    const message = "The target's row is not on the screen, and no other row stands in for it."
    return { reason: 'row-gone', message, ...found }
  }
  const candidates = located.found === 'one' ? [located.element] : located.candidates
  return {
    reason: 'target-ambiguous',
    message: located.found === 'partial' ? 'Only part of a label matches.' : 'Several elements match.',
    expected,
    seen: candidates.slice(0, MOST_CANDIDATES).map(describeElement).join('\n'),
    hint: 'Name one: use its whole label or its #id, or add `next to "…"`, `in "…"` or `the second`.',
  }
}
