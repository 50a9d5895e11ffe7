import { placeholdersOf } from '../../../core/params.ts'
import type { KnownControl } from '../../../recording/entry.ts'
import { centreOf } from '../../../screen/geometry.ts'
import { isOnScreen } from '../../../screen/mark.ts'
import { locateOne } from '../../../screen/match.ts'
import type { Shot } from '../../../screen/pictures/render.ts'
import { findPicture } from '../../../screen/pictures/template.ts'
import type { Candidate } from './explore.ts'
import { findingAt, findingOfElement, withNew } from './findings.ts'

/** Each search for a picture takes a part of a second. */
const MOST_SEARCHES = 12

/** Those of the suite's known controls that are on this page, each just once and looking as it did. No model is asked. */
export async function findKnownControls(controls: KnownControl[], shot: Shot): Promise<Candidate[]> {
  const { screen } = shot
  // Another test's parameters are not known here.
  const isConstant = (control: KnownControl): boolean => placeholdersOf(JSON.stringify(control)).length === 0
  const onPage = controls.filter((control) => isConstant(control) && isOnScreen(screen, control.screen))
  const found = []
  for (const { foundAs, target, picture } of onPage.slice(0, MOST_SEARCHES)) {
    const box = picture && (await findPicture(shot, picture))
    if (box) found.push(findingAt(screen, centreOf(box), foundAs, 'memory'))
    const element = picture ? undefined : locateOne(screen, target, 'tap')
    const finding = element && findingOfElement(screen, element, foundAs)
    if (finding) found.push(finding)
  }
  return withNew([], found, screen)
}
