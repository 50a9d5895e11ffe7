import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { expect, onTestFinished, test } from 'vitest'
import { parseCases } from '../../bench/claims/case.ts'
import { checkCases } from '../../bench/claims/check.ts'
import { listNodes } from '../../bench/claims/list-nodes.ts'
import { applyEdit, loadScreen } from '../../bench/claims/screen.ts'

const XML = `<hierarchy><node class="List" bounds="[0,0][200,300]">
  <node class="Row" text="Aurora" content-desc="Aurora" bounds="[0,0][200,100]"/>
  <node class="Row" text="Night" bounds="[0,100][200,200]"/>
</node></hierarchy>`

const PICTURE = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="300">
  <rect width="200" height="300" fill="white"/><rect width="200" height="100" fill="red"/>
</svg>`

const CASES = `
- id: first-track
  capture: player.xml
  language: de
  claim: der erste Titel ist Aurora
  kind: position
  translation: { Night: Nacht }
  breaking:
    - { kind: new-row, why: It is second, ops: [{ copy: 1, before: 1, shift: y, with: { 1: { text: Eis } } }] }
  harmless:
    - { kind: other-row, why: The last is gone, ops: [{ remove: 2 }] }
    - { kind: mistake, why: No such node, ops: [{ remove: 3 }] }
    - { kind: mistake, why: Already so, ops: [{ set: 2, text: Nacht }] }
`

test('an edit changes the page source and the picture alike, and a mistaken edit is named', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'claim-cases-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  await writeFile(join(folder, 'player.xml'), XML)
  await sharp(Buffer.from(PICTURE)).toFile(join(folder, 'player.png'))
  const cases = parseCases(CASES)

  const edited = await applyEdit(await loadScreen(cases[0], folder), cases[0].breaking[0])

  expect(listNodes(edited.xml).split('\n')).toEqual([
    '0 List [0,0,200,300]',
    ' 1 Row "Eis" desc="Eis" [0,0,200,100]',
    ' 2 Row "Aurora" desc="Aurora" [0,100,200,200]',
    ' 3 Row "Nacht" [0,200,200,300]',
  ])
  const pixelAt = async (top) => [
    ...(await sharp(edited.screenshot).extract({ left: 190, top, width: 1, height: 1 }).raw().toBuffer()),
  ]
  expect(await pixelAt(150)).toEqual([255, 0, 0])
  expect(await pixelAt(250)).toEqual([255, 255, 255])
  expect(await checkCases(cases, folder)).toEqual([
    'first-track.harmless-2: There is no node 3: the last is 2.',
    'first-track.harmless-3: Operation 1 changes nothing.',
  ])
})
