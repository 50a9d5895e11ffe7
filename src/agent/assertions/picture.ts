// Judges `looks like`: the screen or one element against a stored picture.
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { relative } from 'node:path'
import { describePredicate, type Predicate } from '../../claims/predicate.ts'
import { Deadline } from '../../core/deadline.ts'
import { messageOf } from '../../core/errors.ts'
import { asShot, decodePicture, type Difference, differenceOf, encodePng } from '../../screen/pictures/compare.ts'
import type { Pixels } from '../../screen/pictures/pixels.ts'
import type { Problem } from '../../trace/record.ts'
import { type Context, note } from '../context.ts'
import type { Judged } from './check.ts'
import { type Look, lookUntil } from './picture-taking.ts'

type LooksLike = Extract<Predicate, { is: 'looksLike' }>

/** A baseline is taken once two screenshots in a row are the same, which needs time even where a check has none. */
const LEAST_STILLING_MS = 5000

export async function judgePicture(context: Context, wanted: LooksLike, timeout: number): Promise<Judged> {
  const { baselines } = context
  const deadline = new Deadline(timeout)
  await context.perception.settle()
  const first = await lookUntil(context, wanted, deadline, (look) => 'pixels' in look)
  if ('problem' in first) return judged(wanted, first, first.problem)
  const path = wanted.isFile ? baselines.pathOfFile(wanted.text) : baselines.pathOf(wanted.text, first.display)
  const mode = wanted.isFile ? 'none' : baselines.mode
  const expected = existsSync(path) ? await readFile(path).then(decodePicture).catch(messageOf) : undefined

  if (typeof expected === 'object') {
    const { look, difference, isMatch } = await compareUntil(context, wanted, expected, deadline)
    if ('problem' in look) return judged(wanted, look, look.problem)
    const seen = difference
      ? `${difference.count} pixels (${Number(difference.percent.toPrecision(2))}%) differ from ${nameOf(path)}`
      : `it is ${look.pixels.width}x${look.pixels.height} px, and ${nameOf(path)} is ${expected.width}x${expected.height}`
    if (isMatch) return judged(wanted, look, baselines.isUnreviewed(path) ? unreviewed(path) : seen)
    if (mode === 'all') return writeBaseline(context, wanted, path, timeout)
    await report(context, { Expected: expected, Seen: look.pixels, Difference: difference?.picture })
    const hint = wanted.isFile
      ? undefined
      : 'If the app changed on purpose, run with -u outside CI to rewrite the baseline.'
    return judged(wanted, look, { reason: 'claim-false', message: 'The picture has changed.', seen, hint })
  }
  if (mode === 'all' || (mode === 'new' && expected === undefined)) return writeBaseline(context, wanted, path, timeout)
  await report(context, { Seen: first.pixels })
  return judged(wanted, first, {
    reason: 'no-baseline',
    message: 'There is nothing to compare with.',
    seen: expected === undefined ? `there is no ${nameOf(path)}` : `${nameOf(path)} is not a picture: ${expected}`,
    hint: wanted.isFile ? undefined : 'Outside CI, run with -u to write the baseline, look at it, and commit it.',
  })
}

async function compareUntil(
  context: Context,
  wanted: LooksLike,
  expected: Pixels,
  deadline: Deadline,
): Promise<{ look: Look; difference?: Difference; isMatch: boolean }> {
  let difference: Difference | undefined
  const isMatch = (): boolean => difference !== undefined && difference.percent <= 100 - (wanted.percent ?? 100)
  const look = await lookUntil(context, wanted, deadline, async (now) => {
    difference = 'pixels' in now ? await differenceOf(expected, now.pixels) : undefined
    return isMatch()
  })
  return { look, difference, isMatch: isMatch() }
}

async function writeBaseline(context: Context, wanted: LooksLike, path: string, timeout: number): Promise<Judged> {
  const { baselines, perception } = context
  await perception.loaded(timeout)
  let previous: Buffer | undefined
  let isStill = false
  const look = await lookUntil(context, wanted, new Deadline(Math.max(timeout, LEAST_STILLING_MS)), (now) => {
    const isFit = 'pixels' in now && (wanted.target !== undefined || now.observation.screen.toast === undefined)
    isStill = isFit && previous?.equals(now.pixels.data) === true
    previous = isFit ? now.pixels.data : undefined
    return isStill
  })
  if ('problem' in look) return judged(wanted, look, look.problem)
  if (!isStill) {
    const seen = 'the picture kept changing, or a toast lay over it'
    return judged(wanted, look, { reason: 'unclear-evidence', message: 'No baseline was written.', seen })
  }
  baselines.write(path, await encodePng(look.pixels))
  await report(context, { Seen: look.pixels })
  if (baselines.isUnreviewed(path)) return judged(wanted, look, unreviewed(path))
  note(context, 'warning', `The baseline ${nameOf(path)} was written`)
  return judged(wanted, look, `${nameOf(path)} was written`)
}

function unreviewed(path: string): Problem {
  return {
    reason: 'no-baseline',
    message: 'The baseline was written in this run, and nobody has looked at it yet.',
    seen: `${nameOf(path)} is new`,
    hint: 'Look at the picture. If it is right, commit it and run the test again.',
  }
}

/** `result` is the evidence of a pass, or else the problem. */
function judged(wanted: LooksLike, { observation, boxes }: Look, result: string | Problem): Judged {
  const base = { source: 'literal', observation, boxes } as const
  if (typeof result === 'string') return { ...base, verdict: 'passed', evidence: result }
  const verdict = result.reason === 'claim-false' ? 'failed' : 'inconclusive'
  return { ...base, verdict, evidence: result.seen ?? '', problem: { ...result, expected: describePredicate(wanted) } }
}

function nameOf(path: string): string {
  return relative(process.cwd(), path)
}

async function report(context: Context, pictures: Record<string, Pixels | undefined>): Promise<void> {
  for (const [title, pixels] of Object.entries(pictures)) {
    if (pixels) note(context, 'comparison', title).picture = context.pictureStore.add(await asShot(pixels))
  }
}
