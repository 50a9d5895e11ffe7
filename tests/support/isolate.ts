// Tests and benchmarks talk to loopback only, and behave alike on every machine: no key, SDK, device or CI setting of
// whoever runs them may reach the product. Import this first, as the product looks for CI when it is loaded.
import { createRequire } from 'node:module'

const OUTSIDE_WORLD = /^(ANTHROPIC|GEMINI|GOOGLE|OPENAI|AWS|AZURE|ANDROID|ADB|APPIUM|VITEST_ANDROID)_/
const ANY_CI = /^(CI|CI_.*|CONTINUOUS_INTEGRATION|BUILD_ID|BUILD_NUMBER|RUN_ID|SYSTEM_TEAMFOUNDATIONCOLLECTIONURI)$/

const services = createRequire(import.meta.url)('ci-info/vendors.json') as { env: unknown }[]
const ofServices = services.flatMap(({ env }) => env)

for (const name of Object.keys(process.env)) {
  if (OUTSIDE_WORLD.test(name) || ANY_CI.test(name) || ofServices.includes(name)) delete process.env[name]
}

// With no credentials, the clouds' SDKs would ask the machine's metadata service for some.
Object.assign(process.env, { AWS_EC2_METADATA_DISABLED: 'true', METADATA_SERVER_DETECTION: 'none' })
