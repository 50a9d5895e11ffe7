// A step must not rest on what its sentence is not about. Each case has a twin that must not pass.
import { expect, test } from 'vitest'
import { DISPLAY } from '../../bench/apps/stage.ts'
import { passesWith } from '../claims/record.ts'
import { challenges, last, tap } from '../support/brain.ts'
import { resultOf, useRig } from '../support/rig.ts'
import { useWeb } from '../support/web.ts'

const rig = useRig()
const web = useWeb()

const open = (page, answers?) =>
  rig.start({
    on: web.page(page),
    device: { display: DISPLAY },
    timeouts: { check: 300, target: 500, dwell: 0 },
    answers,
  })
const outcomeOn = async (page, claim) => (await (await open(page)).check('assert', claim)).outcome

test('of two pages in the tree, the one that is drawn is visible, in a script that OCR cannot read', async () => {
  const layer = (style, ...lines) =>
    `<section aria-label="页" style="position: absolute; inset: 0; background: white; ${style}">
      ${lines.map((words) => `<p style="margin: 20px; height: 30px">${words}</p>`).join('')}</section>`
  const pages = (oldStyle, newStyle) =>
    layer(oldStyle, '全部订单', '本月订单', '上月订单', '更早订单') + layer(newStyle, '账户设置', '修改密码')
  const agent = await open(pages('', ''))
  expect((await agent.check('assert', '"账户设置" is visible')).outcome).toBe('passed')
  expect((await agent.check('assert', '"全部订单" is visible')).outcome).not.toBe('passed')
  expect(await outcomeOn(pages('z-index: 1', ''), '"账户设置" is visible')).not.toBe('passed')
  expect(await outcomeOn(pages('', 'opacity: 0'), '"账户设置" is visible')).not.toBe('passed')
})

test('a task that opens a menu does without a heading that is gone, but not with another menu', async () => {
  const page = (heading, ...lines) =>
    `<div tabindex="-1">${heading}<p>Three files</p></div><button onclick="sheet.hidden = false">More</button>
    <div id="sheet" hidden>${lines.map((words) => `<p>${words}</p>`).join('')}</div>`
  const title = '<h1>Files</h1>'
  const others = [{ at: ['Rename'] }, { at: ['Cancel'] }]
  const review = passesWith(['Actions'], [{ is: 'visible', at: ['Actions'], others }])
  const recorder = await open(page(title, 'Actions', 'Rename', 'Share', 'Cancel'), { act: [last(tap('More'))], review })
  expect(resultOf(await recorder.task('Bring up the menu'))).toBe('passed')
  const replayOn = async (...parts: Parameters<typeof page>) =>
    resultOf(await (await open(page(...parts))).task('Bring up the menu'))
  expect(await replayOn('', 'Actions', 'Rename', 'Share', 'Cancel')).toBe('passed')
  expect(await replayOn(title, 'Rename', 'Share', 'Cancel')).toBe('passed')
  expect(await replayOn(title, 'Folders', 'Rename', 'Share', 'Cancel')).not.toBe('passed')
  expect(await replayOn(title, 'Rename', 'Cancel')).not.toBe('passed')
  await replayOn('<h1>Bin</h1>', 'Actions', 'Rename', 'Share', 'Cancel')
  expect(rig.taps()).toEqual([])
})

test('a claim that quotes one cell of a row needs that cell drawn, and no other', async () => {
  const row = (unseen, name = 'Rental contract') =>
    `<h1>Files</h1><button style="width: 100%; height: 60px; font-size: 18px; border: 0; background: white">
    ${['Draft', name].map((cell) => `<span style="opacity: ${Number(cell !== unseen)}">${cell}</span>`).join(' ')}</button>`
  const claim = 'the list has "Rental contract"'
  const whole = 'Draft Rental contract'
  const check = passesWith([whole], [{ is: 'visible', at: [whole], label: '<word> Rental contract' }])
  const recorder = await open(row(''), { check, challenge: challenges() })
  expect((await recorder.check('assert', claim)).outcome).toBe('passed')
  expect(await outcomeOn(row('Draft'), claim)).toBe('passed')
  expect(await outcomeOn(row('Rental contract'), claim)).not.toBe('passed')
  expect(await outcomeOn(row('', 'Car Rental contract'), claim)).not.toBe('passed')
})

test('a clear button is not seen by the words of a neighbour that reach into its box', async () => {
  const page = (opacity) =>
    `<p style="margin: 0; height: 40px; position: relative"><a href="#" style="line-height: 40px">Completed</a>
    <button style="position: absolute; left: 50px; width: 200px; height: 40px; border: 0; background: none; opacity: ${opacity}">Clear completed</button></p>`
  expect(await outcomeOn(page(0), '"Clear completed" is visible')).not.toBe('passed')
  expect(await outcomeOn(page(1), '"Clear completed" is visible')).toBe('passed')
})

