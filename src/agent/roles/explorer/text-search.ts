import { holdsPoint } from '../../../screen/geometry.ts'
import { findAll } from '../../../screen/match.ts'
import type { ReadText } from '../../../screen/pictures/ocr.ts'
import type { Screen } from '../../../screen/screen.ts'
import { foldText, labelsOf } from '../../../screen/text.ts'
import { type Finding, findingOfElement, findingOfText, withNew } from './findings.ts'

const LIKENESS_ABOVE = 0.6
const CONTAINED_LIKENESS = 0.85
const RESULTS_AT_MOST = 8

/** The uncovered things whose whole label is the text. Where the tree and OCR see the same one, the tree's counts. */
export function wholeMatches(screen: Screen, read: ReadText[], label: string): Finding[] {
  const wanted = foldText(label)
  const inTree = findAll(screen, { label }).flatMap((element) => {
    const own = labelsOf(element).find((text) => foldText(text) === wanted)
    return findingOfElement(screen, element, own ?? label) ?? []
  })
  const inPicture = read.filter(({ text }) => foldText(text) === wanted).map((text) => findingOfText(screen, text))
  return [...inTree, ...inPicture.filter((finding) => !isInTree(finding, inTree))]
}

/** The things whose label or id is most like the text, best first. */
export function searchText(screen: Screen, read: ReadText[], text: string): Finding[] {
  const wanted = foldText(text)
  const best = <T>(items: T[], namesOf: (item: T) => string[]): { item: T; name: string; score: number }[] =>
    items
      .flatMap((item) => namesOf(item).map((name) => ({ item, name, score: likeness(wanted, foldText(name)) })))
      .filter(({ score }) => score > LIKENESS_ABOVE)
      .sort((a, b) => b.score - a.score)
      .slice(0, 4 * RESULTS_AT_MOST)

  const inTree = best(screen.elements, (element) => [...labelsOf(element), element.id.replaceAll('_', ' ')]).flatMap(
    ({ item, name }) => findingOfElement(screen, item, name) ?? [],
  )
  const inPicture = best(read, (phrase) => [phrase.text])
    .map(({ item }) => findingOfText(screen, item))
    .filter((finding) => !isInTree(finding, inTree))
  return [...withNew([], inTree, screen).slice(0, RESULTS_AT_MOST), ...inPicture.slice(0, RESULTS_AT_MOST)]
}

function isInTree({ point, label }: Finding, inTree: Finding[]): boolean {
  return inTree.some((other) => holdsPoint(other.bounds, point) && foldText(other.label).includes(foldText(label)))
}

/** From 0 to 1: the share of letter pairs that two texts have in common, and more when one holds the other. */
function likeness(a: string, b: string): number {
  if (a === '' || b === '') return 0
  if (a === b) return 1
  const [shorter, longer] = a.length < b.length ? [a, b] : [b, a]
  if (shorter.length >= 3 && longer.includes(shorter)) {
    return CONTAINED_LIKENESS + ((1 - CONTAINED_LIKENESS) * shorter.length) / longer.length
  }
  const [few, many] = [pairsOf(shorter), pairsOf(longer)]
  return (2 * [...few].filter((pair) => many.has(pair)).length) / (few.size + many.size)
}

function pairsOf(text: string): Set<string> {
  const padded = ` ${text} `
  return new Set(Array.from({ length: padded.length - 1 }, (_, at) => padded.slice(at, at + 2)))
}
