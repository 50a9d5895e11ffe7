// The screen recordings that a test asks for by name. They are evidence, so a phone that makes none fails no test.
import { DeviceError } from '../../device/device.ts'
import type { Clip } from '../roles/validator/state.ts'
import type { Attempt } from '../steps.ts'

/** Ends the clip that is being recorded and, with a name, starts the next. */
export async function film({ device, settings, validator }: Attempt, name?: string): Promise<void> {
  const clips = (validator.clips ??= [])
  const open = clips.find(({ mp4, missing }) => !mp4 && !missing)
  const attempt = (clip: Clip, command: () => Promise<unknown>): Promise<unknown> =>
    command().catch((error: unknown) => {
      if (!(error instanceof DeviceError)) throw error
      clip.missing = error.message
    })
  if (open) await attempt(open, async () => (open.mp4 = await device.stopVideo()))
  if (name === undefined) return
  const clip: Clip = { name }
  clips.push(clip)
  if (settings.video) clip.missing = 'The option video is recording the whole test, and a phone makes one at a time.'
  else await attempt(clip, () => device.startVideo())
}
