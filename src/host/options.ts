import { resolve } from 'node:path'
import { z } from 'zod'
import {
  EXPLORER_TIERS,
  type ExplorerTier,
  PERMISSION_POLICIES,
  type PermissionPolicy,
  PROFILES,
  type Profile,
  type Settings,
  VERIFICATION_LEVELS,
  type VerificationLevel,
  type ResetMode,
  RESET_MODES,
} from '../agent/settings.ts'
import { LONGEST_TIMER } from '../core/deadline.ts'
import { type Effort, EFFORTS, MODEL_ROLES, type ModelRole } from '../model/model.ts'
import { RECORDING_MODES, type RecordingMode } from '../recording/entry.ts'
import { ocrLanguage } from './ocr-language.ts'
import { UsageError } from '../core/errors.ts'
import { Secret, unmask } from '../core/secrets.ts'
import type { DeviceSource } from './host.ts'
import type { ModelChoice } from './models.ts'

/** Whether a test with such a verdict fails or is skipped. It is never green. */
type VerdictPolicy = 'fail' | 'skip'

/** The options of `android()`. Times are in milliseconds. */
export interface AndroidOptions {
  /** The app under test. With none, tests start wherever the phone is. */
  app?: {
    package?: string
    activity?: string
    /** Installed once a run. Relative to the project's root. */
    apk?: string
    /** What happens to the app before each test. `'clear'` wipes its data. @default 'relaunch' */
    reset?: ResetMode
    /** With `'ask'`, the spec handles the dialog. @default 'grant' */
    permissions?: PermissionPolicy
    /** Refuse actions in other apps, system dialogs aside. @default false */
    lock?: boolean
  }
  /** All running emulators, or serials and device sources. @default `ANDROID_SERIAL`, else the only online device */
  devices?: 'emulators' | (string | DeviceSource)[]
  /** Host ports that each device reaches as `localhost`. */
  reversePorts?: number[]
  /** Leave the phone's animations as they are, where a run would turn them off. @default false */
  animations?: boolean
  /** A running Appium, a Selenium Grid or a device cloud. @default a private Appium on 127.0.0.1 */
  server?: { url: string; capabilities?: Record<string, unknown> }
  /** `'<service>/<id>'` (anthropic, google, openai, bedrock, vertex, azure), `'relay'`, a `Model` or `false`. @default by the key that is set */
  model?: ModelChoice
  /** A model for one role, and one to fall back on. @default `model` */
  models?: Partial<Record<ModelRole | 'fallback', ModelChoice>>
  /** How long the models think, for all or by role. @default the service's own */
  effort?: Effort | Partial<Record<ModelRole, Effort>>
  /** @default 'pro' */
  profile?: Profile
  /** How hard the agent looks for a target that the element list lacks. @default 'pro' */
  explorer?: ExplorerTier
  /**
   * The languages in which OCR reads a page that has no tree. Each is the code of an installed `@tesseract.js-data` package,
   * or the path of a `.traineddata` or `.traineddata.gz` file.
   * @default ['eng']
   * @example ['deu', 'eng']
   */
  ocrLanguages?: string[]
  /** How much of the agent's own work is reviewed. @default 'final' */
  verification?: VerificationLevel
  /** @default 'auto'; 'read-only' in CI; 'update' under `-u` */
  recordings?: RecordingMode
  /** A name that keeps recordings apart, for another locale or Android version. */
  variant?: string
  /** Whether a model may take over a recorded step that has gone stale. @default true; false in CI */
  heal?: boolean
  /** Pop-ups to put away, beyond Android's own dialogs: a claim, and the sentence to carry out when it holds. */
  interruptions?: { when: string; do: string }[]
  /** @default 'fail' */
  onInconclusive?: VerdictPolicy
  /** @default 'fail' in CI, else 'skip' */
  onUnchecked?: VerdictPolicy
  timeouts?: {
    /** How long a check waits for its claim to become true. @default 5000 */
    check?: number
    /** How long an action waits for its element. @default 10000 */
    target?: number
    /** How long an absence or an on/off state must hold after the last action. @default 1000 */
    dwell?: number
    /** How long one try at a model call may take. @default 120000 */
    model?: number
  }
  budget?: {
    /** For one task. @default 60 */
    actions?: number
    /** For one task. @default 100 */
    modelCalls?: number
    /** For one task. @default 10 minutes; 4 hours with a `'relay'` model */
    time?: number
    /** The size of the Operator's prompt. @default 24000 */
    promptTokens?: number
    /** For the whole run. @default 5000000 */
    tokens?: number
  }
  /** Maestro flows to run as tests: their folder, one flow, or the options for them. */
  maestro?: string | MaestroOptions
  /** Record the screen, and keep the video of a red test. @default false */
  video?: boolean
  /** @default { resultsDir: 'allure-results' } */
  allure?: { resultsDir?: string } | false
}

