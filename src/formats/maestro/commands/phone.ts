import { z } from 'zod'
import { block, type CodeLine } from '../code.ts'
import { CompileError } from '../problem.ts'
import { list, oneOf, options, text } from '../schema.ts'
import { selector, targetOf } from '../selector.ts'
import { SentenceBuilder } from '../sentence.ts'
import { number } from '../words.ts'
import { type Compile, command } from './command.ts'

type Mode = 'airplane mode' | 'dark mode'

function turn(mode: Mode, state: 'on' | 'off'): CodeLine[] {
  return new SentenceBuilder().task(`Turn the phone's ${mode} ${state}`)
}

function set(mode: Mode): Compile {
  return command(options({ value: oneOf('enabled', 'disabled') }, 'value'), ({ value }) =>
    turn(mode, value === 'enabled' ? 'on' : 'off'),
  )
}

function toggle(mode: Mode): Compile {
  return command(options({}), (_, { say }) => [
    ...block(`if (${say.sees(`the phone's ${mode} is on`, 0)}) {`, turn(mode, 'off')).slice(0, -1),
    ...block('} else {', turn(mode, 'on')),
  ])
}

const travel = options({ points: z.array(text).min(1), speed: text.transform(number).optional() })

export const PHONE = {
  setAirplaneMode: set('airplane mode'),
  toggleAirplaneMode: toggle('airplane mode'),
  setDarkMode: set('dark mode'),
  toggleDarkMode: toggle('dark mode'),
  assertDarkMode: command(options({}), (_, { say }) => say.assert("the phone's dark mode is on")),
  assertLightMode: command(options({}), (_, { say }) => say.assert("the phone's dark mode is off")),
  setOrientation: command(options({ orientation: text }, 'orientation'), ({ orientation }, { say }) =>
    say.task(`Rotate the phone to ${say.words('orientation', orientation)}`),
  ),
  setLocation: command(options({ latitude: text, longitude: text }), ({ latitude, longitude }, { say }) =>
    say.task(`Set the phone's location to ${say.words('number', latitude)}, ${say.words('number', longitude)}`),
  ),
  travel: command(travel, ({ points, speed }) => {
    const route = points.map((point) => point.split(',').map(number))
    if (route.some(({ length }) => length !== 2)) throw new CompileError('a point is a latitude and a longitude')
    if (speed !== undefined && speed <= 0) throw new CompileError('the speed must be above 0')
    const pairs = route.map((pair) => `[${pair.join(', ')}]`).join(', ')
    return [{ code: `await travel([${pairs}]${speed === undefined ? '' : `, { speed: ${speed} }`})` }]
  }),
  addMedia: command(options({ files: list }, 'files'), ({ files }, { scope }) =>
    files.flatMap((path) => {
      const say = new SentenceBuilder()
      return say.task(`Add ${say.param('file', scope.file(path))} to the phone's gallery`)
    }),
  ),
  takeScreenshot: command(options({ path: text, cropOn: selector.optional() }, 'path'), ({ path, cropOn }, { say }) =>
    say.task(`Take a screenshot ${say.text(path)}${cropOn ? ` of ${targetOf(say, cropOn)}` : ''}`),
  ),
  startRecording: command(options({ path: text }, 'path'), ({ path }, { say }) =>
    say.task(`Start recording the screen as ${say.text(path)}`),
  ),
  stopRecording: command(options({}), (_, { say }) => say.task('Stop recording the screen')),
}
