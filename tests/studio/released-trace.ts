import { join } from 'node:path'
import sharp from 'sharp'
import { writeWhole } from '../../src/core/files.ts'

const ID = '20260101-120000000-abcdef'
const FOLDER = `.vitest-android/traces/${ID}`

/** A trace named "From the first release", as 0.1.0 wrote it on another machine. Each step has a picture of its own. */
export async function writeReleasedTrace(root: string, length: number): Promise<void> {
  const jpeg = await sharp({ create: { width: 450, height: 1000, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer()
  const steps = Array.from({ length }, (_, index) => {
    const file = `${FOLDER}/${String(index + 1).padStart(3, '0')}-a1b2c3.jpg`
    writeWhole(join(root, file), jpeg)
    const time = { start: 1000 + index * 10, stop: 1005 + index * 10 }
    const sentence = `Tap "Row ${index + 1}"`
    const events = [{ kind: 'action', title: sentence, picture: { path: `/home/ci/app/${file}` }, ...time }]
    return {
      kind: 'task',
      sentence,
      source: 'literal',
      outcome: 'passed',
      status: 'completed',
      events,
      checks: [],
      modelCalls: 0,
      ...time,
    }
  })
  const trace = {
    version: 1,
    id: ID,
    goal: 'From the first release',
    status: 'completed',
    outcome: 'passed',
    steps,
    process: { pid: 1, started: '1' },
    start: 1000,
    stop: 9000,
    usage: { modelCalls: 0, inputTokens: 0, outputTokens: 0, byPurpose: {} },
    device: { serial: 'emulator-5554', index: 0 },
    attachments: [],
  }
  writeWhole(join(root, FOLDER, 'trace.json'), JSON.stringify(trace))
}