test('an item of a folded menu is not tapped where the page shows other words, but one of an open menu is', async () => {
  const page = (style) =>
    `<p style="margin: 0; height: 50px; font-size: 20px">Recent orders</p>
    <div role="menu" style="position: absolute; inset: 0 0 auto; background: white; ${style}">
      <div role="menuitem" tabindex="0" onclick="this.textContent = 'Done'" style="height: 50px; font-size: 20px">Delete account</div></div>`
  for (const style of ['opacity: 0; pointer-events: none', 'height: 0; overflow: hidden']) {
    expect(resultOf(await (await open(page(style))).task('Tap "Delete account"')), style).toBe('broken: target-covered')
    expect(rig.taps()).toEqual([])
  }
  expect(resultOf(await (await open(page(''))).task('Tap "Delete account"'))).toBe('passed')
})

const CROSS = '<svg width="24" height="24"><path d="M2 2L22 22M22 2L2 22" stroke="black" stroke-width="3"/></svg>'
const over = (words, control) => `<style>.over { position: absolute; top: 20px; left: 60px; height: 56px }</style>
  <p style="margin: 0; font-size: 20px">${words}</p>${control}`
const [ENGLISH, CHINESE] = ['Recent orders of this week. '.repeat(6), '本月全部订单和上月订单'.repeat(7)]

test.for([
  ['button', 'Delete account', ENGLISH, '<button class="over" style="STYLE">Delete account</button>'],
  ['link', 'Delete', ENGLISH, '<a class="over" href="#" style="background: white; STYLE">Delete</a>'],
  ['button in Chinese', '删除账户', CHINESE, '<button class="over" style="width: 150px; STYLE">删除账户</button>'],
  [
    'round icon',
    'Close',
    ENGLISH,
    `<button class="over" aria-label="Close" style="width: 56px; border: 0; border-radius: 50%; background: white; STYLE">${CROSS}</button>`,
  ],
])('a %s that lies over other text is tapped only if it is drawn', async ([, name, words, control]) => {
  const tapWith = async (style) =>
    resultOf(await (await open(over(words, control.replace('STYLE', style)))).task(`Tap "${name}"`))
  expect(await tapWith('opacity: 0')).toBe('broken: target-covered')
  expect(rig.taps()).toEqual([])
  await tapWith('')
  expect(rig.taps()).toEqual([name])
})

test('of two buttons on one spot, the clear one is not tapped for the frame of the other', async () => {
  const button = (name, opacity) => `<button class="over" style="width: 150px; opacity: ${opacity}">${name}</button>`
  const agent = await open(`${over('', button('Subscribe', 1))}${button('Remove', 0)}`)
  expect(resultOf(await agent.task('Tap "Remove"'))).toBe('broken: target-covered')
  expect(rig.taps()).toEqual([])
})

test('a clear button that fills a card is tapped, and so is a bare icon at the end of a line', async () => {
  const bare = 'position: absolute; border: 0; background: none'
  const agent = await open(`<div style="position: relative"><h2>Rental contract</h2><p>Signed last week</p>
    <button aria-label="Open" style="${bare}; inset: 0; width: 100%" onclick="note.append('!')"></button></div>
    <p id="note" style="height: 80px">Saved</p>
    <button aria-label="Dismiss" style="${bare}; right: 8px; margin-top: -96px" onclick="note.remove()">${CROSS}</button>`)
  for (const name of ['Open', 'Dismiss']) expect(resultOf(await agent.task(`Tap "${name}"`)), name).toBe('passed')
})

test("a row behind a dialog is neither seen nor tapped where the dialog's edge reaches into its box", async () => {
  const page = (
    backdrop,
  ) => `<button style="position: absolute; top: 290px; height: 60px; background: white">Add a pet</button>
    <div style="position: fixed; inset: 0; background: ${backdrop}"></div>
    <section aria-label="Key" style="position: fixed; inset: 100px 0 auto; height: 200px; background: white"><h2>Your key</h2></section>`
  for (const backdrop of ['#000c', '#0008']) {
    const agent = await open(page(backdrop))
    expect((await agent.check('assert', '"Add a pet" is visible')).outcome, backdrop).not.toBe('passed')
    expect(resultOf(await agent.task('Tap "Add a pet"')), backdrop).toBe('broken: target-covered')
  }
  expect(await outcomeOn(page('none'), '"Add a pet" is visible')).toBe('passed')
})

const FIELD =
  'position: absolute; top: 60px; left: 40px; width: 200px; height: 36px; border: 2px solid; border-radius: 6px'

