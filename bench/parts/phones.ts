import { copyFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type PartResult, timeOf } from '../figure.ts'
import { LATENCY, withProject } from '../project.ts'

const FILES = ['a', 'b', 'c'].map((name) => ({ file: `round-${name}.spec.ts` }))

/** The same suite on one phone and on three, from a cold start: Appium and the sessions are in both times. */
export async function phones(): Promise<PartResult> {
  const one = await secondsOn(1)
  const three = await secondsOn(3)
  return {
    figures: [
      { key: 'threePhonesSpeedUp', label: 'Three phones against one', value: one / three, target: { atLeast: 2.4 } },
      { key: 'onePhoneSeconds', label: '  the suite on one phone', value: one, unit: 's' },
      { key: 'threePhonesSeconds', label: '  on three', value: three, unit: 's' },
    ],
  }
}

function secondsOn(count: number): Promise<number> {
  return withProject({ phones: count, beforeTest: (phone) => phone.set({ latency: LATENCY }) }, async (project) => {
    for (const { file } of FILES) await copyFile(join(project.root, 'round.spec.ts'), join(project.root, file))
    return (await timeOf(() => project.runGreen(FILES))) / 1000
  })
}
