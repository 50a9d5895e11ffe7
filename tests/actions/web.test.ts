import { expect, test } from 'vitest'
import { resultOf, useRig } from '../support/rig.ts'
import { useWeb } from '../support/web.ts'

const { start, taps } = useRig()
const web = useWeb()

const device = { display: { width: 720, height: 1600, density: 320 } }
const open = (body) => start({ on: web.page(body), device, timeouts: { check: 1500, target: 5000 } })
const buttons = (name, count) =>
  Array.from(
    { length: count },
    (_, index) => `<p><button onclick="this.append('!')">${name} ${index + 1}</button>`,
  ).join('')

test('what a box has scrolled away is not tapped when the box itself has left the screen', async () => {
  const header = '<div style="position:sticky;top:0;height:60px;background:#eee">Head</div>'
  const agent = await open(
    `${header}<div style="height:200px;overflow:auto">${buttons('In', 15)}</div>${buttons('Row', 30)}`,
  )
  const step = await agent.task('Scroll to "Row 29", then scroll to "In 14", then tap "In 14"')
  expect([resultOf(step), taps()]).toEqual(['passed', ['In 14']])
})

test('a field that cannot be edited did not take the text', async () => {
  const agent = await open('<input id="total" readonly value="12">')
  expect(resultOf(await agent.task('Type "13" into #total'))).toBe('broken: text-not-taken')
})
