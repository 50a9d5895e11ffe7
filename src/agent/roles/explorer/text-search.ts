import { holdsPoint } from '../../../screen/geometry.ts'
import { findAll } from '../../../screen/match.ts'
import type { ReadText } from '../../../screen/pictures/ocr.ts'
import type { Screen } from '../../../screen/screen.ts'
import { rankBySimilarity } from '../../../screen/similarity.ts'
import { foldText, labelsOf } from '../../../screen/text.ts'
import { type Finding, findingOfElement, findingOfText, withNew } from './findings.ts'

const SIMILARITY_ABOVE = 0.6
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
  const best = <T>(items: T[], namesOf: (item: T) => string[]): { item: T; name: string }[] =>
    rankBySimilarity(text, items, namesOf)
      .filter(({ score }) => score > SIMILARITY_ABOVE)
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
