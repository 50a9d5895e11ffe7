import { existsSync, readdirSync, realpathSync, renameSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { x } from 'tinyexec'
import { UsageError } from '../../src/core/errors.ts'
import { writeWhole } from '../../src/core/files.ts'
import { categoryRules } from './categories.ts'
import { findBrokenConfig } from './config.ts'
import { findLostResults, findUnfinishedRuns, type Gap, resultOf } from './gaps.ts'
import { OVERFLOW_FOLDER, packPage } from './page.ts'

const PAGE_BYTES = 50_000_000
const ALLURE_FILE = /-(result|container|globals|vitest-android)\.json$|-attachment\b|^environment\.properties$/

interface ReportOptions {
  /** Folders of results, searched with their subfolders. @default ['allure-results'] */
  resultsDirs?: string[]
  /** `index.html` is written there, and a folder for what does not fit into it. @default 'allure-report' */
  outputDir?: string
  /** How much of the tests' steps and attachments goes into the page itself. @default 50 MB */
  pageBytes?: number
  /** Told of each reason why results are missing. The report shows these as broken tests. */
  onGap?: (gap: Gap) => void
}

/** Builds Allure's report as a page that loads nothing from the network, and returns its path. */
export async function buildReport(options: ReportOptions = {}): Promise<string> {
  const { resultsDirs = ['allure-results'], outputDir = 'allure-report', pageBytes = PAGE_BYTES } = options
  const folders = [...new Set(resultsDirs.flatMap(foldersIn))]
  const lost = [...folders.flatMap(findLostResults), ...(await findBrokenConfig(folders))]
  for (const gap of [...folders.flatMap(findUnfinishedRuns), ...lost]) options.onGap?.(gap)

  // On the report's own disk, so that the last report stands until a rename replaces it.
  const scratch = resolve(outputDir, '.vitest-android-building')
  rmSync(scratch, { recursive: true, force: true })
  try {
    for (const result of lost.map(resultOf))
      writeWhole(join(scratch, `${result.uuid}-result.json`), JSON.stringify(result))
    packPage(await generate(scratch, folders), scratch, pageBytes)
    rmSync(resolve(outputDir, OVERFLOW_FOLDER), { recursive: true, force: true })
    for (const name of [OVERFLOW_FOLDER, 'index.html']) {
      if (existsSync(join(scratch, name))) renameSync(join(scratch, name), resolve(outputDir, name))
    }
    return resolve(outputDir, 'index.html')
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

function foldersIn(dir: string): string[] {
  const entries = existsSync(dir) ? readdirSync(dir, { recursive: true, withFileTypes: true }) : []
  const files = entries.filter((entry) => entry.isFile() && ALLURE_FILE.test(entry.name))
  if (!files.some(({ name }) => name.endsWith('-result.json'))) {
    throw new UsageError(
      `There are no Allure results in ${resolve(dir)}. Run \`npx vitest run\` first, or \`npx jest\`.`,
    )
  }
  return [...new Set(files.map(({ parentPath }) => parentPath))].map((folder) => realpathSync(folder))
}

/** Has Allure make its site of the results in `cwd` and in `folders`, and gives the site's folder. */
async function generate(cwd: string, folders: string[]): Promise<string> {
  const config = {
    name: 'Android tests',
    resultsDir: ['./', ...folders.map(toPattern)],
    // The same for every test, or already in the tree. They would push the steps off the first screen.
    hideLabels: ['framework', 'language', 'host', 'thread', 'package', 'parentSuite', 'suite', 'subSuite'],
    categories: { rules: categoryRules() },
    plugins: { awesome: { options: {} } },
  }
  writeWhole(join(cwd, 'allurerc.json'), JSON.stringify(config))
  const allure = createRequire(import.meta.url).resolve('allure')
  const args = [allure, 'generate', '--config', 'allurerc.json', '--output', 'site']
  const { exitCode, stdout, stderr } = await x(process.execPath, args, { nodeOptions: { cwd } })
  const site = join(cwd, 'site')
  // Allure logs a write that failed, and still exits with 0.
  if (exitCode === 0 && existsSync(join(site, 'index.html'))) return site
  throw new Error(`Allure could not build the report in ${site}:\n${stderr || stdout}`)
}

/** Allure takes folders as glob patterns that follow no link, and in which a brace cannot be escaped. */
function toPattern(folder: string): string {
  return folder.replace(/[?*()[\]]/g, '[$&]').replace(/[{}]/g, '?')
}
