// The tree says nothing of what a canvas draws, so there an absence is also checked on the screenshot.
import type { Evidence } from '../../claims/evidence.ts'
import { findAll } from '../../screen/find.ts'
import { canvasBoxesOn, undescribedLinesIn } from '../../screen/pictures/undescribed.ts'
import { isMostlyIn } from '../../screen/pictures/words-seen.ts'
import { alternativesOf, type Selector } from '../../screen/selector.ts'
import { quote } from '../../screen/text.ts'
import type { Context } from '../context.ts'
import { type Observation, shotOf } from '../perception/perception.ts'

/** OCR takes an icon or a stroke for a letter or two. */
const WORD = /[\p{L}\p{N}]{3}/u

/**
 * Why the absent things may be drawn on a canvas; undefined when they cannot be.
 * @param isLiteral No model has seen the canvas, so any writing on it may be a misreading of what must be absent.
 */
export async function doubtAboutCanvas(
  { settings, passedChecks }: Context,
  observation: Observation,
  { before, opening }: Evidence,
  absent: Selector[],
  isLiteral = false,
): Promise<string | undefined> {
  const worded = absent.flatMap(alternativesOf).filter(isByWordsAlone)
  const boxes = worded.length > 0 ? canvasBoxesOn(observation.screen) : []
  const shot = boxes.length > 0 ? await shotOf(observation) : undefined
  if (!shot) return undefined
  const lines = await undescribedLinesIn(shot, boxes, settings.ocrLanguages)
  const found = lines.find(({ text }) =>
    worded.some(({ label, containing = label }) => containing !== undefined && isMostlyIn(containing, text)),
  )
  if (found) return `it is not in the page source, but the screenshot has ${quote(found.text)}, as on a canvas`

  const hadNode = (target: Selector): boolean =>
    passedChecks.labels.has(target.label ?? '') ||
    [before, opening].some((screen) => screen && findAll(screen, target).some(({ ocr }) => !ocr))
  const other = lines.find(({ text, isSure }) => isSure && WORD.test(text))
  if (!other || !isLiteral || settings.inFlow || worded.every(hadNode)) return undefined
  return `a canvas has writing that is not in the page source (${quote(other.text)}), and OCR may miss a text; name the element by its id`
}

/** A target that is named by an id, a role or a row is a node of the tree, so it cannot be on a canvas. */
function isByWordsAlone({ id, idMatching, role, nextTo, inside }: Selector): boolean {
  return (id ?? idMatching ?? role ?? nextTo ?? inside) === undefined
}
