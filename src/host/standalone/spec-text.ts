import { stringify } from 'yaml'
import { UsageError } from '../../core/errors.ts'
import type { Runner } from '../../core/runner.ts'
import { literal } from '../../formats/maestro/code.ts'
import { parseOutline } from '../../formats/markdown/outline.ts'
import { SpecError } from '../../formats/place.ts'
import type { Draft, DraftStep } from './draft.ts'

/** The text of a spec file, in the language that its name calls for. */
export function specText(draft: Draft, file: string, runner: Runner = 'vitest'): string {
  if (/\.(spec|test)\.m?[jt]s$/.test(file)) return codeOf(draft, runner, runner === 'jest' && file.endsWith('.js'))
  if (file.endsWith('.spec.md')) return markdownOf(draft)
  const name = runner === 'jest' ? 'Jest' : 'Vitest'
  throw new UsageError(
    `${name} would not find ${file}. End its name with .spec.md or .spec.${runner === 'jest' ? 'js' : 'ts'}.`,
  )
}

/** @param isCommonJs Jest reads `import` only with a transform, which a project may not have */
function codeOf({ name, steps, params, secrets, clearsData }: Draft, runner: Runner, isCommonJs: boolean): string {
  const values = [
    ...Object.entries(params).map(([key, value]) => `${key}: ${literal(value)}`),
    ...Object.entries(secrets).map(([key, variable]) => `${key}: secret(process.env.${variable})`),
  ]
  const callOf = ({ kind, sentence }: DraftStep): string => {
    const options = values.length > 0 && sentence.includes('{') ? ', { params }' : ''
    return `  await ${kind === 'task' ? 'mobile.task' : kind}(${literal(sentence)}${options})`
  }
  const used = new Set(steps.map(({ kind }): string => (kind === 'task' ? 'mobile' : kind)))
  if (clearsData) used.add('mobile')
  if (Object.keys(secrets).length > 0) used.add('secret')
  const names = `{ ${[...used].sort().join(', ')} }`
  return [
    ...(runner === 'vitest' ? [`import { test } from 'vitest'`] : []),
    isCommonJs ? `const ${names} = require('vitest-android')` : `import ${names} from 'vitest-android'`,
    '',
    `test(${literal(name)}, async () => {`,
    ...(values.length > 0 ? [`  const params = { ${values.join(', ')} }`] : []),
    ...(clearsData ? ['  await mobile.launch({ clear: true })'] : []),
    ...steps.map(callOf),
    '})\n',
  ].join('\n')
}

/** Keeps only a text that reads back as the same test. */
function markdownOf(draft: Draft): string {
  const { name, steps, params, secrets, clearsData } = draft
  const variables = Object.fromEntries(Object.entries(secrets).map(([key, variable]) => [key, `$${variable}`]))
  const fields = [
    ...(clearsData ? [['reset', 'clear']] : []),
    ...Object.entries({ params, secrets: variables }).filter(([, values]) => Object.keys(values).length > 0),
  ]
  const frontMatter = fields.length > 0 ? `---\n${stringify(Object.fromEntries(fields))}---\n\n` : ''
  const firstTask = steps.findIndex(({ kind }) => kind === 'task')
  const items = steps.map(
    (step, index) => `${firstTask >= 0 && index > firstTask ? indentOf(step) : ''}${itemOf(step)}`,
  )

  const text = `${frontMatter}# ${name}\n\n${items.join('')}`
  if (readsAs(text, draft)) return text
  throw new UsageError(
    'In Markdown this test would read differently from how you typed it. Save it as a .spec.ts instead.',
  )
}

function indentOf({ kind }: DraftStep): string {
  return kind === 'task' ? '' : '  '
}

/** A task goes without its keyword where it reads the same. */
function itemOf(step: DraftStep): string {
  const plain = `- ${step.sentence}\n`
  const isPlain = readsAs(`# A\n\n${plain}`, { name: 'A', steps: [step], params: {}, secrets: {} })
  return isPlain ? plain : `- ${step.kind}: ${step.sentence}\n`
}

function readsAs(text: string, { name, steps, params }: Draft): boolean {
  try {
    const { root, frontMatter } = parseOutline(text, '')
    const [test] = root.sections
    const read = [
      test?.title,
      ...(test?.steps ?? []).map((step) => (step.kind === 'do' ? '' : `${step.kind} ${step.text}`)),
    ]
    const meant = [name, ...steps.map(({ kind, sentence }) => `${kind} ${sentence}`)]
    const areParamsText = Object.keys(params).every((key) => 'text' in (frontMatter.params.get(key) ?? {}))
    return areParamsText && JSON.stringify(read) === JSON.stringify(meant)
  } catch (error) {
    if (error instanceof SpecError) return false
    throw error
  }
}
