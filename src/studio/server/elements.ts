import { redact, startOf } from '../../core/secrets.ts'
import { layersOf } from '../../screen/covers.ts'
import { isBuried } from '../../screen/exposure.ts'
import type { Element, Screen } from '../../screen/screen.ts'
import { secretPartsOn } from '../../screen/secrets.ts'
import { foldSpacing, labelOf, labelsOf } from '../../screen/text.ts'
import { isControl } from '../../screen/tree.ts'
import type { ElementView } from '../protocol.ts'

const LONGEST_LABEL = 200

/** What a person can point at: controls, and whatever has a label. In the order of drawing. */
export function elementViewsOf(screen: Screen): ElementView[] {
  const places = new Map(screen.elements.map((element, index) => [element, index]))
  const secretParts = secretPartsOn(screen)
  const isWorthNaming = (element: Element): boolean =>
    isControl(element) || (labelsOf(element).length > 0 && element.role !== 'webview' && element.role !== 'list')
  return [...layersOf(screen).keys()]
    .filter((element) => isWorthNaming(element) && !isBuried(screen, element))
    .map((element) => ({
      index: places.get(element) ?? -1,
      role: element.role,
      label: secretParts.get(element) ?? redact(startOf(foldSpacing(labelOf(element)), LONGEST_LABEL)),
      id: element.id,
      bounds: element.bounds,
      isControl: isControl(element),
      isFocused: element.focused,
      isPassword: element.password,
    }))
}
