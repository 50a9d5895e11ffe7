import { readFile } from 'node:fs/promises'
import { Command } from 'commander'
import { parseCases } from './case.ts'
import { checkCases } from './check.ts'
import { listNodes } from './list-nodes.ts'

const program = new Command('claims').description('Helps to write claim cases: see bench/claims/README.md.')

program
  .command('nodes <xml>')
  .description("list a page source's nodes with their numbers")
  .option('--all', 'include bare wrappers and nodes with no area')
  .action(async (file: string, options: { all?: boolean }) => {
    console.log(listNodes(await readFile(file, 'utf8'), options.all))
  })

program
  .command('check <cases>')
  .description('check a case file')
  .requiredOption('--captures <folder>', 'the folder that the paths of the captures start from')
  .option('--out <folder>', 'write the edited page sources and pictures here')
  .option('--only <ids...>', 'check only these cases')
  .action(async (file: string, options: { captures: string; out?: string; only?: string[] }) => {
    const all = parseCases(await readFile(file, 'utf8'))
    const unknown = options.only?.find((id) => !all.some((each) => each.id === id))
    if (unknown) throw new Error(`No case has the id ${unknown}.`)
    const cases = all.filter(({ id }) => options.only?.includes(id) ?? true)
    const problems = await checkCases(cases, options.captures, options.out)
    if (problems.length > 0) throw new Error(problems.join('\n'))

    const captures = new Set(cases.map((each) => each.capture)).size
    const breaking = cases.flatMap((each) => each.breaking).length
    const harmless = cases.flatMap((each) => each.harmless).length
    console.log(`${cases.length} claims on ${captures} captures: ${breaking} breaking and ${harmless} harmless edits.`)
  })

await program.parseAsync().catch((error: Error) => program.error(error.message))
