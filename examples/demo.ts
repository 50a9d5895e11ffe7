// Runs Vitest with the given arguments, then builds the Allure report whether the tests were green or red.
import { x } from 'tinyexec'
import { buildReport } from '../reporters/allure/build.ts'

const { exitCode } = await x('vitest', ['run', ...process.argv.slice(2)], { nodeOptions: { stdio: 'inherit' } })
console.log(`The report is at ${await buildReport()}`)
process.exitCode = exitCode ?? 1
