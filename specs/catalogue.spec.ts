import { expect, test } from 'vitest'
import { assert, mobile } from 'vitest-android'
import { z } from 'zod'

test('a search narrows the list', async () => {
  await mobile.task('Search for "pack"')
  await assert('every product listed has "pack" in its name')
  await assert('the list says that there are 2 products')
})

test('a search with no match says so', async () => {
  await mobile.task('Type "kayak" into "Search products"')
  await assert('the screen says that no products were found')
})

test('products can be sorted by price', async () => {
  await mobile.task('Sort the products from cheapest to dearest')
  await assert('the products are sorted by rising price')
})

test('a product far down the list has its details', async () => {
  await mobile.task('Open the page of the Tent')
  const product = await mobile.extract(
    "the product's name and price",
    z.object({ name: z.string(), price: z.number() }),
  )
  expect(product).toEqual({ name: 'Tent', price: 149 })
})

test('a sold-out product cannot be bought', async () => {
  await mobile.task('Open the link "shop://product/hammock"')
  await assert('the hammock is marked as sold out')
  await assert('"Add to cart" is disabled')
})