interface MaestroOptions {
  /** A folder, or one flow. Relative to the project's root. Specs that were imported need none. */
  flows?: string
  /** Variables for every flow, as with Maestro's `-e`. A `secret()` is masked from the start of the run. */
  env?: Record<string, string | number | boolean | Secret | undefined>
  /** Beside those of `config.yaml`. */
  includeTags?: string[]
  excludeTags?: string[]
  timeouts?: {
    /** How long a command or an assertion waits for its element. @default 17000 */
    element?: number
    /** The same for a `when` or an optional command, from the last action. @default 7000 */
    optional?: number
    /** How long one script may run, not counting its requests. @default 30000 */
    script?: number
  }
}

/** The options with every default filled in. */
export interface ResolvedOptions
  extends Settings,
    Pick<
      AndroidOptions,
      'devices' | 'animations' | 'reversePorts' | 'server' | 'model' | 'models' | 'effort' | 'variant'
    > {
  app: Settings['app'] & { apk?: string }
  timeouts: Settings['timeouts'] & { model?: number }
  budget: Settings['budget'] & { tokens: number }
  maestro: Settings['maestro'] & Pick<MaestroOptions, 'flows' | 'includeTags' | 'excludeTags'>
  onInconclusive: VerdictPolicy
  onUnchecked: VerdictPolicy
  allure: { resultsDir: string } | false
}

function object<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const valid = Object.keys(shape).join(', ')
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `unknown option ${issue.keys.map((key) => `"${key}"`).join(', ')}. The valid ones are: ${valid}`
        : `expected an object with: ${valid}`,
  })
}

function hasMethod(value: unknown, name: string): boolean {
  return typeof value === 'object' && value !== null && typeof Reflect.get(value, name) === 'function'
}

const isText = (value: unknown): boolean => typeof value === 'string' && value.trim() !== ''

const TASK_TIME = 10 * 60_000
// Whoever answers a relayed request may take minutes over each one.
const RELAYED_TASK_TIME = 4 * 60 * 60_000

const text = z.string().trim().min(1, 'expected some text')
const count = z.int().positive()
const milliseconds = z.number().nonnegative().max(LONGEST_TIMER)
const secretText = z.instanceof(Secret).transform(({ mask }) => unmask(mask))
const policy = z.enum(['fail', 'skip'])

// z.custom hands live objects on as they are, where z.object would copy them and lose their methods.
const modelChoice = z.custom<ModelChoice>(
  (value) => value === false || isText(value) || hasMethod(value, 'ask'),
  "expected 'anthropic/<id>', 'google/<id>', 'openai/<id>', a cloud's model, 'relay', a Model object or false",
)
const devices = z.custom<AndroidOptions['devices']>(
  (value) =>
    value === 'emulators' ||
    (Array.isArray(value) && value.length > 0 && value.every((item) => isText(item) || hasMethod(item, 'start'))),
  "expected 'emulators', or a list of serials and device sources, such as ['emulator-5554']",
)

