import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Agent } from '../../src/agent/agent.ts'
import type { Models } from '../../src/model/model.ts'
import { RecordingStore } from '../../src/recording/store.ts'
import { createModels } from '../../src/host/models.ts'
import { resolveOptions } from '../../src/host/options.ts'
import type { StepRecord } from '../../src/trace/record.ts'
import type { Screen } from './screen.ts'
import { stillPhone } from './still-phone.ts'

const NO_MODELS: Models = { roles: {}, ask: () => Promise.reject(new Error('A replay asked a model.')) }
const DETAILS = { serial: 'capture', index: 0 }

/** Challenges go to a folder of their own, so that whoever answers them cannot have seen the predicates. */
export function relayModels(folder: string): Models {
  const [checks, challenges] = ['check', 'challenge'].map((name) =>
    createModels({
      model: 'relay',
      tokens: Number.POSITIVE_INFINITY,
      relayDir: join(folder, name),
      env: {},
      notice() {},
    }),
  ) as [Models, Models]
  return {
    roles: checks.roles,
    ask: (request, signal) => (request.purpose === 'challenge' ? challenges : checks).ask(request, signal),
  }
}

/** Asserts the claim as a test would, in a project of its own at `root`. With models it records; with none it replays. */
export async function runClaim(
  root: string,
  claim: string,
  screen: Screen,
  models?: Models,
  name = 'claim',
): Promise<StepRecord> {
  const test = { file: join(root, 'claim.spec.ts'), test: name }
  await mkdir(root, { recursive: true })
  await writeFile(test.file, '')
  const mode = models ? 'auto' : 'frozen'
  // A capture never changes, so there is nothing to wait for.
  const settings = resolveOptions({ recordings: mode, timeouts: { check: 0, dwell: 0 } }, { ci: false, update: false })
  const recordings = new RecordingStore({ root, mode })
  const artifactsDir = await mkdtemp(join(tmpdir(), 'vitest-android-claim-'))
  try {
    const agent = new Agent({
      settings,
      device: stillPhone(screen),
      details: DETAILS,
      models: models ?? NO_MODELS,
      recordings,
      test,
      artifactsDir,
    })
    // Braces in a case are the app's own text.
    const step = await agent.check('assert', claim.replace(/\{\w+\}/g, '{$&}'))
    await agent.finish({ passed: true })
    await recordings.finishRun([])
    return step
  } finally {
    await rm(artifactsDir, { recursive: true, force: true })
  }
}
