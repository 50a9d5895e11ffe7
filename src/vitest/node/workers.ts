import { availableParallelism } from 'node:os'
import type { TestProject } from 'vitest/node'
import { countDevices } from '../../host/devices/count.ts'
import type { ResolvedOptions } from '../../host/options.ts'

type Config = TestProject['config'] & { providedOptions?: { maxWorkers?: boolean }; fileParallelism?: boolean }

const raised = new WeakSet<Config>()

/** Vitest counts workers by cores, but a phone spec mostly waits. A count of the user's own is kept. */
export async function makeRoomForDevices(project: TestProject, options: ResolvedOptions): Promise<void> {
  const { vitest, config } = project
  if (!raised.has(config) && (hasChosenWorkers(config) || hasChosenWorkers(vitest.config))) return
  const devices = await countDevices(options)
  const cores = availableParallelism()
  const usual = config.maxWorkers || (vitest.config.watch ? Math.floor(cores / 2) : cores - 1)
  if (devices <= Math.max(usual, 1)) return
  config.maxWorkers = devices
  raised.add(config)

  // Vitest refuses to run projects side by side when their counts differ, so this one goes after the others.
  const orders = vitest.projects.filter((other) => other !== project).map((other) => other.config.sequence.groupOrder)
  if (orders.includes(config.sequence.groupOrder)) {
    config.sequence = { ...config.sequence, groupOrder: Math.max(...orders) + 1 }
  }
}

/** Vitest 4 leaves `maxWorkers` unset. Vitest 5 fills it in, and notes whether the user had. */
function hasChosenWorkers(config: Config): boolean {
  return config.fileParallelism === false || (config.providedOptions?.maxWorkers ?? Boolean(config.maxWorkers))
}
