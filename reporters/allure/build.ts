import { existsSync } from 'node:fs'
import { copyFile, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { x } from 'tinyexec'
import { UsageError } from '../../src/trace/errors.ts'
import { categoryRules } from './categories.ts'

const ANALYTICS = /<script async src="https:\/\/www\.googletagmanager\.com[^>]*><\/script>\s*<script>[^<]*<\/script>/
const NO_NETWORK = `<meta http-equiv="Content-Security-Policy" content="default-src data: blob: 'unsafe-inline' 'unsafe-eval'">`

interface ReportOptions {
  /** Folders of results, searched with their subfolders. @default ['allure-results'] */
  resultsDirs?: string[]
  /** Only `index.html` is written there. @default 'allure-report' */
  outputDir?: string
}

/** Builds Allure's report as one page that loads nothing from the network, and returns its path. */
export async function buildReport(options: ReportOptions = {}): Promise<string> {
  const { resultsDirs = ['allure-results'], outputDir = 'allure-report' } = options
  const scratch = await mkdtemp(join(tmpdir(), 'vitest-android-report-'))
  try {
    await mkdir(join(scratch, 'allure-results'))
    for (const dir of resultsDirs) await gather(dir, join(scratch, 'allure-results'))
    const page = await generate(scratch)
    const path = resolve(outputDir, 'index.html')
    await mkdir(outputDir, { recursive: true })
    await writeFile(path, page.replace(ANALYTICS, '').replace('<meta charset="utf-8">', `$&${NO_NETWORK}`))
    return path
  } finally {
    await rm(scratch, { recursive: true, force: true })
  }
}

/** Result files have unique names, so shards merge by being copied into one folder. */
async function gather(dir: string, into: string): Promise<void> {
  const entries = existsSync(dir) ? await readdir(dir, { recursive: true, withFileTypes: true }) : []
  const files = entries.filter((entry) => entry.isFile())
  if (!files.some(({ name }) => name.endsWith('-result.json'))) {
    throw new UsageError(`There are no Allure results in ${resolve(dir)}. Run \`npx vitest run\` first.`)
  }
  for (const { parentPath, name } of files) await copyFile(join(parentPath, name), join(into, name))
}

async function generate(cwd: string): Promise<string> {
  const config = {
    name: 'Android tests',
    // The same for every test, or already in the tree. They would push the steps off the first screen.
    hideLabels: ['framework', 'language', 'host', 'thread', 'package', 'parentSuite', 'suite', 'subSuite'],
    categories: { rules: categoryRules() },
    plugins: { awesome: { options: { singleFile: true } } },
  }
  await writeFile(join(cwd, 'allurerc.json'), JSON.stringify(config))
  const allure = createRequire(import.meta.url).resolve('allure')
  const args = [allure, 'generate', 'allure-results', '--config', 'allurerc.json', '--output', 'report']
  const { exitCode, stdout, stderr } = await x(process.execPath, args, { nodeOptions: { cwd } })
  if (exitCode !== 0) throw new Error(`Allure could not build the report:\n${stderr || stdout}`)
  return readFile(join(cwd, 'report', 'index.html'), 'utf8')
}
