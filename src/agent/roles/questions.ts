import type { Question } from './asker.ts'
import { CHALLENGE, CHECK, RESTATE, REVIEW } from './checker/prompt.ts'
import { DETECT } from './explorer/detector.ts'
import { questionFor } from './explorer/question.ts'
import { DESCRIBE } from './summarizer/describer.ts'
import { SUMMARIZE } from './summarizer/summarizer.ts'
import { FLASH_OPENING, FLASH_OPERATOR, PRO_OPERATOR } from './operator/prompt.ts'
import { SECOND_OPINION } from './operator/second-opinion.ts'
import { PLAN, PLAN_REVIEW } from './planner/planner.ts'
import { POPUP } from '../popups/question.ts'
import { PIXEL_CHECK } from './validator/pixel-check.ts'

/** Every question whose schema is ours, for `doctor` to try on a user's models. */
export const QUESTIONS: Question<unknown>[] = [
  PLAN,
  PLAN_REVIEW,
  PRO_OPERATOR,
  FLASH_OPENING,
  FLASH_OPERATOR,
  SECOND_OPINION,
  POPUP,
  CHECK,
  REVIEW,
  CHALLENGE,
  RESTATE,
  questionFor('pro'),
  questionFor('ultra'),
  { ...DETECT, role: 'locator' },
  PIXEL_CHECK,
  SUMMARIZE,
  DESCRIBE,
]