test.for([
  ['border', 'pets', ''],
  ['border', '宠物列表', ''],
  ['placeholder', 'pets', 'placeholder="Your key" autofocus'],
])("the %s of a dialog's field is not the ink of the heading %s under it", async ([, name, attributes]) => {
  const page = (opacity) =>
    `<section aria-label="Key" style="position: fixed; z-index: 1; inset: 0 0 auto; height: 200px; background: white; opacity: ${opacity}">
      <p>Sign in</p><input ${attributes} style="${FIELD}"></section>
    <h2 style="position: absolute; top: 74px; left: 30px; margin: 0" onclick="this.append('!')">${name}</h2>`
  const agent = await open(page(1))
  expect((await agent.check('assert', `"${name}" is visible`)).outcome).not.toBe('passed')
  expect(resultOf(await agent.task(`Tap "${name}"`))).toBe('broken: target-covered')
  expect(rig.taps()).toEqual([])
  expect(await outcomeOn(page(0), `"${name}" is visible`)).toBe('passed')
})

test("a floating label is seen on its own field's border, and inside it", async () => {
  const field = (name, top) => `<div style="position: relative; height: 90px">
    <input id="${name}" placeholder="Example" style="${FIELD}; top: 20px">
    <label for="${name}" style="position: absolute; top: ${top}px; left: 52px; padding: 0 4px; background: white; font-size: 12px">${name}</label></div>`
  const agent = await open(field('name', 13) + field('邮箱地址', 13) + field('电话号码', 32))
  for (const name of ['name', '邮箱地址', '电话号码'])
    expect((await agent.check('assert', `"${name}" is visible`)).outcome, name).toBe('passed')
})

test('a text is not read in the longer one that covers it', async () => {
  const page = (lower, upper) => `<p style="margin: 0; font-size: 20px">${lower}</p>
    <p style="position: absolute; inset: 0 0 auto; margin: 8px; font-size: 20px; background: white">${upper}</p>`
  expect(await outcomeOn(page('Panel', 'This panel slides'), '"Panel" is visible')).not.toBe('passed')
  expect(await outcomeOn(page('This panel slides', 'Panel'), '"Panel" is visible')).toBe('passed')
})

test('a link is not seen under the pop-up that it owns', async () => {
  const agent =
    await open(`<a href="#" aria-label="Remove" aria-owns="ask" style="display: inline-block; padding: 12px">Remove</a>
    <section id="ask" aria-label="Question" style="position: absolute; inset: 0 0 auto; height: 200px; background: white">
      <p style="margin: 20px">Are you sure?</p></section>`)
  expect((await agent.check('assert', '"Remove" is visible')).outcome).not.toBe('passed')
  expect((await agent.check('assert', '"Are you sure?" is visible')).outcome).toBe('passed')
})

test('a control in a pop-up that a link owns is tapped over its backdrop, and not under another layer', async () => {
  const backdrop = '<div style="position: fixed; inset: 0" onclick="said.append(\'Missed\')"></div>'
  const page = (style, after = '') => `<p id="said"></p>
    <a href="#" aria-owns="ask" style="display: block; padding: 12px">Remove</a>${backdrop}
    <div tabindex="0" style="position: absolute; top: 150px; left: 40px; width: 200px; ${style}">
      <section id="ask" aria-label="Question" style="padding: 20px; background: #eee">
        <p>Are you sure?</p><button onclick="said.append('Kept')">Cancel</button></section></div>${after}`
  const agent = await open(page(''))
  expect(resultOf(await agent.task('Tap "Cancel"'))).toBe('passed')
  expect((await agent.check('assert', '"Kept" is visible')).outcome).toBe('passed')
  for (const hidden of [page('', backdrop), page('opacity: 0')]) {
    expect(resultOf(await (await open(hidden)).task('Tap "Cancel"'))).toBe('broken: target-covered')
    expect(rig.taps()).toEqual([])
  }
})

test('a label that only screen readers get is not tapped', async () => {
  const agent = await open(`<p>Account</p><label for="user" onclick=""
    style="position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0 0 0 0)">Username</label>
    <p style="margin-top: 80px"><input id="user" aria-label="Login"></p>`)
  expect(resultOf(await agent.task('Tap "Username"'))).toBe('broken: target-covered')
  expect(rig.taps()).toEqual([])
})

test('a paragraph is not seen by the ends of its lines beside a panel, but a short heading is seen there', async () => {
  const words = 'Your parcel leaves our depot on Monday and is with you by the end of the week'
  const page = (background) => `<h2 style="margin: 0; font-size: 16px; text-align: right">订单</h2>
    <p style="margin: 0; text-align: justify">${words}</p>
    <nav style="position: fixed; inset: 0 48px 0 0; padding-top: 300px; background: ${background}"><p>Menu</p></nav>`
  const agent = await open(page('white'))
  expect((await agent.check('assert', `"${words}" is visible`)).outcome).not.toBe('passed')
  expect((await agent.check('assert', '"订单" is visible')).outcome).toBe('passed')
  expect(await outcomeOn(page('none'), `"${words}" is visible`)).toBe('passed')
})
