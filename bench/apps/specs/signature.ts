import { signaturePad } from '../../../fixtures/web/sites.ts'
import { type AppSpec, at, check, free, literal, swipe, tap, task } from '../spec.ts'

const PLEA = 'Please provide a signature first.'
const button = (action: string, text?: string) => at(`[data-action=${action}]`, text)
const HAS_INK = `(({ width, height }, canvas) =>
  new Set(new Uint32Array(canvas.getImageData(0, 0, width, height).data.buffer)).size > 1
)(document.querySelector('canvas'), document.querySelector('canvas').getContext('2d'))`
// A blank canvas has no label and no picture to be found by, so a free sentence for this could not be recorded.
const draw = task('Swipe right on #canvas-wrapper', [swipe(at('canvas'), 'right')], HAS_INK)

export const signature: AppSpec = {
  file: import.meta.filename,
  code: /\.js$/,
  tests: [
    literal(
      'does not save an empty pad',
      signaturePad,
      task('Tap "Save as PNG"', [tap(button('save-png', 'Save as PNG'))]),
      check(`"${PLEA}" is visible`, { alert: PLEA }),
    ),
    literal(
      'saves a stroke',
      signaturePad,
      draw,
      task('Tap "Save as JPG"', [tap(button('save-jpg', 'Save as JPG'))]),
      check(`"${PLEA}" is not visible`, { alert: null }),
    ),
    literal(
      'clears the pad',
      signaturePad,
      draw,
      task('Tap "Clear"', [tap(button('clear', 'Clear'))]),
      task('Tap "Save as SVG"', [tap(button('save-svg', 'Save as SVG'))]),
      check(`"${PLEA}" is visible`, { alert: PLEA }),
    ),
    free(
      'undoes a stroke',
      signaturePad,
      draw,
      task('Undo the line, and try to save as PNG', [tap(button('undo')), tap(button('save-png'))]),
      check('a message asks for a signature', { alertStarts: PLEA }),
    ),
    free(
      'makes no JPG of an empty pad',
      signaturePad,
      task('Try to save as JPG', [tap(button('save-jpg'))]),
      check('the app says to provide a signature first', { alertStarts: PLEA }),
    ),
  ],
}
