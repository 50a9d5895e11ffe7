import { test } from 'vitest'
import { assert, mobile, verify } from 'vitest-android'
import { addToCart } from './steps.ts'

test('a coupon lowers the total', async () => {
  await mobile.task('Put two backpacks in the cart and open it')
  await verify('the cart holds two backpacks')
  await mobile.task('Type "SAVE10" into "Coupon", then tap "Apply"')
  await assert('a toast says "Coupon applied"')
  await assert('the subtotal is $59.98 and the discount is -$6.00')
  await assert('the total is $53.98')
})

test('an unknown coupon is refused', async () => {
  await addToCart('Water Bottle')
  await mobile.task('Open the cart and try the coupon "FREE100"')
  await assert('an error says that the coupon is not valid')
  await assert('the total is $12.50')
})

test('removing one product keeps the others', async () => {
  await addToCart('Water Bottle')
  await addToCart('Bike Light')
  await addToCart('T-Shirt')
  await assert('the cart badge shows 3')
  await mobile.task('Open the cart and remove the Bike Light')
  await assert('the Bike Light is gone from the cart')
  await assert('the Water Bottle costs $12.50 and the T-Shirt $15.99')
  await assert('the total is $28.49')
})
