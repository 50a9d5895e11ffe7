import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { resolveOptions } from '../host/options.ts'
import { writeWhole } from '../core/files.ts'
import { appOf, DEMO_APP, type Flags } from './flags.ts'
import { isJestProject, setUpJest } from './init-jest.ts'
import { printJson } from './output.ts'
import type { Draft } from '../host/standalone/draft.ts'
import { literal } from '../formats/maestro/code.ts'
import { specText } from '../host/standalone/spec-text.ts'

const SKILLS_FOLDER = '.agents/skills'
const IGNORED = 'node_modules/\nallure-results/\nallure-report/\n'

// All literal, so that the first run needs no model.
const FIRST_TESTS = {
  demo: { name: 'The cart starts empty', goal: 'Tap "Cart"', assert: ['"Your cart is empty" is visible'] },
  app: { name: 'The app starts without a crash', goal: 'Take a screenshot "first screen"', assert: [] },
  settings: {
    name: 'Settings opens',
    goal: 'Launch "com.android.settings"',
    assert: ['the screen contains "Settings"'],
  },
}

export function init(flags: Flags & { typescript?: boolean; skill?: string | true }): void {
  resolveOptions({ app: appOf(flags) }, { ci: false, update: false })
  const { name, goal, assert } = FIRST_TESTS[flags.app ? 'app' : flags.demo ? 'demo' : 'settings']
  const checks = assert.map((sentence) => ({ kind: 'assert' as const, sentence }))
  const draft: Draft = { name, steps: [{ kind: 'task', sentence: goal }, ...checks], params: {}, secrets: {} }
  const specFile = `specs/first.spec.${flags.typescript ? 'ts' : 'md'}`
  const ownConfig = findOwnConfig()
  const jest = usesJest() ? setUpJest(optionLines(flags), flags.demo === true) : undefined
  const files = {
    [jest?.file ?? ownConfig ?? newConfigName()]: configText(flags),
    [specFile]: specText(draft, specFile, jest ? 'jest' : 'vitest'),
    '.gitignore': IGNORED,
    ...(flags.skill && skillFile(flags.skill === true ? SKILLS_FOLDER : flags.skill)),
    ...jest?.texts,
  }

  const created = Object.keys(files).filter((file) => !existsSync(file))
  const changed = Object.keys(jest?.texts ?? {}).filter((file) => !created.includes(file))
  const kept = Object.keys(files).filter((file) => !created.includes(file) && !changed.includes(file))
  for (const [file, text] of Object.entries(files)) if (!kept.includes(file)) writeWhole(file, text)

  if (flags.json) return printJson({ created, kept, ...(jest && { changed, advice: jest.advice }) })
  for (const file of created) console.log(`Created ${file}`)
  for (const file of changed)
    console.log(file === jest?.file ? `Added android() to ${file}` : `Moved the "jest" settings out of ${file}`)
  for (const file of kept) console.log(`Kept ${file} as it is`)
  if (jest?.advice) console.log(`\n${jest.advice}`)
  if (ownConfig && !jest)
    console.log(`\nMake sure that ${ownConfig} has the plugin, like this:\n\n${configText(flags)}`)
  if (kept.includes('.gitignore')) console.log('\nMake sure that .gitignore has allure-results/ and allure-report/.')
  if (!flags.skill) console.log('\nTo teach a coding assistant to write and repair specs, run init again with --skill.')
  const next = [...(flags.demo ? [] : ['vitest-android doctor']), jest ? 'jest' : 'vitest run', 'vitest-android report']
  console.log(['\nNext:', ...next.map((command) => `  npx ${command}`)].join('\n'))
}

function skillFile(folder: string): Record<string, string> {
  const shipped = new URL('skills/vitest-android/SKILL.md', import.meta.resolve('vitest-android/package.json'))
  return { [join(folder, 'vitest-android', 'SKILL.md')]: readFileSync(shipped, 'utf8') }
}

/** The config that `init` would write, unless the project has one of its own. */
export function newConfig(flags: Flags): { file: string; text: string } | undefined {
  return findOwnConfig() || usesJest() ? undefined : { file: newConfigName(), text: configText(flags) }
}

/** A Vite config alone says nothing about the runner. */
export function usesJest(): boolean {
  return isJestProject() && !findOwnConfig()?.startsWith('vitest')
}

/** A new vitest.config.ts would take the place of any of these. */
function findOwnConfig(): string | undefined {
  return readdirSync('.')
    .sort()
    .findLast((name) => /^vite(st)?\.config\.[cm]?[jt]s$/.test(name))
}

/** Vite warns about `import` in a file that Node would take for CommonJS. */
function newConfigName(): string {
  const isModule = existsSync('package.json') && /"type"\s*:\s*"module"/.test(readFileSync('package.json', 'utf8'))
  return isModule ? 'vitest.config.ts' : 'vitest.config.mts'
}

function optionLines({ demo, device, apk, app = demo ? DEMO_APP : undefined }: Flags): string[] {
  const apkField = apk ? `, apk: ${literal(relative('.', resolve(apk)).replaceAll('\\', '/'))}` : ''
  const devices = demo ? 'virtualPhone()' : device && literal(device)
  return [
    app
      ? `app: { package: ${literal(app)}${apkField} },`
      : `// app: { package: 'com.example.app', apk: 'app-debug.apk' },`,
    ...(devices ? [`devices: [${devices}],`] : []),
  ]
}

function configText(flags: Flags): string {
  return [
    `import { defineConfig } from 'vitest/config'`,
    `import { android } from 'vitest-android/plugin'`,
    ...(flags.demo ? [`import { virtualPhone } from 'vitest-android/virtual'`] : []),
    '',
    'export default defineConfig({',
    '  plugins: [',
    '    android({',
    ...optionLines(flags).map((line) => `      ${line}`),
    '    }),',
    '  ],',
    '})\n',
  ].join('\n')
}
