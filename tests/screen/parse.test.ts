import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MAX_DEPTH, PageSourceError, parseScreen } from '../../src/screen/parse.ts'
import { foldSpacing, foldText, labelOf, labelsOf, textsOf } from '../../src/screen/text.ts'
import { button, input, node, screenOf, sourceOf, text } from './build.ts'

const BOX = [0, 300, 500, 400]
const SEEDED = { seed: 7, numRuns: 200 }

function failureOf(xml) {
  try {
    parseScreen(xml)
  } catch (error) {
    if (error instanceof PageSourceError) return error.kind
    throw error
  }
  return 'none'
}

function nested(depth) {
  const open = '<node class="android.view.View" bounds="[0,0][9,9]">'
  return `<hierarchy>${open.repeat(depth)}${'</node>'.repeat(depth)}</hierarchy>`
}

test('reads a uiautomator dump, whose size is that of its windows', () => {
  const screen = parseScreen(`\ufeff<?xml version='1.0' ?>\r\n<hierarchy rotation="0">
    <node class="android.widget.FrameLayout" package="com.android.systemui" bounds="[0,0][720,60]" />
    <node class="android.widget.FrameLayout" package="com.example.app" bounds="[0,0][720,1280]">
      <node class="android.widget.Switch" resource-id="android:id/toggle" text="Tom &amp; Jo &amp;lt;" checkable="true"
        checked="true" bounds="[600,100][800,160]" />
    </node></hierarchy>UI hierchary dumped to: /dev/tty`)

  expect(screen).toMatchObject({ package: 'com.example.app', size: { width: 720, height: 1280 }, cutOff: false })
  expect(screen.elements.at(-1)).toMatchObject({
    role: 'switch',
    id: 'toggle',
    text: 'Tom & Jo &lt;',
    checked: true,
    bounds: { left: 600, top: 100, right: 720, bottom: 160 },
  })
})

test('a dialog keeps the size of the display, and a toast is no element', () => {
  const dialog = node('FrameLayout', [70, 900, 1010, 1500], {}, text('Delete?', [100, 950, 900, 1050]))
  const toast = '<android.widget.Toast class="android.widget.Toast" package="com.android.settings" text="Saved" />'
  const screen = parseScreen(`<hierarchy width="1080" height="2400">${dialog}${toast}</hierarchy>`)

  expect(screen).toMatchObject({ package: 'com.example.app', size: { width: 1080, height: 2400 }, toast: 'Saved' })
  expect(textsOf(screen)).toEqual(['Delete?'])
})

test('drops empty, inverted, off-screen and hidden nodes, but not what shows inside one', () => {
  const screen = screenOf(
    button('Empty', [0, 0, 0, 0]),
    button('Inverted', [0, 2189, 1080, 2154]),
    button('Below', [0, 2400, 1080, 2600]),
    button('Hidden', BOX, { displayed: false }),
    node('View', [0, 300, 1080, 300], {}, text('Floating', BOX)),
  )
  expect(textsOf(screen)).toEqual(['Floating'])
  expect(screen.elements[1].parent).toBe(screen.elements[0])
})

test.each([
  [{ text: 'Email', hint: 'Email' }, ''],
  [{ text: 'Email', 'showing-hint': true }, ''],
  [{ text: 'Email', hint: 'Email', 'showing-hint': false }, 'Email'],
  [{ text: 'ada', hint: 'Email' }, 'ada'],
])('a field with %j holds %j and goes by its hint', (attributes, value) => {
  const field = screenOf(input(BOX, attributes)).elements[1]
  expect(field).toMatchObject({ text: value, hint: 'Email' })
  expect(labelOf(field)).toBe('Email')
})

test('the last character of a password never enters an element', () => {
  expect(screenOf(input(BOX, { text: '•••x', password: true })).elements[1].text).toBe('••••')
})

test('a page source that is cut off anywhere is refused', () => {
  const xml = sourceOf(node('View', BOX, {}, text('a/>', BOX), text('b', BOX)), button('OK', BOX))
  for (let length = 0; length < xml.length; length++)
    expect(failureOf(xml.slice(0, length)), `at ${length}`).toBe('malformed')
  expect(failureOf(xml)).toBe('none')
})

test.each([
  '<html><body>502 Bad Gateway</body></html>',
  'ERROR: null root node returned by UiTestAutomationBridge.',
  '<hierarchy><node><node /></hierarchy>',
  '<hierarchy /><hierarchy />',
])('refuses %s', (xml) => {
  expect(failureOf(xml)).toBe('malformed')
})

test('a tree at the depth that the device reads to is cut off, and past the limits it is refused', () => {
  expect(parseScreen(nested(MAX_DEPTH - 1)).cutOff).toBe(false)
  expect(parseScreen(nested(MAX_DEPTH)).cutOff).toBe(true)
  expect(failureOf(nested(100_000))).toBe('too-big')
  expect(failureOf(sourceOf().padEnd(16_000_001))).toBe('too-big')
})

test('any text survives the page source, emoji included', () => {
  const roundTrip = (label) => {
    expect(screenOf(text(label, BOX)).elements[1].text).toBe(label)
  }
  roundTrip('你好 🙂 "a" <b> &amp;\n')
  fc.assert(fc.property(fc.string({ unit: 'binary' }), roundTrip), SEEDED)
})

test('damaged sources give a screen or a PageSourceError, never another error', () => {
  const xml = sourceOf(node('View', BOX, {}, text('a', BOX)), button('OK', BOX))
  const damage = fc.property(fc.nat(xml.length), fc.nat(30), fc.string(), (at, length, junk) => {
    expect(['none', 'malformed']).toContain(failureOf(xml.slice(0, at) + junk + xml.slice(at + length)))
  })
  fc.assert(damage, SEEDED)
})

test.each([
  ['9:41\u202fAM', '9:41 am'],
  ['keep\u00a0going', 'keep going'],
  ['Wi\u2011Fi', 'wi-fi'],
  ['notes ', 'notes'],
  ['\u200eYou’ll  see\u200f', "you'll see"],
  ['Cafe\u0301', 'Café'],
  ['STRASSE', 'Straße'],
  ['İPTAL', 'iptal'],
  ['Loading…', 'Loading...'],
  ['\u2212$5', '-$5'],
])('%j reads as %j', (shown, typed) => {
  expect(foldText(shown)).toBe(foldText(typed))
})

test.each([
  ['-$5', '$5'],
  ['1.5', '15'],
  ['10²', '102'],
  ['resume', 'résumé'],
])('%j does not read as %j', (shown, typed) => {
  expect(foldText(shown)).not.toBe(foldText(typed))
})

test('folding twice changes nothing, and only foldText drops case', () => {
  const twice = fc.property(fc.string({ unit: 'grapheme' }), (label) => {
    expect(foldText(foldText(label))).toBe(foldText(label))
    expect(foldSpacing(foldSpacing(label))).toBe(foldSpacing(label))
  })
  fc.assert(twice, SEEDED)
  expect(foldSpacing(' Wi\u2011Fi ')).toBe('Wi-Fi')
})

test('each line of a label is a label', () => {
  const tab = screenOf(node('Button', BOX, { desc: 'Home\nTab 1 of 5' })).elements[1]
  expect(labelsOf(tab)).toEqual(['Home\nTab 1 of 5', 'Home', 'Tab 1 of 5'])
})
