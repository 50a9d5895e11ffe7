import { existsSync } from 'node:fs'
import { relative } from 'node:path'
import { UsageError } from '../../core/errors.ts'
import type { Draft } from '../../host/standalone/draft.ts'
import { checkSpec, isTaken, saveSpec, specInProject } from '../../host/standalone/save-spec.ts'
import { RecordingPaths } from '../../recording/paths.ts'
import { withChecks } from '../../trace/explain.ts'
import type { Calls } from '../protocol.ts'
import type { Studio } from './studio.ts'

/** Runs the steps from a fresh start of the app, and writes them as a spec only if they pass. */
export async function save(
  studio: Studio,
  { name, file: given, overwrite }: Parameters<Calls['save']>[0],
): Promise<ReturnType<Calls['save']>> {
  const { list, player, phones, supply, project } = studio
  const { root, runner } = project
  const { steps, clearsData, values } = list
  if (steps.length === 0) throw new UsageError('There are no steps to save yet.')
  const test = name.replace(/\s+/g, ' ').trim()
  // Running may turn a password into a secret, so the draft is made again afterwards.
  const draft = (): Draft => ({ name: test, steps, clearsData, ...values.stored(steps) })
  const target = { root, file: specInProject(root, given), options: supply.options, runner, overwrite }
  if (!overwrite && isTaken(target.file)) return 'exists'
  checkSpec(draft(), target)

  const trace = await player.play(phones.current, steps, test)
  if (trace.status === 'cancelled') return 'failed'
  if (trace.status !== 'completed') {
    if (steps.some(({ record }) => record && withChecks([record]).some(({ outcome }) => outcome !== 'passed')))
      return 'failed'
    throw new UsageError(trace.error ?? 'The steps did not pass.')
  }
  const problems = await saveSpec(draft(), target)
  const recording = new RecordingPaths(root, supply.options.variant).of(target.file)
  const shown = (path: string): string => relative(root, path).replaceAll('\\', '/')
  list.saved = {
    file: shown(target.file),
    test,
    also: [...(existsSync(recording) ? [shown(recording)] : []), ...project.addConfig()],
    notes: [
      ...problems,
      ...(studio.isPause || project.configFile()
        ? []
        : ['The config lacks the plugin. `npx vitest-android init` shows how to add it.']),
      ...withChecks(trace.steps).flatMap(({ sentence, needsModel }) =>
        needsModel ? [`"${sentence}" will still need a model. ${needsModel}`] : [],
      ),
      ...Object.entries(draft().secrets).map(
        ([key, variable]) => `{${key}} is a secret. Set ${variable} wherever this spec runs.`,
      ),
    ],
  }
  studio.noteFiles()
  return 'saved'
}
