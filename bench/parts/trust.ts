import { existsSync } from 'node:fs'
import { cp, readdir } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import type { TestCase } from 'vitest/node'
import type { Input, PhoneSettings } from '../../fixtures/index.ts'
import type { Outcome } from '../../src/trace/record.ts'
import { type Figure, type PartResult } from '../figure.ts'
import { androidMetaOf, messageOfTest, type Project, REPO, type Selection, withProject } from '../project.ts'
import { BUGS, HARMLESS } from '../variants.ts'
import { routeOf, wrongTapIn } from '../wrong-taps.ts'

const GOOD = 'good'
const PROGRESS_EVERY = 50

interface Variant {
  name: string
  kind: string
  isBug: boolean
  phone: PhoneSettings
  tests: string[]
}

/** One test on one variant of the app. */
interface Trial {
  variant: string
  kind: string
  isBug: boolean
  test: string
  isGreen: boolean
  outcome: Outcome
  /** Why it was red, or what it saw. */
  message: string
  wrongTap?: string
  seconds: number
}

export interface TrustOptions {
  /** Names of bugs and harmless changes. With none, all run. */
  variants: string[]
  phones: number
}

/** Replays `specs/` from its committed recordings, with no model, on the good app and then on each variant. */
export function trust({ variants: names, phones }: TrustOptions): Promise<PartResult> {
  const variants = chooseVariants(names)
  const inputs = new Map<string, readonly Input[]>()
  return withProject(
    {
      phones: Math.min(phones, variants.length + 1),
      isolate: false,
      android: { recordings: 'frozen', allure: false },
      // A variant has a copy of the specs in a folder of its name.
      beforeTest: (phone, { file }) => phone.set(variants.find(({ name }) => name === dirname(file))?.phone ?? {}),
      afterTest(phone, { file, name }) {
        inputs.set(`${dirname(file)}/${name}`, phone.inputs)
        if (inputs.size % PROGRESS_EVERY === 0) console.log(`  ${inputs.size} tests have run`)
      },
    },
    async (project) => {
      const good = await runGoodApp(project, names.length > 0 ? variants.flatMap(({ tests }) => tests) : undefined)
      if (names.length === 0 && routeOf([...inputs.values()].flat()).length === 0) {
        throw new Error('No touch was logged, so a wrong one could not be told.')
      }
      const selections = await Promise.all(variants.map((variant) => prepare(project, variant, good)))
      const tests = await project.run(selections.flat())
      const trials = variants.flatMap((variant) =>
        tests
          .filter((test) => dirname(test.module.relativeModuleId) === variant.name)
          .map((test) => trialOf(variant, test, (folder) => inputs.get(`${folder}/${test.name}`))),
      )
      const shown = names.length > 0 ? trials.map((trial) => describeTrial(trial.outcome, trial, trial.message)) : []
      return { figures: figuresOf(variants, trials), remarks: [...shown, ...slipsOf(trials)], details: trials }
    },
  )
}

function chooseVariants(names: string[]): Variant[] {
  const all = [
    ...BUGS.map(({ breaks, ...bug }) => ({ ...bug, isBug: true, tests: breaks })),
    ...HARMLESS.map(({ touches, ...change }) => ({ ...change, isBug: false, tests: touches })),
  ]
  const unknown = names.find((name) => !all.some((variant) => variant.name === name))
  if (unknown !== undefined) throw new Error(`bench/variants.ts has no variant "${unknown}".`)
  return all.filter(({ name }) => names.length === 0 || names.includes(name))
}

async function runGoodApp(project: Project, only: string[] | undefined): Promise<TestCase[]> {
  await cp(join(REPO, 'specs'), join(project.root, GOOD), { recursive: true })
  const rules = join(REPO, '__recordings__')
  if (existsSync(rules)) await cp(rules, join(project.root, '__recordings__'), { recursive: true })
  const files = (await readdir(join(REPO, 'specs'))).filter((name) => name.includes('.spec.'))
  const selections = files.map((name) => ({ file: `${GOOD}/${name}` }))
  return project.runGreen(only ? narrowed(await project.collect(selections), only, GOOD) : selections)
}

async function prepare(project: Project, { name, tests }: Variant, good: TestCase[]): Promise<Selection[]> {
  const selections = narrowed(good, tests, name)
  const isNeeded = (path: string): boolean =>
    !path.includes('.spec.') || selections.some(({ file }) => basename(path).startsWith(basename(file)))
  await cp(join(REPO, 'specs'), join(project.root, name), { recursive: true, filter: isNeeded })
  return selections
}

