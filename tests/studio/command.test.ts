// `vitest-android studio` as a newcomer meets it.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { bin, newcomersProject } from '../cli/command.ts'
import { launchBrowser, StudioPage } from './browser.ts'

const project = newcomersProject()
const browser = await launchBrowser()
afterAll(async () => {
  await browser.close()
  project.remove()
})

async function start(flags, env = {}) {
  const child = spawn(process.execPath, [bin, 'studio', '--json', ...flags], {
    cwd: project.root,
    env: { ...process.env, ...env },
  })
  const closed = once(child, 'close')
  const stop = async () => (child.kill('SIGINT'), (await closed)[0])
  onTestFinished(stop)
  const [printed] = await once(child.stdout, 'data')
  return { url: JSON.parse(printed).url, stop }
}

test('--demo leads to a saved, green spec, and the page outlives a restart with no phone', async () => {
  const first = await start(['--demo'])
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{48}\/$/)
  expect(statSync(join(project.root, '.vitest-android/studio.json')).mode & 0o077).toBe(0)
  const second = await project.cli(['studio', '--demo'])
  expect([second.exitCode, second.stderr]).toEqual([
    2,
    expect.stringContaining(`already running for this project, at ${first.url}`),
  ])

  const ui = await StudioPage.open(browser, first.url)
  const { page } = ui
  const next = page.getByRole('list', { name: 'What to do' }).locator('[aria-current]')
  await next.getByText('open the Backpack').waitFor()
  await ui.tap('Backpack')
  await next.getByText('Add a check').waitFor()
  await ui.element('Add to cart').waitFor()
  await page.mouse.move(...(await ui.placeOf('$29.99')))
  await ui.button('#price shows "$29.99"').click()
  await next.getByText('Save', { exact: true }).waitFor()
  await ui.try('Buy it')
  await ui.latest.getByText('Free sentences need a model').waitFor()
  await ui.button('Save').click()
  await ui.button('Run and save').click()
  await ui.button('Run the spec').click()
  await page.getByText('1 test passed').waitFor()
  expect(project.read('specs/price-shows-29-99.spec.md')).toContain(
    '- Tap "Backpack"\n  - assert: #price shows "$29.99"\n',
  )
  expect(project.read('vitest.config.mts')).toContain('virtualPhone()')

  await ui.show('Build')
  expect(await first.stop()).toBe(0)
  await page.getByText('Studio has stopped').waitFor()
  // With no adb to be found, there is no adb server to talk to either.
  const again = await start(['--no-config'], { PATH: '', HOME: project.root })
  expect(again.url).toBe(first.url)
  await page.getByRole('heading', { name: 'No phone' }).waitFor()
  expect(await page.getByRole('region', { name: 'Phone' }).textContent()).toMatch(/adb.*ANDROID_HOME/)
  expect(await ui.steps()).toEqual(['Tap "Backpack"', 'assert #price shows "$29.99"'])
})
