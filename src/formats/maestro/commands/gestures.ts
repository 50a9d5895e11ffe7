import type { z } from 'zod'
import { DIRECTIONS } from '../../../screen/scrollers.ts'
import { block, type CodeLine } from '../code.ts'
import { CompileError } from '../problem.ts'
import { flag, oneOf, options, text, whole } from '../schema.ts'
import { placeOf, type FlowSelector, selector, targetOf } from '../selector.ts'
import type { SentenceBuilder } from '../sentence.ts'
import { command, notNeeded } from './command.ts'

const SCROLL_TIMEOUT = '20000'
const SWIPE_DURATION = 400
/** Taps further apart than this are separate taps to Android. */
const DOUBLE_TAP_TIMEOUT = 300
const STROKES = {
  up: '50%, 50% to 50%, 10%',
  down: '50%, 20% to 50%, 90%',
  left: '90%, 50% to 10%, 50%',
  right: '10%, 50% to 90%, 50%',
}

const direction = oneOf(...DIRECTIONS)

function touch(say: SentenceBuilder, verb: string, wanted: FlowSelector): CodeLine[] {
  const { repeat = 1, delay = 0 } = wanted
  const notes = notNeeded(wanted, 'retryTapIfNoChange', 'waitUntilVisible', 'waitToSettleTimeoutMs')
  const words = `${verb} ${placeOf(say, wanted)}`
  if (repeat <= 1) return [...notes, ...say.task(words)]
  if (verb === 'Tap' && delay <= DOUBLE_TAP_TIMEOUT) return [...notes, ...say.task(`${words} ${repeat} times in a row`)]
  const pause = delay > 0 ? [{ code: `await pause(${delay})` }] : []
  return [...notes, ...block(`for (let count = 0; count < ${repeat}; count++) {`, [...say.task(words), ...pause])]
}

const swipe = options({
  direction: direction.optional(),
  from: selector.optional(),
  start: text.optional(),
  end: text.optional(),
  duration: whole.optional(),
  waitToSettleTimeoutMs: whole.optional(),
})

function swipeWords(say: SentenceBuilder, { direction, from, start, end, duration }: z.infer<typeof swipe>): string {
  const over = duration === undefined || duration === SWIPE_DURATION ? '' : ` over ${say.duration(String(duration))}`
  if (start !== undefined && end !== undefined && !direction && !from) {
    return `Swipe from ${say.words('point', start)} to ${say.words('point', end)}${over}`
  }
  if (!direction || (start ?? end) !== undefined) throw new CompileError('it takes a direction, or a start and an end')
  if (from) return `Swipe ${direction} from ${placeOf(say, from)}${over}`
  return over ? `Swipe from ${STROKES[direction]}${over}` : `Swipe ${direction}`
}

const scrollUntilVisible = options({
  element: selector,
  direction: direction.default('down'),
  timeout: text.default(SCROLL_TIMEOUT),
  speed: text.optional(),
  visibilityPercentage: whole.optional(),
  centerElement: flag.optional(),
  waitToSettleTimeoutMs: whole.optional(),
})

export const GESTURES = {
  tapOn: command(selector, (wanted, { say }) => touch(say, 'Tap', wanted)),
  longPressOn: command(selector, (wanted, { say }) => touch(say, 'Long press', wanted)),
  doubleTapOn: command(selector, (wanted, { say }) =>
    (wanted.delay ?? 0) > DOUBLE_TAP_TIMEOUT
      ? touch(say, 'Tap', { ...wanted, repeat: 2 })
      : touch(say, 'Double tap', { ...wanted, repeat: 1 }),
  ),
  swipe: command(swipe, (given, { say }) => [
    ...notNeeded(given, 'waitToSettleTimeoutMs'),
    ...say.task(swipeWords(say, given)),
  ]),
  scroll: command(options({}), (_, { say }) => say.task('Scroll down')),
  scrollUntilVisible: command(scrollUntilVisible, (given, { say }) => {
    const within = say.duration(given.timeout.startsWith('-') ? SCROLL_TIMEOUT : given.timeout)
    return [
      ...notNeeded(given, 'speed', 'visibilityPercentage', 'centerElement', 'waitToSettleTimeoutMs'),
      ...say.task(`Scroll ${given.direction} to ${targetOf(say, given.element)} within ${within}`),
    ]
  }),
  waitForAnimationToEnd: command(options({ timeout: text.optional() }), ({ timeout = '15000' }, { say }) =>
    say.task(`Wait up to ${say.duration(timeout)} for the screen to settle`),
  ),
}
