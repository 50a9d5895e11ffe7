import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import type { Picture } from '../../core/events.ts'
import { DeviceError } from '../../device/device.ts'
import { unlessRefused } from '../../device/faults.ts'
import { PageSourceError, parseScreen } from '../../screen/parse.ts'
import type { Screen } from '../../screen/screen.ts'
import { maskedTextsOf, redactSource } from '../../screen/secrets.ts'
import { messageOf } from '../../core/errors.ts'
import { writeWhole } from '../../core/files.ts'
import type { Attachment, AttemptRecord, Problem } from '../../trace/record.ts'
import { redact } from '../../core/secrets.ts'
import type { Attempt } from '../steps.ts'
import { crashDialogButton } from '../popups/system-dialogs.ts'
import { film } from './clips.ts'

/** Looks for a late crash, keeps the evidence if red or asked to, saves what was learned, and puts the phone back. */
export async function closeAttempt(
  attempt: Attempt,
  dir: string,
  { isGreen, isRed, hasRedStep, keepsEvidence }: Record<'isGreen' | 'isRed' | 'hasRedStep' | 'keepsEvidence', boolean>,
): Promise<Pick<AttemptRecord, 'crash' | 'picture' | 'attachments'>> {
  const { problem, source } = await lastLook(attempt, isRed)
  const hasEvidence = isRed || problem !== undefined || keepsEvidence
  const needsPicture = hasEvidence && !hasRedStep && problem?.reason !== 'device-fault'
  const picture = needsPicture ? await lastScreen(attempt, source) : undefined
  const video = attempt.settings.video ? await attempt.device.stopVideo().catch(ignoreDeviceError) : undefined
  const attachments = hasEvidence ? await keepEvidence(attempt, dir, { source, video }) : []
  attachments.push(...(await keepClips(attempt, dir)))
  await Promise.all([attempt.pictureStore.flush(), attempt.recordings.save(isGreen && !problem)])
  const leftChanged = await attempt.device.putBack().then(() => undefined, notPutBack)
  // A failure to put the phone back is reported only if nothing else failed. The next attempt tries again.
  return { crash: problem ?? (isRed ? undefined : leftChanged), picture, attachments }
}

function notPutBack(error: unknown): Problem {
  if (!(error instanceof DeviceError)) throw error
  return { reason: 'device-fault', message: `The phone could not be put back as it was. ${error.message}` }
}

/** Looks for a crash and, if all went well so far, for an error that came just after the last check. */
async function lastLook(attempt: Attempt, isRed: boolean): Promise<{ problem?: Problem; source?: string }> {
  const { app, perception, device } = attempt
  // An app that dies just after showing success has not succeeded, and only time shows that.
  if (!isRed) await delay(perception.dwell().left)
  try {
    const crash = await app.crash()
    if (crash || isRed) return { problem: crash }
    // An app that is between two windows has none to read, and logcat has already said that it did not crash.
    const source = await device.source().catch(unlessRefused)
    return source === undefined ? {} : { source, problem: await problemOn(attempt, parseScreen(source)) }
  } catch (error) {
    if (!(error instanceof DeviceError || error instanceof PageSourceError)) throw error
    const message = `The phone could not be read at the end, so a crash cannot be ruled out. ${messageOf(error)}`
    return isRed ? {} : { problem: { reason: 'device-fault', message } }
  }
}

async function problemOn({ app, passedChecks }: Attempt, screen: Screen): Promise<Problem | undefined> {
  // Some phones have their logging switched off.
  if (!crashDialogButton(screen) || (await app.otherCulprit())) return passedChecks.takenBackOn(screen)
  const message = `A crash or ANR dialog came up at the end: ${maskedTextsOf(screen).join(' | ')}`
  return { reason: 'app-crashed', message }
}

/** `source` must have been read just now, because it says where the picture's secrets are. */
async function lastScreen({ device, pictureStore }: Attempt, source?: string): Promise<Picture> {
  try {
    const screen = parseScreen(source ?? (await device.source()))
    return pictureStore.add({ screen, png: await device.screenshot() })
  } catch (error) {
    if (!(error instanceof DeviceError || error instanceof PageSourceError)) throw error
    return { missing: redact(messageOf(error)) }
  }
}

async function keepEvidence(
  { device, perception, masking }: Attempt,
  dir: string,
  { source = perception.latest?.source, video }: { source?: string; video?: Buffer },
): Promise<Attachment[]> {
  const log = await device.log().catch(ignoreDeviceError)
  source ??= await device.source().catch(ignoreDeviceError)
  const attach = attachTo(dir)
  return [
    ...attach('Logcat', 'logcat.txt', 'text/plain', log && redact(log.text)),
    ...attach('Page source', 'page-source.xml', 'application/xml', source && redactSource(source)),
    // A video cannot be masked.
    ...attach('Screen recording', 'screen.mp4', 'video/mp4', masking.hasMetSecret ? undefined : video),
  ]
}

async function keepClips(attempt: Attempt, dir: string): Promise<Attachment[]> {
  await film(attempt)
  const { masking, validator } = attempt
  return (validator.clips ?? []).flatMap(({ name, mp4, missing }, index) => {
    const [title, file] = [masking.write(name), `clip-${index + 1}.mp4`]
    if (mp4 && !masking.hasMetSecret) return attachTo(dir)(title, file, 'video/mp4', mp4)
    const why = missing ?? 'It may show a secret, and a video cannot be masked.'
    return [{ name: title, contentType: 'video/mp4', path: join(dir, file), missing: why }]
  })
}

function attachTo(dir: string) {
  return (name: string, file: string, contentType: string, content?: string | Buffer): Attachment[] => {
    if (content === undefined) return []
    const attachment = { name, contentType, path: join(dir, file) }
    try {
      writeWhole(attachment.path, content)
      return [attachment]
    } catch (error) {
      // A full disk must not cost the attempt its verdict, its steps and what it learned.
      return [{ ...attachment, missing: messageOf(error) }]
    }
  }
}

function ignoreDeviceError(error: unknown): undefined {
  if (error instanceof DeviceError) return undefined
  throw error
}
