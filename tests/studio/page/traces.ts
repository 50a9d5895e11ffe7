import { symlinkSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeReleasedTrace } from '../released-trace.ts'
import { soon } from './rig.ts'

export function traces(rig) {
  test('of format 1 open, and 500 steps render only what is in view', async () => {
    const { ui, page, project } = rig
    await writeReleasedTrace(project.root, 500)
    await ui.show('Traces')
    await page.getByRole('searchbox', { name: 'Find a trace' }).fill('first release')
    await ui.option('Traces', 'From the first release').click()
    await page.getByRole('heading', { name: 'From the first release' }).waitFor()
    await ui.option('Steps of the trace', '"Row 1"').click()
    await page.keyboard.press('End')
    await ui.option('Steps of the trace', '"Row 500"').waitFor()
    await soon(() => page.getByRole('option').count()).toBeLessThan(80)
    await soon(() => page.getByAltText('Before').evaluate((image) => image.naturalWidth)).toBe(450)
  })

  test('that are damaged say so', async () => {
    const { ui, page, project } = rig
    project.write({ '.vitest-android/traces/20260101-120000001-abcdef/trace.json': '{"version":1,' })
    await ui.show('Traces')
    await ui.option('Traces', 'cannot be read').click()
    await page.getByText(/trace.json is damaged/).waitFor()
  })
}

export function guards(rig) {
  const statusOf = (url, headers = {}) =>
    new Promise((resolve, reject) => {
      const method = url.includes('/api/') ? 'POST' : 'GET'
      const sent = request(url, { method, headers }, (response) => resolve(response.destroy().statusCode))
      sent.on('error', reject).end(method === 'POST' ? '{}' : undefined)
    })

  test.each(['', 'events', 'api/specs', 'picture?serial=none'])(
    'wants its token, host and origin for /%s',
    async (path) => {
      const { origin, pathname, port } = new URL(rig.url)
      const served = path.startsWith('picture') ? 404 : 200
      expect([
        await statusOf(rig.url + path),
        await statusOf(rig.url + path, { host: `localhost:${port}`, origin: `http://localhost:${port}` }),
        await statusOf(`${origin}/${path}`),
        await statusOf(`${origin}${pathname.replace(/\w/g, '0')}${path}`),
        await statusOf(rig.url + path, { host: `studio.example:${port}` }),
        await statusOf(rig.url + path, { origin: 'http://127.0.0.1:1' }),
      ]).toEqual([served, served, 401, 401, 403, 403])
    },
  )

  test("gives out only traces' files, and refuses a call that is not well formed", async () => {
    const { project } = rig
    project.write({ 'notes.txt': 'mine', '.vitest-android/log.txt': 'kept' })
    symlinkSync(join(project.root, 'notes.txt'), join(project.root, '.vitest-android/link.txt'))
    const paths = ['log.txt', '../notes.txt', join(project.root, 'notes.txt'), 'link.txt', 'studio.json']
    const statuses = await Promise.all(paths.map((path) => statusOf(`${rig.url}file?path=${encodeURIComponent(path)}`)))
    expect(statuses).toEqual([200, 404, 404, 404, 404])
    expect((await rig.call('spec', { file: 'notes.txt' })).error).toContain('There is no spec')
    expect((await rig.call('trace', { id: 'studio.json' })).error).toContain('That trace is gone')
    expect((await rig.call('try', { kind: 'task', sentence: ' ', keep: true })).error).toContain('sentence')
  })
}
