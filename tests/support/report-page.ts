import { pathToFileURL } from 'node:url'
import { chromium, type Page } from 'playwright-core'

/** Opens a report from disk in Chromium, which can reach no host. */
export async function withReportPage<T>(path: string, use: (page: Page) => Promise<T>): Promise<T> {
  const executablePath = process.env.CHROMIUM_BIN ?? '/usr/bin/chromium'
  const browser = await chromium.launch({ executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND'] })
  try {
    const page = await browser.newPage()
    page.setDefaultTimeout(30_000)
    await page.goto(pathToFileURL(path).href)
    return await use(page)
  } finally {
    await browser.close()
  }
}

/** Finds a test by its name as a reader does, opens its first screenshot, and gives that picture's width. */
export async function openScreenshotOf(page: Page, file: string, name: string): Promise<number> {
  await page.evaluate("location.hash = ''")
  await page.getByTestId('search-input').fill(name)
  await page.waitForURL((url) => url.searchParams.get('query') === name)
  const section = page.getByTestId('tree-section-title').getByText(file, { exact: true })
  const leaf = page.getByTestId('tree-leaf').getByText(name, { exact: true })
  await section.waitFor()
  if (!(await leaf.isVisible())) await section.click()
  await leaf.click()
  await page.getByTestId('test-result-step-header').first().waitFor()
  const attachment = page.getByTestId('test-result-attachment-header').first()
  while (!(await attachment.isVisible())) await page.getByTestId('test-result-steps-subtree-toggle').click()
  const picture = page.getByTestId('image-attachment-content').locator('img').first()
  if (!(await picture.isVisible())) await attachment.click()
  return picture.evaluate(async (image: HTMLImageElement) => image.decode().then(() => image.naturalWidth))
}
