import { filled } from '../code.ts'
import { CompileError } from '../problem.ts'
import { options, text, whole } from '../schema.ts'
import { selector, targetOf } from '../selector.ts'
import { type Compile, command } from './command.ts'

const ERASED = 50
const RANDOM_LENGTH = 8
const KEYS = [
  'backspace',
  'lock',
  'escape',
  'power',
  'tab',
  'volume up',
  'volume down',
  'tv input',
  ...[1, 2, 3].map((port) => `tv input hdmi ${port}`),
  ...['up', 'down', 'left', 'right', 'center'].map((side) => `remote dpad ${side}`),
  ...['play pause', 'stop', 'next', 'previous', 'rewind', 'fast forward'].map((key) => `remote media ${key}`),
  ...['system navigation up', 'system navigation down', 'button a', 'button b', 'menu'].map((key) => `remote ${key}`),
]

function randomOfLength(kind: 'text' | 'digits'): Compile {
  return command(options({ length: whole.optional() }), ({ length = 0 }, { say }) =>
    say.task(`Type ${say.param(kind, `random.${kind}(${length > 0 ? length : RANDOM_LENGTH})`)}`),
  )
}

function random(kind: string): Compile {
  return command(options({}), (_, { say }) => say.task(`Type ${say.param(kind, `random.${kind}()`)}`))
}

export const TYPING = {
  inputText: command(options({ text }, 'text'), (given, { say }) => say.task(`Type ${say.text(given.text)}`)),
  inputRandomText: randomOfLength('text'),
  inputRandomNumber: randomOfLength('digits'),
  inputRandomEmail: random('email'),
  inputRandomPersonName: random('name'),
  inputRandomCityName: random('city'),
  inputRandomCountryName: random('country'),
  inputRandomColorName: random('color'),
  eraseText: command(options({ charactersToErase: whole.optional() }, 'charactersToErase'), (given, { say }) => {
    const count = given.charactersToErase ?? ERASED
    return say.task(`Erase ${count} ${count === 1 ? 'character' : 'characters'}`)
  }),
  hideKeyboard: command(options({}), (_, { say }) => say.task('Hide the keyboard')),
  back: command(options({}), (_, { say }) => say.task('Press back')),
  pressKey: command(options({ key: text }, 'key'), (given, { say }) => {
    const key = given.key.toLowerCase()
    if (['enter', 'back', 'home'].includes(key)) return say.task(`Press ${key}`)
    if (!KEYS.includes(key)) throw new CompileError(`Maestro has no key named "${given.key}"`)
    return say.task(`Press the "${key.replace('remote ', '')}" key`)
  }),
  // Maestro's clipboard is its own, not the phone's.
  copyTextFrom: command(selector, (wanted, { say }) => [{ code: `copy(${say.read(targetOf(say, wanted))})` }]),
  setClipboard: command(options({ text }, 'text'), (given) => [{ code: `copy(${filled(given.text)})` }]),
  pasteText: command(options({}), (_, { say }) => say.task(`Type ${say.param('copied', 'copied()')}`)),
}
