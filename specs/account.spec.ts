import { test } from 'vitest'
import { assert, mobile, secret } from 'vitest-android'
import { account, signIn } from './steps.ts'

test('a customer signs in', async () => {
  await signIn()
  await assert('the page says that {email} is signed in', { params: { email: account.email } })
  await assert('"Sign out" is visible')
})

test('a wrong password is refused', async () => {
  await mobile.task('Try to sign in as {email} with {password}', {
    params: { email: account.email, password: secret('not-her-password') },
  })
  await assert('an error says that the email or password is wrong')
})

test('signing out leaves a guest', async () => {
  await signIn()
  await mobile.task('Sign out')
  await assert('the customer is browsing as a guest')
})

test('the newsletter choice survives a restart', async () => {
  await mobile.task('Subscribe to the newsletter in the account page')
  await assert('the newsletter switch is on')
  await mobile.task('Restart the app, then tap "Account"')
  await assert('"Newsletter" is on')
  await assert('"Remember my card" is off')
})