const schema = object({
  app: object({
    package: text.regex(/^[a-z]\w*(\.[a-z]\w*)*$/i, 'expected a package name, such as com.example.shop').optional(),
    activity: text.optional(),
    apk: text.optional(),
    reset: z.enum(RESET_MODES).default('relaunch'),
    permissions: z.enum(PERMISSION_POLICIES).default('grant'),
    lock: z.boolean().default(false),
  })
    .refine((app) => app.package !== undefined || !(app.activity || app.apk || app.lock || app.reset === 'clear'), {
      path: ['package'],
      error: "needed with activity, apk, lock or reset: 'clear'. Name the app, as in com.example.shop",
    })
    .prefault({}),
  devices: devices.optional(),
  reversePorts: z.array(z.int().min(1).max(65_535)).optional(),
  animations: z.boolean().optional(),
  server: object({
    url: z.url({ protocol: /^https?$/, error: 'expected an http or https URL, such as http://127.0.0.1:4723' }),
    capabilities: z.record(z.string(), z.unknown()).optional(),
  }).optional(),
  model: modelChoice.optional(),
  models: object(
    Object.fromEntries([...MODEL_ROLES, 'fallback'].map((role) => [role, modelChoice.optional()])),
  ).optional(),
  effort: z
    .union([z.enum(EFFORTS), z.partialRecord(z.enum(MODEL_ROLES), z.enum(EFFORTS))], {
      error: `expected one of ${EFFORTS.join(', ')}, or an object that gives one for any of ${MODEL_ROLES.join(', ')}`,
    })
    .optional(),
  profile: z.enum(PROFILES).default('pro'),
  explorer: z.enum(EXPLORER_TIERS).default('pro'),
  ocrLanguages: z.array(ocrLanguage).min(1).optional(),
  verification: z.enum(VERIFICATION_LEVELS).default('final'),
  recordings: z.enum(RECORDING_MODES).optional(),
  variant: text.regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]*$/u, 'expected letters, digits, ".", "_" and "-"').optional(),
  heal: z.boolean().optional(),
  interruptions: z.array(object({ when: text, do: text })).default([]),
  onInconclusive: policy.default('fail'),
  onUnchecked: policy.optional(),
  timeouts: object({
    check: milliseconds.default(5000),
    target: milliseconds.default(10_000),
    dwell: milliseconds.default(1000),
    model: milliseconds.positive().optional(),
  }).prefault({}),
  budget: object({
    actions: count.default(60),
    modelCalls: count.default(100),
    time: milliseconds.positive().optional(),
    promptTokens: count.default(24_000),
    tokens: count.default(5_000_000),
  }).prefault({}),
  maestro: z.preprocess(
    (value) => (typeof value === 'string' ? { flows: value } : (value ?? {})),
    object({
      flows: text.optional(),
      // A variable of the environment that is not set is left out, so that a flow's default takes its place.
      env: z
        .record(z.string(), z.union([z.string(), z.number(), z.boolean(), secretText, z.undefined()]))
        .transform((env) => Object.entries(env).filter(([, value]) => value !== undefined))
        .transform((entries) => Object.fromEntries(entries.map(([name, value]) => [name, String(value)])))
        .default({}),
      includeTags: z.array(text).optional(),
      excludeTags: z.array(text).optional(),
      timeouts: object({
        element: milliseconds.default(17_000),
        optional: milliseconds.default(7000),
        script: milliseconds.positive().default(30_000),
      }).prefault({}),
    }),
  ),
  video: z.boolean().default(false),
  allure: z.preprocess(
    (value) => (value === false ? null : (value ?? {})),
    object({ resultsDir: text.default('allure-results') }).nullable(),
  ),
})

/** Checks the options and fills in the defaults, some of which depend on CI and on the runner's `-u`. */
export function resolveOptions(
  input: AndroidOptions,
  { ci, update }: { ci: boolean; update: boolean },
): ResolvedOptions {
  const parsed = schema.safeParse(input)
  if (!parsed.success) {
    const problems = parsed.error.issues.map(
      ({ path, message }) => `  ${z.core.toDotPath(path) || 'options'}: ${message}`,
    )
    throw new UsageError(['The options of android() are not valid.', ...problems].join('\n'))
  }
  const options = parsed.data
  const isRelayed = [options.model, ...Object.values(options.models ?? {})].includes('relay')
  return {
    ...options,
    budget: { ...options.budget, time: options.budget.time ?? (isRelayed ? RELAYED_TASK_TIME : TASK_TIME) },
    recordings: recordingMode(options.recordings, ci, update),
    baselines: ci ? 'none' : update ? 'all' : 'new',
    heal: options.heal ?? !ci,
    onUnchecked: options.onUnchecked ?? (ci ? 'fail' : 'skip'),
    allure: options.allure ?? false,
  }
}

/** Where the APK is. A remote server may be given a URL, or a cloud's own name for an upload. */
export function apkOf({ app, server }: Pick<AndroidOptions, 'app' | 'server'>, root: string): string | undefined {
  const isRemote = server !== undefined && /^[\w+.-]{2,}:/.test(app?.apk ?? '')
  return isRemote ? app?.apk : app?.apk && resolve(root, app.apk)
}

/** Long enough for a task to run out of its own budget, which tells more than a time-out does. */
export function testTimeoutOf({ budget }: Pick<Settings, 'budget'>): number {
  return Math.min(budget.time * 1.5, LONGEST_TIMER)
}

function recordingMode(chosen: RecordingMode | undefined, ci: boolean, update: boolean): RecordingMode {
  // Writing out the default, 'auto', must not turn -u off.
  if (update && (chosen === undefined || chosen === 'auto')) return 'update'
  return chosen ?? (ci ? 'read-only' : 'auto')
}
