// Tests talk to loopback only: no key, SDK or device of the person who runs them may reach the product.
const OUTSIDE_WORLD = /^(ANTHROPIC|GEMINI|GOOGLE|OPENAI|ANDROID|ADB|APPIUM|VITEST_ANDROID)_|^(CI|GITHUB_ACTIONS)$/

for (const name of Object.keys(process.env)) {
  if (OUTSIDE_WORLD.test(name)) delete process.env[name]
}
