import { expect, test } from 'vitest'
import { leaksSecret } from '../../src/recording/leaks.ts'
import { addSecret, secret } from '../../src/core/secrets.ts'

secret('walrus')
for (const value of ['password', 'hunter2']) addSecret({ value, isInferred: true })

test.each([
  ['Sign in', 'Wrong walrus', true],
  ['Sign in with walrus', 'Welcome', true],
  ['Sign in', 'Your password is hunter2', true],
  ['Sign in', 'password', true],
  ['Sign in', 'Wrong email or password', false],
  ['Sign in with hunter2', 'hunter2', false],
  ['Sign in with {password}', '{password}', false],
])('an entry for %j with the text %j leaks: %s', (sentence, text, leaks) => {
  expect(leaksSecret({ kind: 'check', sentence, predicates: [{ is: 'screenContains', text }] })).toBe(leaks)
})
