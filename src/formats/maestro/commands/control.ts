// Sub-flows, conditions, loops and scripts.
import { z } from 'zod'
import { block, callWith, comments, filled, type CodeLine, literal, literals, object } from '../code.ts'
import { refuseFaker } from '../faker.ts'
import { CompileError } from '../problem.ts'
import { commandList, type Command, common, oneOf, options, text, textsByName } from '../schema.ts'
import { type FlowSelector, selector, targetOf } from '../selector.ts'
import { numberCode, SentenceBuilder } from '../sentence.ts'
import { isTruthy, piecesOf, plainOf, scriptOf } from '../template.ts'
import { command, type FlowScope } from './command.ts'

const condition = z.strictObject({
  ...common,
  platform: oneOf('android', 'ios', 'web').optional(),
  true: text.optional(),
  visible: selector.optional(),
  notVisible: selector.optional(),
})
type Condition = z.infer<typeof condition>

const subFlow = { file: text.optional(), commands: commandList.optional(), env: textsByName.optional() }

/** An expression, in the order that Maestro tests it; none when it always holds. */
function testOf({ true: script, visible, notVisible }: Condition = {}): string | undefined {
  const sees = (wanted: FlowSelector | undefined, state: string): string | undefined => {
    const say = new SentenceBuilder()
    return wanted && say.sees(`${targetOf(say, wanted)} is ${state}`)
  }
  const tests = [script !== undefined && holds(script), sees(visible, 'visible'), sees(notVisible, 'not visible')]
  const needed = tests.filter((test) => test && test !== 'true')
  return needed.length > 1 ? needed.map((test) => `(${test})`).join(' && ') : needed[0] || undefined
}

function holds(template: string): string {
  const script = scriptOf(template)
  if (script !== undefined) return `await js.holds(${literal(script)})`
  const plain = plainOf(template)
  return plain === undefined ? `await js.holds(JSON.stringify(${filled(template)}))` : String(isTruthy(plain))
}

/** What is for another platform is not compiled, so it may hold what Android has no use for. */
function onAndroid(when: Condition | undefined, compile: () => CodeLine[]): CodeLine[] {
  const { platform = 'android' } = when ?? {}
  return platform === 'android' ? compile() : comments(`Left out: the commands for ${platform} only.`)
}

function guarded(when: Condition | undefined, compile: () => CodeLine[]): CodeLine[] {
  return onAndroid(when, () => {
    const test = testOf(when)
    return test ? [...comments(when?.label), ...block(`if (${test}) {`, compile())] : compile()
  })
}

function bodyOf(
  {
    file,
    commands,
    env,
    optional,
  }: { file?: string; commands?: Command[]; env?: Record<string, string>; optional?: boolean },
  scope: FlowScope,
): CodeLine[] {
  if ((file === undefined) === (commands === undefined)) throw new CompileError('it takes either a file or commands')
  const lines = file === undefined ? scope.compile(commands ?? []) : [{ code: `await ${scope.subFlow(file)}()` }]
  // Inside flow(), the commands of an optional block wait as long as any others.
  return env || optional ? callWith(`flow(${object({ env: env && literals(env) })}, `, lines) : lines
}

function loop(times: string | undefined, test: string | undefined, body: CodeLine[]): CodeLine[] {
  if (test) {
    const limit = times === undefined ? undefined : numberCode(times)
    return callWith(`repeat(${object({ times: limit, while: `async () => ${test}` })}, `, body)
  }
  if (times === undefined) throw new CompileError('with no times and no while that can turn false, it would never end')
  const isKnown = plainOf(times) !== undefined
  const count = isKnown ? Math.trunc(Number(numberCode(times))) : 'times'
  const start = isKnown ? '' : `, times = Math.trunc(${numberCode(times)})`
  return block(`for (let count = 0${start}; count < ${count}; count++) {`, body)
}

export const CONTROL = {
  runFlow: command(options({ ...subFlow, when: condition.optional() }, 'file'), (given, { scope }) =>
    guarded(given.when, () => bodyOf(given, scope)),
  ),
  retry: command(options({ ...subFlow, maxRetries: text.default('1') }), (given, { scope }) =>
    callWith(`retry(${numberCode(given.maxRetries)}, `, bodyOf(given, scope)),
  ),
  repeat: command(
    options({ times: text.optional(), while: condition.optional(), commands: commandList }),
    (given, { scope }) => onAndroid(given.while, () => loop(given.times, testOf(given.while), bodyOf(given, scope))),
  ),
  runScript: command(
    options({ file: text, env: textsByName.optional(), when: condition.optional() }, 'file'),
    ({ file, env, when }, { scope }) =>
      guarded(when, () => {
        refuseFaker(scope.read(file))
        return [{ code: `await js.file(${scope.file(file)}${env ? `, ${literals(env)}` : ''})` }]
      }),
  ),
  evalScript: command(options({ script: text }, 'script'), ({ script: template }) => {
    const whole = scriptOf(template)
    const scripts = whole
      ? [whole]
      : piecesOf(template).flatMap((piece) => (typeof piece === 'string' ? [] : piece.script))
    if (scripts.length === 0)
      throw new CompileError('Maestro runs only what stands inside ${…}, so this would do nothing')
    return scripts.map((script) => ({ code: `await js(${literal(script)})` }))
  }),
}
