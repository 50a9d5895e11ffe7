import colors from 'tinyrainbow'
import { printable } from '../../reporters/terminal/printable.ts'
import { diagnose } from '../host/standalone/diagnose.ts'
import { Lender } from '../host/standalone/lender.ts'
import { type Flags, optionsOf } from './flags.ts'
import { EXIT, printJson } from './output.ts'

const MARKS = { ok: colors.green('✓'), warning: colors.yellow('!'), error: colors.red('✗') }
const CONCLUSIONS = {
  ready: 'Ready.',
  degraded: 'Tests can run, with the limits above.',
  blocked: 'Tests cannot run until each ✗ is mended.',
}

export async function doctor(flags: Flags & { probe?: boolean; verifyKey?: boolean; fix?: boolean }): Promise<void> {
  const notice = (text: string): void => console.error(printable(text))
  const lender = new Lender(await optionsOf(flags), {
    root: process.cwd(),
    env: process.env,
    owner: 'vitest-android doctor',
    notice,
  })
  const diagnosis = await diagnose(lender, flags).finally(() => lender.close())
  if (diagnosis.status === 'blocked') process.exitCode = EXIT.failed
  if (flags.json) return printJson(diagnosis)

  for (const { name, status, detail, fix } of diagnosis.checks) {
    console.log(`${MARKS[status]} ${name.padEnd(8)} ${printable(detail)}`)
    if (fix) console.log(`${' '.repeat(11)}${colors.bold('Fix:')} ${printable(fix)}`)
  }
  console.log(['', ...diagnosis.fixes_applied.map(printable), CONCLUSIONS[diagnosis.status]].join('\n'))
}
