// Real pages in Chromium, for the rig: rig.start({ on: web.page('<button>Save</button>') }).
import { afterAll, beforeAll } from 'vitest'
import { Browser } from '../../fixtures/web/browser.ts'
import { inlinePage } from '../../fixtures/web/sites.ts'
import { webApp } from '../../fixtures/web/web-view.ts'

/** One browser serves a whole test file. */
export function useWeb() {
  let browser
  beforeAll(async () => {
    browser = await Browser.start()
  })
  afterAll(() => browser?.stop())
  return {
    /** An app that shows a site of fixtures/web/sites.ts. */
    app: (site) => webApp(browser, site),
    /** An app that shows this HTML. `files` are further texts by their paths. */
    page: (body, files?) => webApp(browser, inlinePage(body, files)),
    /** Asks the open page itself, for the truth. The page loads at the first step. */
    evaluate: (script) => browser.tab.page.evaluate(script),
  }
}
