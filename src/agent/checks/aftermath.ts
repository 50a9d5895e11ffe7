import { errorsOn, newErrorsOn } from '../../screen/errors.ts'
import { evaluate, needsDwell } from '../../screen/predicates/evaluate.ts'
import type { Screen } from '../../screen/screen.ts'
import { quote } from '../../screen/text.ts'
import type { Problem } from '../../trace/record.ts'
import type { Perception } from '../perception.ts'

// Predicates see only what they were written for, and only at one moment. These look beside them, and just after.

type RecordedErrors = { errors?: { text: string }[] }

export function errorsToRecord(screen: Screen): RecordedErrors {
  const errors = errorsOn(screen).map((text) => ({ text }))
  return errors.length > 0 ? { errors } : {}
}

/** "Message sent" above "Error 500" is not what a model once passed. */
export function unrecordedError(screen: Screen, { errors = [] }: RecordedErrors): Problem | undefined {
  const fresh = newErrorsOn(
    screen,
    errors.map(({ text }) => text),
  )
  if (fresh.length === 0) return undefined
  const message = 'What was recorded is there, but so is an error that the screen did not have then.'
  return { reason: 'unclear-evidence', message, seen: fresh.map(quote).join(', ') }
}

/** Some apps show success at once, and take it back a moment later. */
export function takenBack(
  { sentence, observation, predicates }: Perception['standing'][number],
  screen: Screen,
): Problem | undefined {
  const sprungBack = predicates
    .filter(needsDwell)
    .map((predicate) => evaluate(predicate, { screen, toasts: [] }))
    .filter(({ outcome }) => outcome === 'differs')
  const seen = [
    ...newErrorsOn(screen, errorsOn(observation.screen)).map(quote),
    ...sprungBack.map((finding) => finding.seen),
  ]
  if (seen.length === 0) return undefined
  return { reason: 'claim-false', message: `Just after "${sentence}" had passed, the app showed: ${seen.join(', ')}.` }
}
