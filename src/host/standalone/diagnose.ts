import { createRequire } from 'node:module'
import { type Adb, type Env, findAdb, listDevices, runAdb } from '../../device/adb.ts'
import { messageOf } from '../../core/errors.ts'
import { chooseDevices, problemWith } from '../devices/choose.ts'
import { requireApp } from '../devices/prepare.ts'
import { readScreen } from './look.ts'
import { tryQuestions } from './try-questions.ts'
import type { Lender } from './lender.ts'

const PROBE_TIME = 120_000
const RECONNECT_TIME = 10_000

interface Check {
  name: string
  status: 'ok' | 'warning' | 'error'
  detail: string
  fix?: string
}

interface Diagnosis {
  /** `degraded`: tests run, but some will be unchecked. */
  status: 'ready' | 'degraded' | 'blocked'
  checks: Check[]
  next_steps: string[]
  fixes_applied: string[]
}

interface DiagnosisOptions {
  device?: string
  probe?: boolean
  verifyKey?: boolean
  fix?: boolean
  /** With no key, whoever asks will be the model. */
  hasAssistant?: boolean
}

/** Looks at everything that a test needs. Nothing is changed, opened or paid for unless the request says so. */
export async function diagnose(lender: Lender, request: DiagnosisOptions): Promise<Diagnosis> {
  const options = lender.resolve({ serial: request.device })
  const [source] = await lender.startSources()
  const env = { ...lender.environment.env, ...source?.env }
  const fixes: string[] = []
  const checks = [checkNode(), checkSdk(env)]

  const [adbCheck, adb] = await checkAdb(env, source?.env)
  checks.push(adbCheck)
  if (adb && request.fix) fixes.push(...(await reconnectOffline(adb)))
  const devices = source ? [source.serial] : options.devices
  checks.push(
    await attempt('Devices', async () => {
      if (!adb) return { status: 'error', detail: 'Not looked for, as there is no adb.', fix: 'Mend adb first.' }
      const [serial] = await chooseDevices({ ...lender.environment, env, devices, app: options.app })
      if (typeof serial !== 'string') throw new Error('No device was chosen.')
      const problem = await problemWith(adb, serial)
      if (problem) throw new Error(problem)
      const { package: app, apk } = options.app
      if (app && !apk) await requireApp({ ...adb, serial }, app)
      return { status: 'ok', detail: `${serial} is online${app && !apk ? `, and has ${app}` : ''}` }
    }),
    await attempt('Appium', checkAppium, 'Reinstall with `npm install`.'),
  )
  if (request.probe && checks.every(({ status }) => status !== 'error')) {
    checks.push(await attempt('Screen', () => probe(lender, request.device)))
  }
  checks.push(await attempt('Model', () => checkModel(lender, request)))

  const has = (wanted: Check['status']): boolean => checks.some(({ status }) => status === wanted)
  const status = has('error') ? 'blocked' : has('warning') ? 'degraded' : 'ready'
  return { status, checks, next_steps: checks.flatMap(({ fix }) => fix ?? []), fixes_applied: fixes }
}

type Diagnostic = Omit<Check, 'name'>

async function attempt(name: string, check: () => Diagnostic | Promise<Diagnostic>, fix?: string): Promise<Check> {
  try {
    return { name, ...(await check()) }
  } catch (error) {
    // Our own errors say what is wrong in their first sentence, and what to do in the rest.
    const [detail = '', ...rest] = messageOf(error).split(/(?<=\.)\s+(?=\p{Lu})/u)
    return { name, status: 'error', detail, fix: fix ?? (rest.join(' ') || 'Mend that, and run this check again.') }
  }
}

function checkNode(): Check {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  // Appium does not run on the odd releases before 24.
  const isSupported = (major === 20 && minor >= 20) || (major === 22 && minor >= 12) || major >= 24
  const verdict: Diagnostic = isSupported
    ? { status: 'ok', detail: process.version }
    : {
        status: 'error',
        detail: `${process.version} is not supported.`,
        fix: 'Install Node 20.20, 22.12, 24 or later.',
      }
  return { name: 'Node', ...verdict }
}

function checkSdk(env: Env): Check {
  const sdk = env.ANDROID_HOME || env.ANDROID_SDK_ROOT
  try {
    if (sdk) findAdb(env)
    return { name: 'SDK', status: 'ok', detail: sdk || 'ANDROID_HOME is not set; an adb on PATH is enough' }
  } catch {
    const fix = 'Point ANDROID_HOME at the SDK folder (Android Studio shows it under SDK Manager), or unset it.'
    return { name: 'SDK', status: 'error', detail: `${sdk} has no platform-tools.`, fix }
  }
}

async function checkAdb(env: Env, sourceEnv: Adb['env'] = {}): Promise<[Check, Adb?]> {
  let adb: Adb | undefined
  const check = await attempt('adb', async () => {
    const found = findAdb(env)
    const candidate = { ...found, env: { ...found.env, ...sourceEnv } }
    const [version] = (await runAdb(candidate, ['version'])).split(/\r?\n/)
    adb = candidate
    return { status: 'ok', detail: `${found.executable} (${version})` }
  })
  return [check, adb]
}

async function reconnectOffline(adb: Adb): Promise<string[]> {
  try {
    const offline = (await listDevices(adb)).filter(({ state }) => state === 'offline')
    if (offline.length > 0) await runAdb(adb, ['reconnect', 'offline'])
    // adb returns at once, and lists a device only when it is back.
    await Promise.allSettled(
      offline.map(({ serial }) => runAdb({ ...adb, serial }, ['wait-for-device'], { timeout: RECONNECT_TIME })),
    )
    return offline.map(({ serial }) => `Asked adb to reconnect ${serial}.`)
  } catch {
    // The check of the devices, which comes next, says what is wrong.
    return []
  }
}

function checkAppium(): Diagnostic {
  const require = createRequire(import.meta.url)
  const versionOf = (name: string): string => (require(`${name}/package.json`) as { version: string }).version
  return {
    status: 'ok',
    detail: `${versionOf('appium')}, with UiAutomator2 driver ${versionOf('appium-uiautomator2-driver')}`,
  }
}

function probe(lender: Lender, serial: string | undefined): Promise<Diagnostic> {
  return lender.look(serial, AbortSignal.timeout(PROBE_TIME), async ({ session, device }) => {
    const { elements } = await readScreen(session)
    return {
      status: 'ok',
      detail: `Appium read ${elements.length} elements on ${device.model ?? device.serial}, Android ${device.androidVersion}`,
    }
  })
}

async function checkModel(lender: Lender, { verifyKey, hasAssistant }: DiagnosisOptions): Promise<Diagnostic> {
  if (hasAssistant) return { status: 'ok', detail: 'the calling assistant answers, through mobile_manage_task' }
  const models = lender.models()
  const name = models.roles.operator?.name
  if (!name) {
    const fix = 'For free sentences, set ANTHROPIC_API_KEY, GEMINI_API_KEY or OPENAI_API_KEY.'
    return { status: 'warning', detail: 'None, so only literal sentences and recordings run.', fix }
  }
  if (!verifyKey || name === 'relay') return { status: 'ok', detail: `${name} (not called)` }
  const { answered, warnings } = await tryQuestions(models)
  const detail = `${answered.join(' and ')} answered each kind of question`
  if (warnings.length === 0) return { status: 'ok', detail }
  const fix = 'Tests can run. If their model steps are slow or break, try another model.'
  return { status: 'warning', detail: [`${detail}, with trouble.`, ...warnings].join(' '), fix }
}
