import { resolve } from 'node:path'
import colors from 'tinyrainbow'
import { describeUsage, stepsOf, titleOf } from '../../reporters/steps.ts'
import { printable, printableLine } from '../../reporters/terminal/printable.ts'
import { valuesOf } from '../agent/steps.ts'
import { withNamesToCome } from '../literal/expectations.ts'
import { checkSentence } from '../literal/parse.ts'
import { fillText } from '../core/params.ts'
import type { Draft } from '../host/standalone/draft.ts'
import { Job, summaryOf } from '../host/standalone/job.ts'
import { type Trace, Traces } from '../host/standalone/traces.ts'
import { Lender } from '../host/standalone/lender.ts'
import { untilInterrupted } from '../host/signals.ts'
import { UsageError } from '../core/errors.ts'
import { holdsSecret, type Secret, secret } from '../core/secrets.ts'
import { type Flags, optionsOf } from './flags.ts'
import { EXIT, printJson } from './output.ts'

interface RunFlags extends Flags {
  assert?: string[]
  verify?: string[]
  param?: string[]
  secret?: string[]
  save?: string
  standalone?: boolean
}

/** It brings the Markdown parser, which is slow to load. */
const saving = () => import('../host/standalone/save-spec.ts')

export async function run(goal: string, flags: RunFlags): Promise<void> {
  const draft = draftOf(goal.trim(), flags)
  const params = { ...draft.params, ...secretsOf(draft) }
  // Whatever can be refused is refused before the phone is touched.
  for (const { sentence } of draft.steps) {
    checkSentence(sentence)
    fillText(sentence, withNamesToCome(goal, valuesOf(params)))
  }

  const root = process.cwd()
  const show = (text: string): void => console.error(colors.dim(`› ${printableLine(text)}`))
  const lender = new Lender(
    await optionsOf(flags),
    {
      root,
      env: process.env,
      owner: 'vitest-android run',
      notice: show,
    },
    { usesStudio: !flags.standalone },
  )
  const spec = flags.save === undefined ? undefined : { root, file: resolve(flags.save), options: lender.resolve() }
  if (spec) (await saving()).checkSpec(draft, spec)
  const traces = new Traces(root)
  const job = new Job({
    goal: goal.trim(),
    task: { params },
    checks: draft.steps.slice(1),
    records: spec !== undefined,
    traces,
    from: 'Command line',
    withPhone: (...turn) => lender.withPhone({}, ...turn),
    onProgress: show,
  })
  void untilInterrupted().then(() => job.stop())
  const trace = await job.done
  await lender.close()

  const saved = trace.status === 'completed' ? spec : undefined
  if (saved) {
    const { saveSpec } = await saving()
    for (const problem of await saveSpec({ ...withoutPasswords(draft, show), steps: job.steps }, saved)) show(problem)
    for (const step of stepsOf(trace)) if (step.needsModel) show(`${titleOf(step)} needs a model: ${step.needsModel}`)
  }
  if (flags.json) printJson({ ...summaryOf(trace, traces), saved: saved?.file })
  else
    print(trace, [
      `Trace: ${traces.fileOf(trace.id)}`,
      ...(spec ? [saved ? `Saved: ${saved.file}` : 'Not saved, as it did not pass.'] : []),
    ])
  process.exitCode = exitCodeOf(job)
}

function draftOf(goal: string, flags: RunFlags): Draft {
  return {
    name: goal.replace(/\s+/g, ' '),
    steps: [
      { kind: 'task', sentence: goal },
      ...(flags.verify ?? []).map((sentence) => ({ kind: 'verify' as const, sentence })),
      ...(flags.assert ?? []).map((sentence) => ({ kind: 'assert' as const, sentence })),
    ],
    params: pairsOf(flags.param, /^([\p{L}_][\p{L}\p{N}_]*)=(.*)$/su, '--param takes name=value.'),
    secrets: pairsOf(
      flags.secret,
      /^([\p{L}_][\p{L}\p{N}_]*)=([A-Za-z_]\w*)$/u,
      '--secret takes name=VARIABLE: the name of an environment variable, never the secret itself.',
    ),
  }
}

/** A saved spec reads a `--param` that has turned out to be a password from the environment. */
function withoutPasswords(draft: Draft, tell: (text: string) => void): Draft {
  const params = { ...draft.params }
  const secrets = { ...draft.secrets }
  for (const [index, [name, value]] of Object.entries(draft.params).entries()) {
    if (!holdsSecret(value, (found) => found.value === value)) continue
    delete params[name]
    secrets[name] = `APP_${/^\w+$/.test(name) ? name.toUpperCase() : `SECRET_${index + 1}`}`
    tell(`{${name}} is a password, so the spec reads it from the environment variable ${secrets[name]}.`)
  }
  return { ...draft, params, secrets }
}

function pairsOf(given: string[] | undefined, shape: RegExp, usage: string): Record<string, string> {
  const pairs = (given ?? []).map((pair) => {
    const [, name, value = ''] = shape.exec(pair) ?? []
    if (!name) throw new UsageError(usage)
    return [name, value] as const
  })
  return Object.fromEntries(pairs)
}

function secretsOf({ secrets }: Draft): Record<string, Secret> {
  const pairs = Object.entries(secrets).map(([name, variable]) => {
    // The variable goes unnamed: it may be the secret itself, typed there by mistake.
    if (!process.env[variable]) throw new UsageError(`The environment variable given for --secret ${name} is not set.`)
    return [name, secret(process.env[variable])] as const
  })
  return Object.fromEntries(pairs)
}

function print(trace: Trace, closing: string[]): void {
  for (const step of stepsOf(trace)) {
    const mark = step.outcome === 'passed' ? colors.green('✓') : colors.red('✗')
    console.log(`${mark} ${printableLine(titleOf(step))} ${colors.dim(`(${step.outcome}, ${step.source})`)}`)
  }
  if (trace.error) console.error(`\n${printable(trace.error)}\n`)
  if (trace.status === 'cancelled') console.log('Stopped.')
  if (trace.usage) console.log(describeUsage([{ usage: trace.usage }]))
  console.log(closing.join('\n'))
}

function exitCodeOf({ trace, isMisuse }: Job): number {
  if (trace.status === 'completed') return EXIT.ok
  if (trace.status === 'cancelled') return EXIT.interrupted
  return isMisuse ? EXIT.misuse : EXIT.failed
}
