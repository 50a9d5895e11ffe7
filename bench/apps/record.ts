import { Command } from 'commander'
import { shareOut, withBrowsers } from './lanes.ts'
import { CANVAS_TESTS, TESTS } from './specs/index.ts'
import { Stage } from './stage.ts'

const flags = new Command('npm run record:apps --')
  .description("Records the third-party apps' free sentences. Without -u, only those that are new or stale.")
  .option('--model <name>', 'the model to ask', 'relay')
  .option('--test <text...>', 'only the tests with one of these in their names')
  .option('--phones <count>', 'tests that run at once', '3')
  .option('-u, --update', 'record everything afresh')
  .parse()
  .opts<{ model: string; test?: string[]; phones: string; update?: boolean }>()

const tests = [...TESTS, ...CANVAS_TESTS].filter(
  ({ isFree, id }) => isFree && (flags.test?.some((text) => id.includes(text)) ?? true),
)

await withBrowsers(Number(flags.phones), async (browsers) => {
  const stage = await Stage.start(browsers, { model: flags.model, recordings: flags.update ? 'update' : 'auto' })
  try {
    await shareOut(stage.lanes, tests, async (lane, test) => {
      const { outcome, stop, refuted, wrongTaps, unrecorded, modelCalls } = await stage.play(
        lane,
        test,
        await test.site(),
      )
      const faults = [
        stop?.message,
        refuted && `The DOM refutes ${refuted.message}`,
        ...wrongTaps,
        ...unrecorded,
      ].filter(Boolean)
      console.log([`${test.id}: ${outcome}, ${modelCalls} model calls`, ...faults].join('\n  '))
      if (faults.length > 0) process.exitCode = 1
    })
  } finally {
    console.log((await stage.stop()).join('\n'))
  }
})
