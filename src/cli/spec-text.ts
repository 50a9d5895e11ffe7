import { stringify } from 'yaml'
import { parseOutline } from '../formats/markdown/outline.ts'
import { SpecError } from '../formats/place.ts'
import { UsageError } from '../core/errors.ts'

/** A test of one task, to be written as a spec. */
export interface Draft {
  name: string
  goal: string
  verify: string[]
  assert: string[]
  params: Record<string, string>
  /** The names of environment variables, by parameter. */
  secrets: Record<string, string>
}

/** The text of a spec file, in the language that its name calls for. */
export function specText(draft: Draft, file: string): string {
  if (/\.(spec|test)\.m?[jt]s$/.test(file)) return typeScriptOf(draft)
  if (file.endsWith('.spec.md')) return markdownOf(draft)
  throw new UsageError(`Vitest would not find ${file}. End its name with .spec.md or .spec.ts.`)
}

function typeScriptOf({ name, goal, verify, assert, params, secrets }: Draft): string {
  const values = [
    ...Object.entries(params).map(([key, value]) => `${key}: ${quoted(value)}`),
    ...Object.entries(secrets).map(([key, variable]) => `${key}: secret(process.env.${variable})`),
  ]
  const options = values.length > 0 ? ', { params }' : ''
  const imports = { assert: assert.length, mobile: 1, secret: Object.keys(secrets).length, verify: verify.length }
  const used = Object.entries(imports).flatMap(([word, uses]) => (uses > 0 ? [word] : []))
  return [
    `import { test } from 'vitest'`,
    `import { ${used.join(', ')} } from 'vitest-android'`,
    '',
    `test(${quoted(name)}, async () => {`,
    ...(values.length > 0 ? [`  const params = { ${values.join(', ')} }`] : []),
    `  await mobile.task(${quoted(goal)}${options})`,
    ...verify.map((claim) => `  await verify(${quoted(claim)}${options})`),
    ...assert.map((claim) => `  await assert(${quoted(claim)}${options})`),
    '})\n',
  ].join('\n')
}

export function quoted(text: string): string {
  return /['\\\p{C}]/u.test(text) ? JSON.stringify(text) : `'${text}'`
}

/** Tries the plain form first, and keeps only a text that reads back as the same test. */
function markdownOf(draft: Draft): string {
  const { name, goal, verify, assert, params, secrets } = draft
  const variables = Object.fromEntries(Object.entries(secrets).map(([key, variable]) => [key, `$${variable}`]))
  const fields = Object.entries({ params, secrets: variables }).filter(([, values]) => Object.keys(values).length > 0)
  const frontMatter = fields.length > 0 ? `---\n${stringify(Object.fromEntries(fields))}---\n\n` : ''
  const checks = [
    ...verify.map((claim) => `  - verify: ${claim}\n`),
    ...assert.map((claim) => `  - assert: ${claim}\n`),
  ]

  const forms = ['', 'task: '].map((prefix) => `${frontMatter}# ${name}\n\n- ${prefix}${goal}\n${checks.join('')}`)
  const text = forms.find((form) => readsAs(form, draft))
  if (text) return text
  throw new UsageError(
    'In Markdown this task would read differently from how you typed it. Save it as a .spec.ts instead.',
  )
}

function readsAs(text: string, { name, goal, verify, assert, params }: Draft): boolean {
  try {
    const { root, frontMatter } = parseOutline(text, '')
    const [test] = root.sections
    const read = [
      test?.title,
      ...(test?.steps ?? []).map((step) => (step.kind === 'do' ? '' : `${step.kind} ${step.text}`)),
    ]
    const meant = [
      name,
      `task ${goal}`,
      ...verify.map((claim) => `verify ${claim}`),
      ...assert.map((claim) => `assert ${claim}`),
    ]
    const areParamsText = Object.keys(params).every((key) => 'text' in (frontMatter.params.get(key) ?? {}))
    return areParamsText && JSON.stringify(read) === JSON.stringify(meant)
  } catch (error) {
    if (error instanceof SpecError) return false
    throw error
  }
}
