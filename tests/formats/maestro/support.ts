import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { Compiler, problemsOf } from '../../../src/formats/maestro/compile.ts'

export const flowOf = (commands, header = '') => `appId: com.example.shop\n${header}\n---\n${commands}\n`

/** A folder with these files, until the test ends. */
export function folderOf(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'vitest-android-flows-')))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), content)
  }
  return root
}

/** Compiles `a.yaml`. The commands of a `flowOf` begin on line 4. */
export function compile(files) {
  const root = folderOf(files)
  const flow = new Compiler().compile(join(root, 'a.yaml'))
  return {
    code: flow.body.map(({ code }) => code).join('\n'),
    problems: problemsOf(flow).map(
      ({ file, line, command, reason }) => `${file.slice(root.length + 1)}:${line} ${command}: ${reason}`,
    ),
  }
}
