// Edits that make a claim false, and that code can make with no challenger.
import type { Values } from '../core/params.ts'
import { mentions } from '../screen/occurrence.ts'
import { checkableOf } from '../screen/rows.ts'
import type { Element, Screen } from '../screen/screen.ts'
import { foldText, labelsOf, quote } from '../screen/text.ts'
import { ancestorsOf, subtreesOf } from '../screen/tree.ts'
import { edited, otherText, reworded } from './edit-screen.ts'
import { valuesSpelledIn } from './spelled-values.ts'

export interface OwnEdit {
  /** Completes "The predicates still hold when". */
  when: string
  screen: Screen
}

const WORD_AFTER_NUMBER = /(?<=\p{Nd} ?)\p{L}+/gu

/** Each quoted text, amount and parameter of the claim that the cited elements show, changed wherever it stands. */
export function valueEdits(screen: Screen, claim: string, values: Values, cited: Element[]): OwnEdit[] {
  const labels = subtreesOf(cited).flatMap(labelsOf)
  return [...new Set([...valuesSpelledIn(claim), ...Object.values(values)])]
    .filter((value) => labels.some((label) => mentions(label, value)))
    .map((value) => ({
      when: `${quote(value)} is nowhere on the screen`,
      screen: rewritten(screen, (label) =>
        mentions(label, value) ? foldText(label).replaceAll(foldText(value), otherText) : label,
      ),
    }))
}

/** "5 MB" is not "5 GB". A unit is the word that follows a number both in the claim and in the label that is read. */
export function unitEdits(screen: Screen, claim: string, numbers: Element[]): OwnEdit[] {
  const unitsIn = (text: string): string[] => foldText(text).match(WORD_AFTER_NUMBER) ?? []
  const shown = numbers.flatMap(({ text, description }) => unitsIn(text || description))
  return [...new Set(unitsIn(claim))]
    .filter((unit) => shown.includes(unit))
    .map((unit) => ({
      when: `another unit stands in place of ${quote(unit)}; give the number a label that has its unit`,
      screen: rewritten(screen, (label) =>
        foldText(label).replace(WORD_AFTER_NUMBER, (word) => (word === unit ? otherText(word) : word)),
      ),
    }))
}

/** For a claim about a state: every switch and selection that the verdict cites, turned over at once. */
export function stateEdits(screen: Screen, cited: Element[]): OwnEdit[] {
  const switches = cited.flatMap((element) => checkableOf(element) ?? [])
  const tabs = cited.flatMap((element) => [element, ...ancestorsOf(element)]).filter(({ selected }) => selected)
  if (switches.length + tabs.length === 0) return []
  const marked = new Set(subtreesOf(tabs))
  const turnedOver = edited(screen, (element) => ({
    checked: element.checked !== switches.includes(element),
    selected: element.selected && !marked.has(element),
  }))
  return [{ when: 'what you cited is no longer on, off or selected as it is now; test its state', screen: turnedOver }]
}

function rewritten(screen: Screen, rewrite: (label: string) => string): Screen {
  return edited(screen, (element) => reworded(element, rewrite))
}
