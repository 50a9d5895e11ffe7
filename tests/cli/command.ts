import { rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { x } from 'tinyexec'
import { createProject } from '../support/inline.ts'

export const bin = resolve(import.meta.dirname, '../../dist/src/cli/bin.js')

/** A project with the package installed and no config, as a newcomer has it. */
export function newcomersProject(files = {}) {
  const project = createProject({ 'package.json': '{}' })
  rmSync(join(project.root, 'vitest.config.ts'))
  project.write(files)
  const cli = (args, env = {}) =>
    x(process.execPath, [bin, ...args], {
      nodePath: false,
      nodeOptions: { cwd: project.root, env: { FORCE_COLOR: '', ...env } },
    })
  return { ...project, cli }
}
