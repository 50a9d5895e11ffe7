// Finds what a test touches, so that no time goes on mutants that it could never notice.
import type { Browser, Tab } from '../../fixtures/web/browser.ts'
import { fileOf, ORIGIN, pathOf, type Site } from '../../fixtures/web/site.ts'
import { firstBrokenStep } from './oracle.ts'
import type { ListedTest } from './specs/index.ts'

/** A script that is a file, or a part of one. The ranges count from the script's start, and outer ones come first. */
export interface CoveredScript {
  path: string
  offset: number
  source: string
  ranges: { startOffset: number; endOffset: number; count: number }[]
}

export interface Coverage {
  /** What ran after the page had loaded. */
  scripts: CoveredScript[]
  /** Selectors of the elements that the steps use, and of the others that were on the screen. */
  elements: { used: string[]; other: string[] }
}

export async function coverageOf(browser: Browser, test: ListedTest, patience: number): Promise<Coverage> {
  const site = await test.site()
  const [used, other] = [new Set<string>(), new Set<string>()]
  let hasLoaded = false
  const broken = await firstBrokenStep(browser, site, test.steps, {
    patience,
    watcher: {
      async beforeLoad({ cdp }) {
        await Promise.all([cdp.send('Debugger.enable'), cdp.send('Profiler.enable')])
        await cdp.send('Profiler.startPreciseCoverage', { callCount: true, detailed: true })
      },
      async afterStep(oracle) {
        const elements = await oracle.evaluate<Coverage['elements']>('oracle.elements()')
        for (const each of elements?.used ?? []) used.add(each)
        for (const each of elements?.other ?? []) other.add(each)
        // Taking the counts resets them.
        if (!hasLoaded) await browser.tab.cdp.send('Profiler.takePreciseCoverage')
        hasLoaded = true
      },
    },
  })
  if (broken !== null) throw new Error(`The oracle cannot do "${test.steps[broken]?.sentence}" on the app as it is.`)
  // An alert that is still open would keep the page from answering.
  await browser.tab.cdp.send('Page.handleJavaScriptDialog', { accept: true }).catch(() => {})
  const scripts = await scriptsRun(browser.tab, site, test.code)
  return { scripts, elements: { used: [...used].sort(), other: [...other].filter((each) => !used.has(each)).sort() } }
}

async function scriptsRun({ cdp }: Tab, site: Site, code: RegExp): Promise<CoveredScript[]> {
  const scripts: CoveredScript[] = []
  for (const { scriptId, url, functions } of (await cdp.send('Profiler.takePreciseCoverage')).result) {
    // A script with no address was evaluated from a template in the page.
    const path = pathOf(site, url || ORIGIN + site.start)
    if (!path || !code.test(path)) continue
    const script = await cdp.send('Debugger.getScriptSource', { scriptId }).catch(() => undefined)
    const offset = script?.scriptSource
      ? ((await fileOf(site, path))?.toString().indexOf(script.scriptSource) ?? -1)
      : -1
    if (!script || offset < 0) continue
    const ranges = functions.flatMap((each) => each.ranges)
    ranges.sort((a, b) => a.startOffset - b.startOffset || b.endOffset - a.endOffset)
    scripts.push({ path, offset, source: script.scriptSource, ranges })
  }
  return scripts
}
