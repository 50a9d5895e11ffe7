import '../tests/support/isolate.ts'
import { writeFile } from 'node:fs/promises'
import { availableParallelism, cpus, loadavg, totalmem } from 'node:os'
import { join, resolve } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import { messageOf } from '../src/core/errors.ts'
import { describeFigure, isMet, type PartResult, rounded } from './figure.ts'
import { type AppsOptions, apps } from './parts/apps.ts'
import { captures } from './parts/captures.ts'
import { type ClaimsOptions, claims } from './parts/claims.ts'
import { files } from './parts/files.ts'
import { live } from './parts/live.ts'
import { long } from './parts/long.ts'
import { maestro } from './parts/maestro.ts'
import { ocr } from './parts/ocr.ts'
import { phones } from './parts/phones.ts'
import { recording } from './parts/recording.ts'
import { replay } from './parts/replay.ts'
import { report } from './parts/report.ts'
import { start } from './parts/start.ts'
import { studio } from './parts/studio.ts'
import { type TrustOptions, trust } from './parts/trust.ts'

// Trust comes last, because its many phones leave the machine busy for a while.
const PARTS = {
  replay,
  start,
  live,
  captures,
  claims,
  files,
  maestro,
  long,
  ocr,
  recording,
  report,
  phones,
  studio,
  apps,
  trust,
}
type PartName = keyof typeof PARTS

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.')
  return Number(text)
}

const names = Object.keys(PARTS) as PartName[]
const flags = new Command('npm run bench --')
  .description('Measures trust and speed on virtual phones. Exits with 1 if a target is missed or a part cannot run.')
  .addOption(new Option('--part <name...>', 'run only these parts').choices(names))
  .option('--variant <name...>', 'run only these bugs or harmless changes, and show each verdict')
  .addOption(
    new Option('--phones <count>', 'phones that share the variants').choices('1 2 4 6 8 12 16'.split(' ')).default('8'),
  )
  .option('--cases <file>', 'the case file for the part "claims"', join(import.meta.dirname, 'claims/cases.yaml'))
  .option('--keep <folder>', 'where that part keeps its recordings (default: beside the case file)')
  .option('--seed <number>', 'which mutants the part "apps" draws', wholeNumber, 1)
  .option('--minutes <number>', 'stop that part after this long; the same command goes on from there', wholeNumber)
  .option('--json <file>', 'write every figure to this file')
  .parse()
  .opts<{
    part?: PartName[]
    variant?: string[]
    phones: string
    json?: string
    cases: string
    keep?: string
    seed: number
    minutes?: number
  }>()

// npm runs a script in the package's folder, wherever it was called from.
const pathOf = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path)
const options: TrustOptions & ClaimsOptions & AppsOptions = {
  seed: flags.seed,
  minutes: flags.minutes,
  cases: pathOf(flags.cases),
  keep: flags.keep && pathOf(flags.keep),
  variants: flags.variant ?? [],
  phones: Number(flags.phones),
}
const machine = {
  cpu: cpus()[0]?.model,
  cores: availableParallelism(),
  memoryGb: Math.round(totalmem() / 2 ** 30),
  node: process.version,
  platform: process.platform,
}
console.log(`${machine.cores} cores of ${machine.cpu}, ${machine.memoryGb} GB, Node ${machine.node}`)

const parts: Record<string, PartResult & { load: number; seconds: number }> = {}
const errors: Record<string, string> = {}
for (const name of flags.part ?? (flags.variant ? (['trust'] as const) : names)) {
  const [load = 0] = loadavg()
  const began = performance.now()
  console.log(`\n${name} (load average ${load.toFixed(1)})`)
  try {
    const result = await PARTS[name](options)
    if (result.figures.length === 0) throw new Error('It gave no figure.')
    const seconds = Math.round((performance.now() - began) / 1000)
    parts[name] = { ...result, load, seconds }
    const remarks = [...(result.remarks ?? []), `Took ${seconds} s.`].map((remark) => `  ${remark}`)
    console.log([...result.figures.map(describeFigure), ...remarks].join('\n'))
  } catch (error) {
    errors[name] = messageOf(error)
    console.log(`  Could not be measured: ${errors[name]}`)
  }
}

const figures = Object.values(parts).flatMap((part) => part.figures)
const targets = figures.filter(({ target }) => target)
const missed = targets.filter((figure) => !isMet(figure)).map(({ key }) => key)
console.log(`\n${targets.length - missed.length} of ${targets.length} targets are met.`)
if (missed.length > 0) console.log(`Missed: ${missed.join(', ')}`)
if (Object.keys(errors).length > 0) console.log(`Not measured: ${Object.keys(errors).join(', ')}`)

if (flags.json) {
  const values = Object.fromEntries(figures.map(({ key, value }) => [key, rounded(value)]))
  await writeFile(
    pathOf(flags.json),
    `${JSON.stringify({ ...values, missed, errors, machine, parts }, undefined, 2)}\n`,
  )
}
process.exitCode = missed.length + Object.keys(errors).length > 0 ? 1 : 0
