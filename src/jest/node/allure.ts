import { relative, resolve } from 'node:path'
import type { Config } from '@jest/types'
import { Stage, Status, type TestResult } from 'allure-js-commons'
import type { Test } from 'jest-runner'
import { markConfig } from '../../../reporters/allure/config.ts'
import { ResultsFolder } from '../../../reporters/allure/folder.ts'
import { resultOf } from '../../../reporters/allure/gaps.ts'
import { isSpecDeleted, specName } from '../../../reporters/allure/receipt.ts'
import { clean, renderHooks, renderTest, setApartFromNamesakes } from '../../../reporters/allure/test.ts'
import { redactData } from '../../core/redaction.ts'
import { redactName } from '../../core/secrets.ts'
import type { AllureFiles, FileReport, TestReport } from '../protocol.ts'
import { configFile } from './command-line.ts'
import type { JestProject } from './project.ts'

interface FileError {
  message: string
  stack?: string | null
}

const projectOf = ({ displayName, rootDir }: Config.ProjectConfig): { name: string; root: string } => ({
  name: displayName?.name ?? '',
  root: rootDir,
})

const specOf = ({ context, path }: Test): string => specName(projectOf(context.config), path)

/** Writes what allure-jest made of the tests in the workers, with each one's steps on the phone added. */
export class JestAllure {
  private readonly ended: { test: Test; error: FileError | undefined }[] = []
  private readonly timesSeen = new Map<string, number>()
  private readonly config = markConfig(configFile())

  private constructor(
    private readonly folder: ResultsFolder,
    private readonly projects: JestProject[],
    private readonly files: number,
  ) {}

  static start(projects: JestProject[], tests: Test[], shard: Config.GlobalConfig['shard']): JestAllure | undefined {
    const [dir] = projects.flatMap(({ options: { allure }, config }) =>
      allure ? [resolve(config.rootDir, allure.resultsDir)] : [],
    )
    if (!dir) return undefined
    const folder = new ResultsFolder(dir)
    folder.open(shard && { index: shard.shardIndex, count: shard.shardCount })
    const known = projects.map(({ config }) => projectOf(config))
    folder.startRun(tests.map(specOf), (spec) => isSpecDeleted(spec, known))
    return new JestAllure(folder, projects, tests.length)
  }

  /** @param error what went wrong outside its tests */
  endFile(test: Test, error: FileError | undefined): void {
    this.ended.push({ test, error })
  }

  /** Results are written only now, when all the run's secrets are known. Gives the reason if they are not whole. */
  endRun(wasInterrupted: boolean): string | undefined {
    const { folder, ended } = this
    folder.removeSuperseded(ended.map(({ test }) => specOf(test)))
    for (const { test, error } of ended) {
      const report = this.projects.find(({ config }) => config.id === test.context.config.id)?.reports.get(test.path)
      folder.writeFor({ spec: specOf(test), config: this.config }, () => {
        if (report?.allure) this.writeReport(report, report.allure)
        // A file that cannot be loaded has no tests, and without this the report of a red run would be green.
        if (error) this.writeError(relative(test.context.config.rootDir, test.path), error)
      })
    }
    if (ended.length === this.files && !wasInterrupted) folder.endRun()
    return folder.failure && `The Allure results are not whole. ${folder.failure.message}`
  }

  private writeReport({ tests, suites }: FileReport, files: AllureFiles): void {
    const { folder } = this
    const { groups, attachments, globals = {}, envInfo, categories } = files
    for (const test of tests) if (test.allure) this.writeTest(test.allure, test)
    for (const { meta, children, testsStart } of suites)
      folder.writeGroup(renderHooks(meta, children, testsStart, folder))
    for (const group of groups) {
      for (const hook of [...group.befores, ...group.afters]) clean(hook)
      folder.writeGroup(group)
    }
    for (const { name, ...attachment } of attachments) {
      redactData(attachment)
      folder.writeAttachment(name, Buffer.from(attachment.content, 'base64'))
    }
    for (const [name, content] of Object.entries(globals)) {
      redactData(content.errors)
      folder.writeGlobals(name, content)
    }
    if (envInfo) folder.writeEnvironmentInfo(envInfo)
    if (categories) folder.writeCategoriesDefinitions(categories)
  }

  private writeTest(result: TestResult, test: TestReport): void {
    // allure-jest goes by the test's own function, and misses what its hooks and our verdicts make of it.
    if (test.state === 'skip') result.status = Status.SKIPPED
    else if (test.state === 'pass') Object.assign(result, { status: Status.PASSED, statusDetails: {} })
    else if (result.status === Status.PASSED) {
      const { message, stack: trace } = test.errors?.[0] ?? {}
      Object.assign(result, { status: Status.BROKEN, statusDetails: { message, trace } })
    }
    const texts = { description: result.description, descriptionHtml: result.descriptionHtml }
    redactData([texts, result.labels, result.links])
    Object.assign(result, texts, {
      fullName: redactName(result.fullName ?? ''),
      titlePath: result.titlePath?.map(redactName),
    })
    renderTest(result, test, this.folder)
    setApartFromNamesakes(result, this.timesSeen)
    this.folder.writeResult(result)
  }

  private writeError(name: string, { message, stack }: FileError): void {
    const result = { ...resultOf({ name, message: message || (stack ?? '') }), stage: Stage.FINISHED }
    result.statusDetails.trace = stack ?? undefined
    clean(result)
    this.folder.writeResult(result)
  }
}
