#!/usr/bin/env node
// Each command's code is loaded when it is called, so that --help answers at once.
import { createRequire } from 'node:module'
import { Command, CommanderError, Option } from 'commander'
import { disableDefaultColors } from 'tinyrainbow'
import { printable } from '../../reporters/terminal/printable.ts'
import { EXPLORER_TIERS, PROFILES, VERIFICATION_LEVELS, RESET_MODES } from '../agent/settings.ts'
import { showsColours } from '../core/colours.ts'
import { messageOf, UsageError } from '../core/errors.ts'
import { EXIT, printJson } from './output.ts'

const { version } = createRequire(import.meta.url)('vitest-android/package.json') as { version: string }

if (!showsColours(process.stdout)) disableDefaultColors()

const STANDALONE = "open a session of its own, instead of queueing on Studio's while that runs"

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value]

const program = new Command('vitest-android')
  .description('Test Android apps in plain sentences. Specs themselves run with `npx vitest` or `npx jest`.')
  .version(version)
  .exitOverride()
  .showHelpAfterError('Add --help to see how it is used.')
  .addHelpText(
    'after',
    '\nExit codes: 0 all is well, 1 the task or a check is not, 2 wrong usage or set-up, 130 interrupted.',
  )

function withPhoneFlags(command: Command): Command {
  return command
    .option('--app <package>', 'the app under test, such as com.example.shop')
    .option('--apk <file>', 'install this first; needs --app')
    .option(
      '--device <serial>',
      'the device to use (default: the config, else ANDROID_SERIAL, else the only one online)',
    )
    .addOption(
      new Option('--demo', 'use the virtual phone and its shop; needs no emulator').conflicts(['device', 'apk']),
    )
}

function withConfigFlags(command: Command, extra = ''): Command {
  return command
    .option('--config <file>', "take defaults from this Vitest or Jest config (default: the project's)")
    .option('--no-config', 'take no defaults from a config')
    .option(
      '--model <name>',
      `anthropic/<id>, google/<id>, openai/<id>, relay${extra} or none (default: by the API key that is set)`,
    )
}

function withAgentFlags(command: Command): Command {
  return command
    .addOption(new Option('--profile <name>', 'pro plans first, flash does not (default: pro)').choices(PROFILES))
    .addOption(
      new Option('--verification <level>', "how much of the agent's work is reviewed (default: final)").choices(
        VERIFICATION_LEVELS,
      ),
    )
    .addOption(
      new Option('--explorer <tier>', 'how hard to look for a control with no label (default: pro)').choices(
        EXPLORER_TIERS,
      ),
    )
    .option('--lock', 'refuse actions outside the app')
}

withPhoneFlags(program.command('init'))
  .description('write a config and a first spec; overwrites nothing')
  .option('--typescript', 'write the spec in TypeScript instead of Markdown')
  .option('--skill [folder]', 'also write a skill for coding assistants (default folder: .agents/skills)')
  .option('--json', 'print the result as JSON')
  .action(async (flags) => (await import('./init.ts')).init(flags))

withConfigFlags(withPhoneFlags(program.command('doctor')))
  .description('check Node, the SDK, adb, devices, Appium and the model, and say how to fix each')
  .option('--probe', 'also open a session on the device and read its screen')
  .option('--verify-key', 'also send the models one small request of each kind')
  .option('--fix', 'reconnect devices that are offline')
  .option('--json', 'print the result as JSON')
  .action(async (flags) => (await import('./doctor.ts')).doctor(flags))

withAgentFlags(withConfigFlags(withPhoneFlags(program.command('run'))))
  .description('do one task on the phone, and show its progress')
  .argument('<goal>', 'a sentence, in quotes')
  .option('--assert <claim>', 'what must be true afterwards; repeatable', collect)
  .option('--verify <claim>', 'like --assert, but a failure reopens the task; repeatable', collect)
  .option('--param <name=value>', 'a value for {name}; repeatable', collect)
  .option('--secret <name=VARIABLE>', 'a secret for {name}, from the environment; repeatable', collect)
  .addOption(
    new Option('--reset <how>', 'what happens to the app first (default: the config, else relaunch)').choices(
      RESET_MODES,
    ),
  )
  .option('--save <file>', 'if it passes, save it with its recording as a new *.spec.md or *.spec.ts')
  .option('--standalone', STANDALONE)
  .option('--json', 'print the result as JSON; progress stays on stderr')
  .addHelpText(
    'after',
    `\nExample:\n  vitest-android run --app com.example.shop 'Put a backpack in the cart' --assert 'the cart holds one item'`,
  )
  .action(async (goal: string, flags) => (await import('./run.ts')).run(goal, flags))

withAgentFlags(withConfigFlags(withPhoneFlags(program.command('studio'))))
  .description('see the phone in a browser, try sentences on it, save them as a spec, and read traces')
  .option('--port <number>', 'the port on 127.0.0.1 (default: the last one, else a free one)')
  .option('--no-open', 'only print its address')
  .option('--json', 'print { url } as JSON, open no browser, and keep running')
  .action(async (flags) => (await import('./studio.ts')).studio(flags))

program
  .command('import')
  .description('write Maestro flows as specs; overwrites nothing')
  .argument('<flows>', 'a folder, such as .maestro, or one flow')
  .option('--out <folder>', 'where the specs go', 'specs')
  .option('--check', 'write nothing, and say what cannot be imported')
  .option('--json', 'print the result as JSON')
  .action(async (path: string, flags) => (await import('./import.ts')).importFlows(path, flags))

program
  .command('report')
  .description('build the Allure report as one offline page, and open it')
  .argument('[results...]', 'folders of results; shards are merged', ['allure-results'])
  .option('--output <folder>', 'where index.html goes', 'allure-report')
  .option('--open', 'open it in the browser (default: in a terminal, outside CI)')
  .option('--no-open', 'only print its path')
  .option('--json', 'print the result as JSON')
  .action(async (results: string[], flags) => (await import('./report.ts')).report(results, flags))

withAgentFlags(withConfigFlags(withPhoneFlags(program.command('mcp')), ', assistant'))
  .description('serve the phone to a coding assistant over stdio; with no API key, the assistant is the model')
  .option('--root <folder>', 'the project, where traces are kept (default: the current folder)')
  .option('--standalone', STANDALONE)
  .action(async (flags) => (await import('./mcp.ts')).mcp(flags, version))

try {
  await program.parseAsync()
} catch (error) {
  const isDone = error instanceof CommanderError && error.exitCode === 0
  const isMisuse = error instanceof CommanderError || error instanceof UsageError
  process.exitCode = isDone ? EXIT.ok : isMisuse ? EXIT.misuse : EXIT.failed
  // Commander has already printed its own.
  if (!(error instanceof CommanderError)) console.error(`error: ${printable(messageOf(error))}`)
  if (!isDone && process.argv.includes('--json')) printJson({ error: printable(messageOf(error)) })
}
