import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { BUGS, HARMLESS } from '../../bench/variants.ts'
import { settings } from '../../fixtures/apps/settings.ts'
import { shop } from '../../fixtures/apps/shop/shop.ts'
import { virtualPhone } from '../../fixtures/index.ts'

const APPS = [shop, settings]
const SPECS = new URL('../../specs/', import.meta.url)

test.each([...BUGS, ...HARMLESS])('$name is accepted and renders every screen', (variant) => {
  const phone = virtualPhone(variant.phone)
  const lines = [{ product: 'Backpack', quantity: 2 }]
  const order = { number: 1001, lines, total: 5998, name: 'Ada Lovelace', address: '1 Main Street' }
  Object.assign(phone.shop, { user: 'ada@example.com', cart: lines, coupon: 'SAVE10', orders: [order] })
  for (const app of APPS) {
    for (const screen of Object.keys(app.screens)) {
      phone.launch(app.package, screen, { name: 'Hammock', number: '1001' })
      expect(phone.source()).toMatch(/ text="[^"]/)
    }
  }
  // Ends the apps, and with them the timers that a variant has set.
  phone.reset()
})

test('every bug and change of the apps is listed once', () => {
  const sorted = (names) => names.toSorted((a, b) => a.localeCompare(b))
  const known = (kind) => sorted(APPS.flatMap((app) => Object.keys(app[kind])))
  expect(sorted(BUGS.flatMap(({ phone }) => phone.bugs))).toEqual(known('bugs'))
  expect(sorted(HARMLESS.flatMap(({ phone }) => phone.changes ?? []))).toEqual(known('changes'))
})

test('the variants name tests that the specs have', () => {
  const files = readdirSync(SPECS).filter((name) => /\.spec\.(ts|md)$/.test(name))
  const specs = files.map((name) => readFileSync(new URL(name, SPECS), 'utf8')).join('\n')
  const titles = [...specs.matchAll(/^(?:test\('(.+?)',|## (.+))/gm)].map((match) => match[1] ?? match[2])
  const named = [...BUGS.flatMap(({ breaks }) => breaks), ...HARMLESS.flatMap(({ touches }) => touches)]
  expect(named.filter((name) => !titles.includes(name))).toEqual([])
})
