import { buildReport } from '../../reporters/allure/build.ts'
import type { Gap } from '../../reporters/allure/gaps.ts'
import { printableLine } from '../../reporters/terminal/printable.ts'
import { IS_CI } from '../core/ci.ts'
import { EXIT, printJson } from './output.ts'

export async function report(
  resultsDirs: string[],
  flags: { output: string; open?: boolean; json?: boolean },
): Promise<void> {
  const gaps: string[] = []
  const onGap = ({ name, message }: Gap): number => gaps.push(printableLine(`${name}. ${message}`))
  const path = await buildReport({ resultsDirs, outputDir: flags.output, onGap })
  const error = [...new Set(gaps)].join('\n') || undefined
  if (flags.json) printJson({ report: path, error })
  else console.log(`The report is at ${path}`)
  if (error) {
    console.error(error)
    process.exitCode = EXIT.failed
  }

  if (!(flags.open ?? (process.stdout.isTTY && !IS_CI && !flags.json))) return
  const { default: open } = await import('open')
  await open(path).catch(() => console.error('No browser could be started. Open the file yourself.'))
}
