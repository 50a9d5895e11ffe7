import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createArtifactsDir } from '../../src/host/artifacts.ts'

function temporaryRoot() {
  const root = mkdtempSync(join(tmpdir(), 'artifacts-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  return root
}

test('git sees none of it', () => {
  const root = temporaryRoot()
  execFileSync('git', ['init', '-q'], { cwd: root })
  writeFileSync(join(createArtifactsDir(root), 'screen.jpg'), '')
  expect(execFileSync('git', ['status', '--porcelain'], { cwd: root, encoding: 'utf8' })).toBe('')
})

test('ten runs are kept, and also an older one that is still going', () => {
  const root = temporaryRoot()
  const runs = join(root, '.vitest-android/runs')
  const stillGoing = join(runs, `20200101-000000-${process.ppid}-abcdef`)
  const oldest = join(runs, `20200101-000001-${process.pid}-abcdef`)
  for (const dir of [stillGoing, oldest]) mkdirSync(dir, { recursive: true })

  const made = Array.from({ length: 12 }, () => createArtifactsDir(root))

  expect(new Set(made).size).toBe(12)
  expect(readdirSync(runs)).toHaveLength(11)
  expect([stillGoing, oldest, made.at(-1)].map(existsSync)).toEqual([true, false, true])
})

test('a run of more than ten projects keeps the folder of each', () => {
  const root = temporaryRoot()
  const made = []
  while (made.length < 12) made.push(createArtifactsDir(root, made))
  expect(made.filter((dir) => !existsSync(dir))).toEqual([])
})
