import { once } from 'node:events'
import { createServer } from 'node:http'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { resultOf, useRig } from '../support/rig.ts'
import { useWeb } from '../support/web.ts'

const rig = useRig()
const web = useWeb()
const timeouts = { check: 3000, target: 8000 }
const open = (body, files?) => rig.start({ on: web.page(body, files), timeouts })

async function passes(step) {
  expect(resultOf(await step)).toBe('passed')
}

test('a page has the tree that a WebView gives it, and takes real touches', async () => {
  const agent = await open(`<p>Only text</p><p>Mixed <b id="bold">runs</b></p><a href="#a">A link</a>
    <label>Name <input placeholder="First"></label><iframe srcdoc="<button>Inner</button>"></iframe>
    <button ontouchend="this.textContent = event.isTrusted">Touch</button><p style="margin-top: 2000px">Far</p>`)
  await passes(agent.task('Tap "Touch"'))
  await passes(agent.check('assert', '"true" is visible'))
  expect(rig.taps()).toEqual(['Touch'])
  const source = rig.phone.source()
  expect(source).toMatch(/TextView" text="Only text"[^>]*\/>/)
  expect(source).toMatch(/text="Mixed "[^>]*\/>\s*<[^>]*text="runs" resource-id="bold"/)
  expect(source).toContain('content-desc="A link"')
  expect(source).toContain('hint="Name First"')
  expect(source).toMatch(/Button" text="Inner"/)
  expect(source).toMatch(/text="Far"[^>]*bounds="\[\d+,(\d+)\]\[\d+,\1\]"/)
})

test('text is set with no keys, typed with keys, and the keyboard shrinks the page', async () => {
  const agent = await open(`<input id="a" onkeydown="seen.push(event.key)" onchange="seen.push('change')">
    <script>seen = []; full = innerHeight</script>`)
  await passes(agent.task('Type "Ada" into #a'))
  expect(await web.evaluate('seen')).toEqual(['change'])
  await passes(agent.task('Tap #a, then type "m"'))
  expect(await web.evaluate('[seen, a.value, innerHeight < full]')).toEqual([['change', 'm'], 'Adam', true])
})

test("confirm() and a drop-down open Android's dialogs", async () => {
  const agent = await open(`<button onclick="this.textContent = confirm('Sure?')">Ask</button>
    <select id="size"><option>Small<option>Large</select>`)
  await passes(agent.task('Tap "Ask", then tap "OK", then tap #size, then tap "Large"'))
  await passes(agent.check('assert', '#size shows "Large"'))
  await passes(agent.check('assert', '"true" is visible'))
})

test('a double tap and a scroll are real, and Back goes back in the history', async () => {
  const agent = await open(
    `<p ondblclick="sessionStorage.twice = 1">Twice</p><a style="display: block; margin-top: 1500px" href="b.html">On</a>`,
    { '/b.html': '<h1>Second</h1>' },
  )
  await passes(agent.task('Double tap "Twice", then scroll to "On", then tap "On"'))
  await passes(agent.check('assert', '"Second" is visible'))
  await passes(agent.task('Press back'))
  await passes(agent.check('assert', '"On" is visible'))
  expect(await web.evaluate('sessionStorage.twice')).toBe('1')
})

test("storage outlives a restart, and goes with the app's data", async () => {
  const agent = await open(`<p id="n"></p><script>n.textContent = localStorage.n = +(localStorage.n ?? 0) + 1</script>`)
  await passes(agent.check('assert', '#n shows "1"'))
  await passes(agent.launch())
  await passes(agent.check('assert', '#n shows "2"'))
  await passes(agent.launch({ clear: true }))
  await passes(agent.check('assert', '#n shows "1"'))
})

test("the screenshot has the page's pixels", async () => {
  const agent = await open('<body style="background: #00f; color: #fff">Blue')
  await passes(agent.task('Take a screenshot "blue"'))
  await rig.finish()
  const { channels } = await sharp(JSON.stringify(agent.steps).match(/"([^"]+\.(?:jpg|png))"/)[1]).stats()
  expect(channels[2].mean - channels[0].mean).toBeGreaterThan(200)
})

test('a page reaches its own files, and no other server', async () => {
  let requests = 0
  const other = createServer((_, response) => response.end(String(++requests)))
  await once(other.listen(0, '127.0.0.1'), 'listening')
  const agent = await open('<p>Ready</p>')
  await passes(agent.check('assert', '"Ready" is visible'))
  const reaches = (url) => web.evaluate(`fetch('${url}', { mode: 'no-cors' }).then(() => true, () => false)`)
  expect([await reaches('/index.html'), await reaches(`http://127.0.0.1:${other.address().port}/`)]).toEqual([
    true,
    false,
  ])
  expect(requests).toBe(0)
  other.close()
})
