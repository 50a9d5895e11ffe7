import { z } from 'zod'
import { describeSelector } from '../../screen/describe.ts'
import { describeCover, exposureOf } from '../../screen/exposure.ts'
import { defineKind } from '../kind.ts'
import { listElementNames, observed, partialMatchOf } from '../reading/observed.ts'
import { lastButton } from '../reading/rows.ts'
import { matchesIn, surveyOf, unlessMoreRows } from '../reading/survey.ts'
import { selector } from '../selector-schema.ts'

export const gone = defineKind({
  schema: z.strictObject({ is: z.literal('gone'), target: selector, lastButton }),
  guide: 'as notVisible, but in the whole list, which code scrolls through',
  propose: ({ target, inView, inDialog }, name) => ({
    is: inView || inDialog ? 'notVisible' : 'gone',
    target: name.absent(target),
  }),
  describe: ({ target }) => `${describeSelector(target)} is nowhere in the list`,
  observe(predicate, evidence) {
    const { target } = predicate
    const { screen } = evidence
    const here = matchesIn(screen, target)
    const exposed = here.filter((element) => exposureOf(screen, element) === 'visible')
    if (exposed.length > 0) return observed('differs', `the list has ${listElementNames(exposed)}`, exposed)
    const survey = surveyOf(evidence, target)
    if ('outcome' in survey) return survey
    const found = survey.items.map(([{ element }]) => element)
    if (found.length > 0) return observed('differs', `the list has ${listElementNames(found)}`, survey.cited)
    if (here[0]) return observed('unclear', describeCover(screen, here[0]), here)
    return (
      partialMatchOf(screen, target) ??
      unlessMoreRows(evidence, predicate, observed('holds', 'it is nowhere in the list'))
    )
  },
  reads: 'rows',
  isAbsence: () => true,
})
