import type { ZodType } from 'zod'
import type { CheckOptions, LaunchOptions, TaskOptions, VerifyOptions } from '../agent/calls.ts'
import { UsageError } from '../core/errors.ts'
import type { CheckResult } from '../trace/meta.ts'
import type { CheckKind } from '../trace/record.ts'
import { CHECK_RULES, LAUNCH_RULES, TASK_RULES, VERIFY_RULES } from './arguments.ts'
import { current, loaded } from './current.ts'
import { type Site, siteOf, type TaskResult } from './errors.ts'
import { checkResultOf } from './issues.ts'
import { pause } from './pause.ts'
import { noPhoneHere, runStep } from './steps.ts'

// Importing this file is what asks for a phone.
loaded.mobile = true

/**
 * Reaches a goal. Resolves only when the task is completed and none of its checks stops the test; otherwise it
 * throws an error whose `result` tells how far it got.
 *
 * @example
 * await mobile.task('Search for {item}', { params: { item: 'backpack' }, assert: ['three results are listed'] })
 */
function task(goal: string, options?: TaskOptions): Promise<TaskResult> {
  return runStep({
    name: 'mobile.task',
    args: [goal, options],
    site: siteOf(task),
    rules: TASK_RULES,
    work: async (agent) => ({ step: await agent.task(goal, options) }),
    conclude({ step }, error) {
      const result = { status: step.status ?? 'blocked', checks: step.checks.map(checkResultOf) }
      if (error) Object.assign(error, { result })
      return result
    },
  })
}

function check(
  name: CheckKind | 'assert.soft',
  claim: string,
  options: VerifyOptions | undefined,
  site: Site,
): Promise<CheckResult> {
  const kind = name === 'verify' ? 'verify' : 'assert'
  return runStep({
    name,
    args: [claim, options],
    site,
    soft: name === 'assert.soft',
    rules: kind === 'verify' ? VERIFY_RULES : CHECK_RULES,
    work: async (agent) => ({ step: await agent.check(kind, claim, options) }),
    conclude: ({ step }) => checkResultOf(step),
  })
}

/**
 * Did we get there? If not, the task before it is reopened with the finding, and the claim is judged again.
 * A failure throws; if that is caught, only a later pass of the same claim clears it.
 *
 * @example
 * await mobile.task('Put two backpacks in the cart')
 * await verify('the cart holds two backpacks')
 */
export function verify(claim: string, options?: VerifyOptions): Promise<CheckResult> {
  return check('verify', claim, options, siteOf(verify))
}

/**
 * Is the app right? Never repaired. A failure throws at once, and fails the test even if it is caught.
 *
 * @example
 * await assert('the total is $53.98')
 */
export function assert(claim: string, options?: CheckOptions): Promise<CheckResult> {
  return check('assert', claim, options, siteOf(assert))
}

/**
 * Like `assert`, but the test goes on, and fails at its end.
 *
 * @example
 * await assert.soft('"Free shipping" is visible')
 */
assert.soft = function soft(claim: string, options?: CheckOptions): Promise<CheckResult> {
  return check('assert.soft', claim, options, siteOf(soft))
}

/**
 * A boolean for branching: false is no failure. Throws when it cannot tell.
 *
 * @example
 * if (await mobile.sees('"Skip" is visible')) await mobile.task('Tap "Skip"')
 */
function sees(claim: string, options?: CheckOptions): Promise<boolean> {
  return runStep({
    name: 'mobile.sees',
    args: [claim, options],
    site: siteOf(sees),
    rules: CHECK_RULES,
    work: async (agent) => ({ step: await agent.check('sees', claim, options) }),
    conclude: ({ step }) => step.outcome === 'passed',
  })
}

/**
 * Reads typed data off the screen.
 *
 * @example
 * const { total } = await mobile.extract('What is the total?', z.object({ total: z.number() }))
 */
function extract<Value>(question: string, schema: ZodType<Value>, options?: CheckOptions): Promise<Value> {
  return runStep({
    name: 'mobile.extract',
    args: [question, schema, options],
    rules: CHECK_RULES,
    site: siteOf(extract),
    async work(agent) {
      if (typeof schema !== 'object' || !('_zod' in Object(schema))) {
        throw new UsageError('mobile.extract() needs a Zod 4 schema as its second argument, such as z.number().')
      }
      return agent.extract(question, schema, options)
    },
    conclude: ({ value }) => value as Value,
  })
}

/**
 * The text of an element, with no model. A caption gives the value beside it.
 *
 * @example
 * const total = await mobile.read('#total')
 */
function read(target: string, options?: CheckOptions): Promise<string> {
  return runStep({
    name: 'mobile.read',
    args: [target, options],
    rules: CHECK_RULES,
    site: siteOf(read),
    work: (agent) => agent.read(target, options),
    conclude: ({ value }) => value as string,
  })
}

/**
 * Starts the app afresh.
 *
 * @example
 * await mobile.launch({ clear: true, extras: { locale: 'de' } })
 */
function launch(options?: LaunchOptions): Promise<void> {
  return runStep({
    name: 'mobile.launch',
    args: [options],
    site: siteOf(launch),
    rules: LAUNCH_RULES,
    work: async (agent) => ({ step: await agent.launch(options) }),
    conclude: () => undefined,
  })
}

/**
 * The phone of the running test.
 *
 * @example
 * test('a coupon lowers the total', async () => {
 *   await mobile.task('Type "SAVE10" into "Coupon", then tap "Apply"')
 *   await mobile.assert('the total is $53.98')
 * })
 */
export const mobile = {
  task,
  verify,
  assert,
  sees,
  extract,
  read,
  launch,
  pause,

  /** `index` counts the run's devices from 0, so that each can have a test account of its own. */
  get device(): { serial: string; index: number } {
    const file = current.getStore()?.file
    if (!file) throw noPhoneHere('mobile.device')
    const { serial, index } = file.device
    return { serial, index }
  },
}
