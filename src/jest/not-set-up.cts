// What Jest finds for `require('vitest-android')`. In a project that is set up, worker/setup.cts has put the real
// package in its place. Node itself never comes here: it takes the "module-sync" export.
throw new Error(
  "vitest-android is not set up in this Jest project. Add these lines to Jest's config:\n\n" +
    "  const { android } = require('vitest-android/jest')\n" +
    "  module.exports = { ...android({ app: { package: 'com.example.app' } }) }\n\n" +
    'With `projects`, android() goes inside the project that holds this file. If it is there already, remove any ' +
    "`runner` after it, and use `setupFilesAfterEnv` and not `setupFiles` for a file that imports 'vitest-android'.",
)