/** The named tests, by their files in `folder`. */
function narrowed(known: TestCase[], names: string[], folder: string): Selection[] {
  const files = new Map<string, string[]>()
  for (const name of new Set(names)) {
    const test = known.find((candidate) => candidate.name === name)
    if (!test) throw new Error(`specs/ has no test "${name}".`)
    const file = `${folder}/${basename(test.module.moduleId)}`
    files.set(file, [...(files.get(file) ?? []), name])
  }
  return [...files].map(([file, tests]) => ({ file, tests }))
}

function trialOf(variant: Variant, test: TestCase, inputsIn: (folder: string) => readonly Input[] | undefined): Trial {
  const { outcome, checks, attempts } = androidMetaOf(test)
  const [inputs, good] = [inputsIn(variant.name), inputsIn(GOOD)]
  // A test that is red for want of a working phone has caught nothing, and must not be counted as if it had.
  if (!inputs || !good || !attempts.some(({ steps }) => steps.length > 0))
    throw new Error(`"${test.name}" did not run on ${variant.name}: ${messageOfTest(test)}`)
  const isGreen = test.result().state === 'passed'
  return {
    variant: variant.name,
    kind: variant.kind,
    isBug: variant.isBug,
    test: test.name,
    isGreen,
    outcome: !isGreen && outcome === 'passed' ? 'failed' : outcome,
    message: isGreen ? checks.map(({ claim, evidence }) => `${claim}: ${evidence}`).join('\n') : messageOfTest(test),
    wrongTap: wrongTapIn(inputs, good),
    seconds: (test.diagnostic()?.duration ?? 0) / 1000,
  }
}

function figuresOf(variants: Variant[], trials: Trial[]): Figure[] {
  const bugs = variants.filter(({ isBug }) => isBug).length
  const changes = variants.length - bugs
  const count = (holds: (trial: Trial) => boolean): number => trials.filter(holds).length
  const alarmed = new Set(trials.filter(isFalseAlarm).map(({ variant }) => variant))
  const none = { atMost: 0 }
  return [
    { key: 'seededBugs', label: 'Seeded bugs', value: bugs },
    { key: 'bugTrials', label: '  tests run on them', value: count(({ isBug }) => isBug) },
    {
      key: 'bugTrialsFailed',
      label: '  of which failed, rather than broken or inconclusive',
      value: count(({ isBug, outcome }) => isBug && outcome === 'failed'),
    },
    { key: 'falsePasses', label: 'False passes', value: count(isFalsePass), target: bugs > 0 ? none : undefined },
    { key: 'harmlessChanges', label: 'Harmless changes', value: changes },
    { key: 'harmlessTrials', label: '  tests run on them', value: count(({ isBug }) => !isBug) },
    { key: 'harmlessTrialsRed', label: '  of which not green', value: count(isFalseAlarm) },
    {
      key: 'falseAlarms',
      label: 'False alarms: changes with a test that is not green',
      value: alarmed.size,
      target: changes > 0 ? { atMost: Math.floor(changes / 10) } : undefined,
    },
    { key: 'wrongTaps', label: 'Wrong taps', value: count(({ wrongTap }) => wrongTap !== undefined), target: none },
  ]
}

function isFalsePass({ isBug, isGreen }: Trial): boolean {
  return isBug && isGreen
}

function isFalseAlarm({ isBug, isGreen }: Trial): boolean {
  return !isBug && !isGreen
}

function slipsOf(trials: Trial[]): string[] {
  return [
    ...trials.filter(isFalsePass).map((trial) => describeTrial('FALSE PASS', trial, trial.message)),
    ...trials.flatMap((trial) => (trial.wrongTap ? describeTrial('WRONG TAP', trial, trial.wrongTap) : [])),
    ...trials.filter(isFalseAlarm).map((trial) => describeTrial('FALSE ALARM', trial, trial.message)),
  ]
}

function describeTrial(heading: string, { variant, test }: Trial, message: string): string {
  // The screenshots go with the project's folder.
  const lines = message.split('\n').filter((line) => line.trim() && !line.includes('.jpg'))
  return [`${heading}: ${variant}, "${test}"`, ...lines].join('\n    ')
}
