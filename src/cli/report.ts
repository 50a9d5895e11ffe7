import { buildReport } from '../../reporters/allure/build.ts'
import { IS_CI } from '../run/ci.ts'
import { printJson } from './output.ts'

export async function report(
  resultsDirs: string[],
  flags: { output: string; open?: boolean; json?: boolean },
): Promise<void> {
  const path = await buildReport({ resultsDirs, outputDir: flags.output })
  if (flags.json) printJson({ report: path })
  else console.log(`The report is at ${path}`)

  if (!(flags.open ?? (process.stdout.isTTY && !IS_CI && !flags.json))) return
  const { default: open } = await import('open')
  await open(path).catch(() => console.error('No browser could be started. Open the file yourself.'))
}
