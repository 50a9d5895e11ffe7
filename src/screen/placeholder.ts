import type { Element, Screen } from './screen.ts'
import { foldText, labelsOf } from './text.ts'

/** A web field's hint is its name and its placeholder. What no text on the screen accounts for is most likely the placeholder. */
export function hasPlaceholder(screen: Screen, field: Element): boolean {
  const hint = foldText(field.hint)
  const captions = screen.elements
    .filter(({ role }) => role !== 'input' && role !== 'webview')
    .flatMap(labelsOf)
    .map(foldText)
    .sort((a, b) => b.length - a.length)
  if (captions.some((caption) => caption.startsWith(hint))) return false
  return /[\p{L}\p{N}]/u.test(captions.reduce((rest, caption) => rest.replace(caption, ''), hint))
}
