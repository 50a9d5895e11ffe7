import { basename } from 'node:path'
import { messageOf, UsageError } from '../../../core/errors.ts'
import { StepError, siteOf } from '../../../session/errors.ts'
import { mobile } from '../../../session/mobile.ts'
import { isTruthy } from '../template.ts'
import { readText } from '../text-file.ts'
import { at, evaluate, frameFor, frameInside } from './flow.ts'

async function valueOf(script: string, code = script): Promise<string> {
  const frame = frameFor('js()')
  return evaluate(frame, code).catch((error: unknown) => {
    throw new UsageError(`\${${script}} failed: ${messageOf(error)}`)
  })
}

/**
 * Maestro's `${…}`: evaluates JavaScript with the flow's variables, `output`, `maestro`, `json` and `http`, and gives
 * its value as text.
 *
 * @example
 * await js('output.count = 3')
 */
export function js(script: string): Promise<string> {
  return at(siteOf(js), () => valueOf(script))
}

/** For a text that must not be visible. With a variable that is not set, that check would pass on every screen. */
js.defined = function defined(script: string): Promise<string> {
  const refusal = "(() => { throw 'it has no value, so the check could never fail' })()"
  return at(siteOf(defined), () => valueOf(script, `eval(${JSON.stringify(script)}) ?? ${refusal}`))
}

/** A `when: true:` condition. */
js.holds = function holds(script: string): Promise<boolean> {
  return at(siteOf(holds), async () => isTruthy(await valueOf(script)))
}

/** Maestro's `assertTrue`. */
js.assert = function assertTrue(script: string, label?: string): Promise<void> {
  return at(siteOf(assertTrue), async () => {
    const value = await valueOf(script)
    if (isTruthy(value)) return
    const message = `${label ? `${label}: ` : ''}\${${script}} must be true, and is ${value || 'empty'}.`
    throw frameFor('js.assert()').run.session.issues.add('failed', new StepError('failed', message))
  })
}

/** Maestro's `runScript`. The values of `env` may hold `${…}`. */
js.file = function file(path: string, env?: Record<string, string>): Promise<void> {
  return at(siteOf(file), async () => {
    const frame = await frameInside(frameFor('js.file()'), { env })
    await evaluate(frame, readText(path)).catch((error: unknown) => {
      const { line } = Object(error)
      throw new UsageError(`${basename(path)}${line ? `:${line}` : ''} failed: ${messageOf(error)}`)
    })
  })
}

/** Keeps a text for `copied()`, and for scripts as `maestro.copiedText`. The phone's clipboard is not touched. */
export function copy(text: string): void {
  Object.assign(frameFor('copy()').run, { copied: text, isCopyNew: true })
}

export function copied(): string {
  const text = frameFor('copied()').run.copied
  if (text === undefined) throw new StepError('broken', 'There is nothing to paste: the flow has copied no text.')
  return text
}

/** Maestro's `extractTextWithAI`: asks the model about the screen, and keeps its answer as a variable. */
export async function extractText(variable: string, question: string): Promise<void> {
  const { env } = frameFor('extractText()')
  const { z } = await import('zod')
  env.set(variable, await mobile.extract('{question}', z.string(), { params: { question } }))
}
