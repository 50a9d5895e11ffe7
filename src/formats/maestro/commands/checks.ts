import { filled, type CodeLine, literal } from '../code.ts'
import { CompileError } from '../problem.ts'
import { options, text } from '../schema.ts'
import { type FlowSelector, selector, targetOf } from '../selector.ts'
import { SentenceBuilder } from '../sentence.ts'
import { scriptOf } from '../template.ts'
import { command } from './command.ts'

const PICTURE = /\.(png|jpe?g|gif|bmp|tiff|wbmp|heic|heif)$/i
const NO_DEFECTS = 'nothing on the screen is cut off, overlapping or out of place'

function check(wanted: FlowSelector, state: 'visible' | 'not visible', timeout?: string): CodeLine[] {
  const say = new SentenceBuilder(state === 'not visible')
  const within = timeout === undefined ? '' : ` within ${say.duration(timeout)}`
  return say.assert(`${targetOf(say, wanted)} is ${state}${within}`)
}

const extendedWaitUntil = options({
  visible: selector.optional(),
  notVisible: selector.optional(),
  timeout: text.optional(),
})
const assertScreenshot = options(
  { path: text, thresholdPercentage: text.default('95'), cropOn: selector.optional() },
  'path',
)

export const CHECKS = {
  assertVisible: command(selector, (wanted) => check(wanted, 'visible')),
  assertNotVisible: command(selector, (wanted) => check(wanted, 'not visible')),
  extendedWaitUntil: command(extendedWaitUntil, ({ visible, notVisible, timeout }) => {
    if (!visible && !notVisible) throw new CompileError('it takes visible or notVisible')
    return [
      ...(visible ? check(visible, 'visible', timeout) : []),
      ...(notVisible ? check(notVisible, 'not visible', timeout) : []),
    ]
  }),
  assertTrue: command(options({ condition: text }, 'condition'), ({ condition, label }) => {
    const script = scriptOf(condition) ?? /^(true|false|\d+)$/i.exec(condition.trim())?.[0].toLowerCase()
    // To Maestro any other text is true, whatever the scripts in it give.
    if (script === undefined) throw new CompileError('this condition can never fail. Put the whole of it inside ${…}')
    return [{ code: `await js.assert(${[script, ...(label ? [label] : [])].map(literal).join(', ')})` }]
  }),
  assertScreenshot: command(assertScreenshot, ({ path, thresholdPercentage, cropOn }, { say, scope }) => {
    if (/\.(heic|heif|bmp|wbmp)$/i.test(path)) throw new CompileError('the picture must be a PNG, JPEG, GIF or TIFF')
    const file = scope.file(PICTURE.test(path) ? path : `${path}.png`)
    const subject = cropOn ? targetOf(say, cropOn) : 'the screen'
    const share = say.words('number', thresholdPercentage)
    return say.assert(`${subject} looks like the file ${say.param('file', file)} to ${share}%`)
  }),
  assertWithAI: command(options({ assertion: text }, 'assertion'), ({ assertion }, { say }) => say.claim(assertion)),
  assertNoDefectsWithAI: command(options({}), (_, { say }) => say.claim(NO_DEFECTS)),
  extractTextWithAI: command(
    options({ query: text, outputVariable: text.default('aiOutput') }, 'query'),
    ({ query, outputVariable }) => [{ code: `await extractText(${literal(outputVariable)}, ${filled(query)})` }],
  ),
}
