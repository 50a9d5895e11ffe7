export type Runner = 'vitest' | 'jest'

/** The test runner that this process belongs to, for messages that say which command to run next. */
export const runner: { name: Runner } = { name: 'vitest' }
