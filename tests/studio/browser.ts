import { type Browser, chromium, type Locator, type Page } from 'playwright-core'

/** A Chromium that can reach no host but this machine. */
export function launchBrowser(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM_BIN ?? '/usr/bin/chromium'
  return chromium.launch({ executablePath, args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'] })
}

/** Studio's page as a user works it: by roles and names, and by pointing at the phone's picture. */
export class StudioPage {
  constructor(readonly page: Page) {}

  static async open(browser: Browser, url: string): Promise<StudioPage> {
    const page = await browser.newPage({ viewport: { width: 1024, height: 720 } })
    page.setDefaultTimeout(120_000)
    await page.goto(url)
    return new StudioPage(page)
  }

  get box(): Locator {
    return this.page.getByRole('combobox', { name: 'Sentence' })
  }

  get latest(): Locator {
    return this.page.getByRole('status', { name: 'Latest try' })
  }

  get rows(): Locator {
    return this.page.getByRole('list', { name: 'Steps' }).getByRole('listitem')
  }

  button(name: string | RegExp, within: Page | Locator = this.page): Locator {
    return within.getByRole('button', { name, exact: true })
  }

  option(list: string, text: string): Locator {
    return this.page
      .getByRole('listbox', { name: list, exact: true })
      .getByRole('option')
      .filter({ hasText: text })
      .first()
  }

  element(label: string): Locator {
    return this.option('On this screen', label)
  }

  show(view: string): Promise<void> {
    return this.page.getByRole('navigation').getByRole('link', { name: view }).click()
  }

  steps(): Promise<string[]> {
    return this.rows.getByTitle('Edit').allTextContents()
  }

  /** The middle of an element on the phone's picture. */
  async placeOf(label: string): Promise<[number, number]> {
    const filter = this.page.getByRole('searchbox', { name: 'Find an element' })
    const outline = this.page.locator('.outline:not(.chosen)')
    // What was pointed at before must not be taken for it.
    await filter.hover()
    await outline.waitFor({ state: 'detached' })
    await filter.fill(label)
    await this.element(label).hover()
    const box = await outline.boundingBox()
    await filter.fill('')
    if (!box) throw new Error(`${label} is not outlined.`)
    return [box.x + box.width / 2, box.y + box.height / 2]
  }

  async tap(label: string): Promise<void> {
    await this.page.mouse.click(...(await this.placeOf(label)))
  }

  /** Resolves with the server's answer, which comes with the verdict. */
  async try(sentence: string): Promise<unknown> {
    // The next response may still be that of an earlier try.
    const sent = this.page.waitForRequest(/api\/try$/)
    await this.box.fill(sentence)
    await this.box.press('Enter')
    return (await (await sent).response())?.json()
  }

  async save({ name, format, file }: { name: string; format?: string; file?: string }): Promise<void> {
    await this.button('Save').click()
    await this.page.getByLabel('Name of the test').fill(name)
    if (format) await this.button(format).click()
    if (file) await this.page.getByLabel('File', { exact: true }).fill(file)
    const answered = this.page.waitForResponse(/api\/save$/)
    await this.button('Run and save').click()
    await answered
    // The page hears apart that the run is over, and until then ignores keys that move a step.
    await this.page.getByRole('button', { name: 'Run all', disabled: false }).waitFor()
  }
}
